// A part of a screen that opens and closes, and that this browser remembers.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { preference } from "./screen.js";

export class Fold {
  /** @param {string} name */
  constructor(name) {
    /** Null while the screen decides. @type {{value: boolean | null}} */
    this.chosen = preference(name, null);
  }

  /** @param {boolean} [usually] */
  isOpen(usually = false) {
    return this.chosen.value ?? usually;
  }

  /**
   * @param {string} classes
   * @param {{title: Child, inside?: Child, usually?: boolean}} label `inside` says what to expect
   *   there, and `usually` whether it is open for someone who has not chosen.
   * @param {...Child} body
   */
  draw(classes, { title, inside, usually = false }, ...body) {
    const open = this.isOpen(usually);
    const ontoggle = (/** @type {Event} */ { target }) => {
      if (target instanceof HTMLDetailsElement && target.open !== open)
        this.chosen.value = target.open === usually ? null : target.open;
    };
    return h(
      `details${classes}`,
      { open, ontoggle },
      h("summary", null, h("span", null, title), inside && [" ", h("span.inside", null, inside)]),
      h(".stack", null, body),
    );
  }
}
