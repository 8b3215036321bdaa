// The recommendations while they are being typed. Only the server can parse them.

/** @import {Paragraph} from "../views.js" */
import { save } from "../../survival/saving.js";
import { redraw } from "../../survival/screen.js";

const PAUSE = 250;

export class Preview {
  failed = false;

  #path;
  #typed;
  #parsed;
  #timer = 0;
  #isCurrent = true;

  /** @param {string} path @param {string} typed @param {Paragraph[]} parsed */
  constructor(path, typed, parsed) {
    this.#path = path;
    this.#typed = typed;
    this.#parsed = parsed;
    addEventListener("online", () => this.ready());
  }

  /** It may be a moment behind, and then draws the page again. @param {string} typed */
  of(typed) {
    if (typed !== this.#typed) {
      [this.#typed, this.#isCurrent] = [typed, false];
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.ready(), PAUSE);
    }
    return this.#parsed;
  }

  /** Until the page shows what was typed last. */
  async ready() {
    if (this.#isCurrent) return;
    const typed = this.#typed;
    clearTimeout(this.#timer);
    const { recommendations } = await save(this.#path, JSON.stringify({ commentary: typed }));
    if (typed !== this.#typed) return;
    const runs = [{ text: typed, bold: false, italic: false }];
    this.#parsed = recommendations ?? [{ runs, depth: 0, item: false, number: null }];
    [this.failed, this.#isCurrent] = [!recommendations, Boolean(recommendations)];
    redraw();
  }
}
