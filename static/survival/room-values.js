// Fields on a live screen for values that the room has.

import { h } from "./dom.js";
import { t } from "./text.js";
import { unsent } from "./unsent.js";

/**
 * Fields for values that the room has, and that another facilitator may change at any moment. Each
 * follows the room until it is touched, and then keeps what was typed until that has been saved.
 * @template {string | number} T
 */
export class RoomValues {
  /** @type {Record<string, {was: T, now: T, saved?: boolean}>} */
  #touched;

  /** @param {string} name */
  constructor(name) {
    this.#touched = unsent(name, {});
  }

  /** What a field edits, as its `value`. @param {T} stored @param {string | number} [field] */
  of(stored, field = "") {
    const touched = this.#touched;
    const { was, now, saved } = touched[field] ?? {};
    // The room may have tidied what was saved.
    if (now === stored || (saved && was !== stored)) delete touched[field];
    return {
      get value() {
        return touched[field]?.now ?? stored;
      },
      set value(typed) {
        touched[field] = { was: touched[field]?.was ?? stored, now: typed };
      },
      /** @param {(value: T) => Promise<boolean>} send */
      async save(send) {
        const sent = this.value;
        const ok = await send(sent);
        if (ok && touched[field]?.now === sent) touched[field].saved = true;
        return ok;
      },
      /** Saving now would replace something that this person had not seen when they began. */
      clash: () =>
        field in touched &&
        touched[field].was !== stored &&
        h(
          ".notice.row",
          null,
          h(
            "p.grow.wraps",
            { role: "status" },
            t("Meanwhile this was changed elsewhere to “{other}”. Saving replaces that.", {
              other: stored,
            }),
          ),
          h("button", { onclick: () => delete touched[field] }, t("Take the other")),
        ),
    };
  }
}
