// What was done in the workshop, and how each table did.

/** @import {Chapter, Document, Tables} from "../views.js" */
import { h } from "../../survival/dom.js";
import { table, wideTable } from "../../survival/html-tables.js";
import { duration, number, say, t } from "../../survival/text.js";

// More would crowd the page. The appendix has every round.
const MOST_ROUNDS = 6;

/** @param {Document} report @param {Chapter[]} chapters */
export function summary({ people, bots, commitments }, chapters) {
  const half = MOST_ROUNDS / 2;
  const listed =
    chapters.length > MOST_ROUNDS
      ? [...chapters.slice(0, half), ...chapters.slice(-half)]
      : chapters;
  /** @type {[string, number][]} */
  const figures = [
    [t("Participants"), people],
    [t("Bots"), bots],
    [t("Rounds played"), chapters.length],
    [t("Commitments made"), commitments],
  ];
  return [
    h(
      "dl.key-figures",
      null,
      figures.map(
        ([label, value]) =>
          value > 0 && h("div", null, h("dt", null, label), h("dd", null, number(value))),
      ),
    ),
    chapters.length > 0 &&
      table(
        [t("Round"), t("Time played"), t("Result")],
        listed.map((round) => [roundName(round), duration(round.elapsed), say(round.headline)]),
      ),
    listed.length < chapters.length &&
      h("p.quiet", null, t("The table has only the first and the last few rounds.")),
    !chapters.length && h("p", null, t("No round has ended yet.")),
  ];
}

/** @param {Tables} tables */
export const tables = ({ headings, rows, note }) => [
  wideTable(
    t("The tables"),
    headings,
    rows.map(([name, ...cells]) => [h("bdi", null, name), ...cells]),
  ),
  note && h("p.quiet", null, note),
];

/** @param {Chapter} round */
export const roundName = (round) =>
  t("Round {number}: {game}", { number: round.number, game: round.title });
