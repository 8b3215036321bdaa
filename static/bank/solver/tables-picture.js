// What a deal asks of a room that is split into tables.

import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/html-tables.js";
import { duration, number, t } from "../../survival/text.js";
import { COLOURS, ofChips, tally } from "../pieces.js";
import { timeToWarnOf, warningsOf } from "./deal-picture.js";
import { peopleForecast } from "./people-forecast.js";

const SMALLEST_GROUP = 4;

/** @typedef {import("./deal-picture.js").Forecast & {tables: number}} Size */

/** @param {Size[]} sizes */
export function sizesPicture(sizes) {
  const row = (/** @type {Size} */ size) => {
    const unproven =
      size.shortest_found === null ? "?" : t("at most {most}", { most: size.shortest_found });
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
    t("Fewest bank trades to win"),
    t("Time with perfect play"),
  ];
  return wideTable(t("The deal for each size of table"), headings, sizes.map(row));
}

/** @param {Size[]} sizes @param {boolean} classic */
export function sizesInShort(sizes, classic) {
  const large = sizes.filter(({ players }) => !classic || players >= SMALLEST_GROUP);
  const ranges = large.flatMap(({ people }) => people ?? []);
  const [slowest] = [...ranges].sort((a, b) => b.most - a.most);
  const sacrifice = large.every(
    (size) => size.solvable && size.ceiling_proven && size.rule1_ceiling < size.players,
  );
  const warnings = new Set(large.flatMap(warningsOf));
  return [
    slowest &&
      peopleForecast(
        { ...slowest, least: Math.min(...ranges.map(({ least }) => least)) },
        timeToWarnOf(large[large.length - 1]),
        sacrifice &&
          t("To save everyone at a table, someone there must give up a domino on the way."),
      ),
    large.length < sizes.length &&
      h(
        "p.notice.bad",
        null,
        t("A table of fewer than four people cannot win. Move people, or use fewer tables."),
        " ",
        helpLink("tables#seating-people"),
      ),
    warnings.size > 0 &&
      h(
        "p.notice",
        null,
        [...warnings].join(" "),
        " ",
        helpLink("tables#the-deal-for-each-size", t("Read more")),
      ),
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
