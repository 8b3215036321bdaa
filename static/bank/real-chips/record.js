// The record of a round with real chips, for the banker and for the dashboard.

/** @import {Send} from "../../rooms/types.js" */
/** @import {LineView} from "../views.js" */
import { h } from "../../survival/dom.js";
import { duration, t } from "../../survival/text.js";
import { isEmpty, pile } from "../pieces.js";
import { becomes, ruleName } from "../rules.js";

/** An entry. One that has not reached the server yet is `waiting`. @typedef {LineView & {waiting?: boolean}} Line */

export const newEntry = () => 2 ** 32 + crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Send} send @param {Line} line @param {import("../../rooms/types.js").SendOptions} [options] */
export const undo = (send, { id }, options) => send("bank.undo", { entry: id }, options);

/** The counts of a recount stand, whatever was entered before it. @param {Line[]} lines The newest first. */
export function undoable(lines) {
  const recount = lines.findIndex(({ kind }) => kind === "recount");
  return recount < 0 ? lines : lines.slice(0, recount + 1);
}

/** What an entry did. @param {Line} line */
export function described({ kind, pays, gets, people }) {
  if (typeof kind === "number")
    return h(
      "span.entry",
      null,
      h("strong", null, ruleName(kind)),
      becomes(pile(pays, 2), pile(gets, 2)),
    );
  const change = people > 0 ? `+${people}` : people;
  return h(
    "span.entry",
    null,
    h("strong", null, kind === "rescue" ? t("Chips handed out") : t("Correction")),
    people !== 0 && h("span", null, t("People: {count}", { count: change })),
    !isEmpty(gets) && h("span", null, "+ ", pile(gets, 2)),
    !isEmpty(pays) && h("span", null, "− ", pile(pays, 2)),
  );
}

/** @param {Line[]} lines The newest first. @param {(line: Line) => unknown} [takeOut] */
export function recordList(lines, takeOut) {
  if (!lines.length) return h("p.quiet", null, t("Nothing has been recorded yet."));
  const open = undoable(lines);
  return h(
    "ol.plain.record.scrolls",
    { tabindex: 0, "aria-label": t("The latest entries") },
    lines.map((line) =>
      h(
        "li",
        { key: line.id },
        h("span.quiet", null, line.waiting ? t("waiting") : duration(line.elapsed)),
        described(line),
        takeOut && open.includes(line) && h("button", { onclick: () => takeOut(line) }, t("Undo")),
      ),
    ),
  );
}
