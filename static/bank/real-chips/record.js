// The record of a round with real chips, for the banker and for the dashboard.

/** @import {Send} from "../../rooms/types.js" */
/** @import {LineView} from "../views.js" */
import { h } from "../../survival/dom.js";
import { duration, t, tn } from "../../survival/text.js";
import { isEmpty, pile } from "../pieces.js";
import { becomes, ruleName } from "../rules.js";

/** An entry. One that has not reached the server yet is `waiting`. @typedef {LineView & {waiting?: boolean}} Line */

export const newEntry = () => 2 ** 32 + crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Send} send @param {Line} line @param {import("../../rooms/types.js").SendOptions} [options] */
export const undo = (send, { id }, options) => send("bank.undo", { entry: id }, options);

/** The counts of a recount stand, whatever was entered before it, unless that arrived later. @param {Line[]} lines The newest first. */
export function undoable(lines) {
  const recount = lines.findIndex(({ kind }) => kind === "recount");
  return recount < 0 ? lines : lines.filter(({ late }, at) => late || at <= recount);
}

/** What an entry did. @param {Line} line @param {string} [when] */
export function described({ kind, pays, gets, people }, when) {
  const heading = (/** @type {string} */ name) =>
    h("span", null, h("strong", null, name), when && [" ", h("span.quiet", null, when)]);
  if (typeof kind === "number")
    return h("span.entry", null, heading(ruleName(kind)), becomes(pile(pays, 2), pile(gets, 2)));
  return h(
    "span.entry",
    null,
    heading(kind === "rescue" ? t("Chips handed out") : t("Correction")),
    isEmpty(gets) &&
      isEmpty(pays) &&
      !people &&
      h("span", null, t("The entries before it explain it all.")),
    people > 0 &&
      h("span", null, tn("One more person plays.", "{count} more people play.", people)),
    people < 0 &&
      h("span", null, tn("One person fewer plays.", "{count} fewer people play.", -people)),
    !isEmpty(gets) && h("span", null, t("Added:"), " ", pile(gets, 2)),
    !isEmpty(pays) && h("span", null, t("Taken away:"), " ", pile(pays, 2)),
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
        described(
          line,
          line.waiting
            ? t("not sent yet")
            : t("after {time} of play", { time: duration(line.elapsed) }),
        ),
        takeOut && open.includes(line) && h("button", { onclick: () => takeOut(line) }, t("Undo")),
      ),
    ),
  );
}
