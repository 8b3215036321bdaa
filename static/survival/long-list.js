// A list that scrolls in a box of its own, and is drawn only as far as someone has scrolled.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { redraw } from "./screen.js";

export class LongList {
  /** @type {HTMLElement | undefined} */
  #box;

  /** @param {number} batch More rows than the box usually shows. */
  constructor(batch) {
    this.batch = this.shown = batch;
  }

  rewind() {
    this.shown = this.batch;
  }

  /** @template Item @param {string} selector @param {Item[]} items @param {(item: Item) => Child} row @param {Child} [ifEmpty] */
  draw(selector, items, row, ifEmpty) {
    const created = (/** @type {HTMLElement} */ box) => {
      this.#box = box;
      // Not `onscroll`, which would redraw the page for every pixel.
      box.addEventListener("scroll", () => this.#growWithin(box.clientHeight));
    };
    // With large text the box may show them all, and then nobody could scroll for more.
    if (items.length > this.shown) globalThis.requestAnimationFrame?.(() => this.#growWithin(0));
    return h(selector, { created }, items.length ? items.slice(0, this.shown).map(row) : ifEmpty);
  }

  /** Draws more rows if no more than this is left to scroll. @param {number} pixels */
  #growWithin(pixels) {
    const box = this.#box;
    if (!box?.clientHeight || box.childElementCount < this.shown) return;
    if (box.scrollHeight - box.scrollTop - box.clientHeight > pixels) return;
    this.shown += this.batch;
    redraw();
  }
}
