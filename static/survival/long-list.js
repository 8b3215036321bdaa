// A list that scrolls in a box of its own, and is drawn only as far as someone has scrolled.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { redraw } from "./screen.js";

export class LongList {
  /** @param {number} batch More rows than the box can show. */
  constructor(batch) {
    this.batch = this.shown = batch;
  }

  rewind() {
    this.shown = this.batch;
  }

  /** @template Item @param {string} selector @param {Item[]} items @param {(item: Item) => Child} row @param {Child} [ifEmpty] */
  draw(selector, items, row, ifEmpty) {
    // Not `onscroll`, which would redraw the page for every pixel.
    const created = (/** @type {HTMLElement} */ box) =>
      box.addEventListener("scroll", () => {
        const nearTheEnd = box.scrollTop + 2 * box.clientHeight >= box.scrollHeight;
        if (!nearTheEnd || box.childElementCount < this.shown) return;
        this.shown += this.batch;
        redraw();
      });
    return h(selector, { created }, items.length ? items.slice(0, this.shown).map(row) : ifEmpty);
  }
}
