// What a deal asks of a room that is split into tables.

import { h } from "../survival/dom.js";
import { wideTable } from "../survival/tables.js";
import { duration, number, t } from "../survival/text.js";
import { COLOURS, ofChips, tally } from "./pieces.js";

const SMALLEST_GROUP = 4;

/** @typedef {import("./views.js").Plan & {tables: number, remarks: string[]}} Size */

/** @param {Size[]} sizes @param {boolean} classic */
export function sizesPicture(sizes, classic) {
  const row = (/** @type {Size} */ size) => {
    const unproven = size.shortest_found === null ? "?" : `≤ ${number(size.shortest_found)}`;
    return [
      number(size.players),
      number(size.tables),
      tally(ofChips(size.chips), COLOURS.slice(0, size.chips.length)),
      size.proven
        ? (size.fewest_exchanges ?? h("span.tag.bad", null, t("cannot be won")))
        : unproven,
      size.seconds_needed === null ? "–" : duration(size.seconds_needed * 1000),
    ];
  };
  const headings = [
    t("People at a table"),
    t("Tables"),
    t("Chips"),
    t("Fewest exchanges"),
    t("Perfect play"),
  ];
  const large = sizes.filter(({ players }) => !classic || players >= SMALLEST_GROUP);
  // A deal's first remark says why it can be won, which is news only if it cannot.
  const remarks = new Set(
    large.flatMap(({ remarks, solvable }) => remarks.slice(solvable ? 1 : 0)),
  );
  return [
    wideTable(t("The deal for each size of table"), headings, sizes.map(row)),
    large.length < sizes.length &&
      h(
        "p.notice.bad",
        null,
        t("A table of fewer than four people cannot win. Move people, or use fewer tables."),
      ),
    remarks.size > 0 && h("p.notice", null, [...remarks].join(" ")),
  ];
}

export const silosPicture = () =>
  h(
    "p.notice.good",
    null,
    t(
      "The solver has proved that no table can save itself alone, and that the whole room can. Phones list only their own table, but a search finds anyone.",
    ),
  );
