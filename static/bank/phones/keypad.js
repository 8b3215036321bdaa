// Two people face to face in a large room: one shows their seat number, and the other taps it in.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Who} from "../../survival/text.js" */
import { h } from "../../survival/dom.js";
import { wholeIn } from "../../survival/numbers.js";
import { t } from "../../survival/text.js";

const LONGEST_SEAT = 4;

/** The number that was typed, in plain digits, or "" for a name. @param {string} text */
export function seatIn(text) {
  const seat = wholeIn(text.trim().replace(/^#/, ""));
  return seat > 0 ? String(seat) : "";
}

/** @param {Who} me @param {{text: string}} search @param {Child} box @param {Child} list */
export function keypad(me, search, box, list) {
  /** @param {string} sign @param {() => string} typed @param {string} [label] */
  const key = (sign, typed, label) =>
    h(
      "button",
      {
        "aria-label": label,
        "data-repeats": "",
        // Someone with a keyboard types in the box.
        tabindex: -1,
        onclick: () => Object.assign(search, { text: typed() }),
      },
      sign,
    );
  return h(
    ".partners.by-number",
    null,
    h("p.own-seat", null, t("Your seat"), " ", h("strong", null, me.seat)),
    box,
    list,
    h(
      ".keypad",
      { role: "group", "aria-label": t("Their seat number"), dir: "ltr" },
      [..."1234567890"].map((digit) =>
        key(digit, () => (seatIn(search.text) + digit).slice(0, LONGEST_SEAT)),
      ),
      key("⌫", () => [...search.text].slice(0, -1).join(""), t("Delete")),
    ),
  );
}
