// The solver's grades for a round's bank exchanges.

/** @import {Who} from "../../survival/text.js" */
/** @import {Report} from "../debrief.js" */
/** @import {Graded, Move} from "../views.js" */
import { slideTable } from "../../rooms/slides.js";
import { h } from "../../survival/dom.js";
import { duration, say, t, tn } from "../../survival/text.js";
import { pile } from "../pieces.js";
import { becomes } from "../rules.js";

/** @type {Record<Graded["grade"], (count: number) => string>} */
const TALLIES = {
  best: (count) => tn("{count} was a best move.", "{count} were best moves.", count),
  wasteful: (count) => tn("{count} was a detour.", "{count} were detours.", count),
  fatal: (count) =>
    tn("{count} was a step into a dead end.", "{count} were steps into a dead end.", count),
  ungraded: (count) =>
    tn(
      "{count} was made when the game was already lost.",
      "{count} were made when the game was already lost.",
      count,
    ),
  unproven: (count) =>
    tn(
      "{count} was too hard for the computer to grade.",
      "{count} were too hard for the computer to grade.",
      count,
    ),
  miscounted: (count) =>
    tn(
      "{count} is not graded, because of a recount.",
      "{count} are not graded, because of a recount.",
      count,
    ),
};

/** @param {Report} report */
export function grades(report) {
  const { grades: counts, grade_strip, mistakes, left_undone } = report;
  // A capital letter is a trade that a rewind undid.
  const undone = grade_strip.replace(/[a-z]/g, "").length;
  /** @param {string} look @param {string} text */
  const keyed = (look, text) => h("li", null, h(`span.grade.${look}`), " ", text);
  return [
    grade_strip && [
      h("p", null, t("Each mark is one trade at the bank, from the first to the last.")),
      h(
        ".grade-strip",
        {
          "aria-hidden": true,
          style: {
            "--size": `${Math.min(mistakes.length ? 1.3 : 2.4, 12 / Math.sqrt(grade_strip.length))}em`,
          },
        },
        [...grade_strip].map((letter) => h(`span.grade.${letter < "a" ? "undone" : letter}`)),
      ),
      h(
        "ul.plain.row.grade-key",
        null,
        Object.entries(TALLIES).map(
          ([grade, text]) => counts[grade] > 0 && keyed(grade[0], text(counts[grade])),
        ),
        undone > 0 &&
          keyed(
            "undone",
            tn("{count} was undone by a rewind.", "{count} were undone by a rewind.", undone),
          ),
      ),
    ],
    mistakes.length > 0 && slideTable(t("Bank trades"), headings(), mistakes.map(cells), "graded"),
    left_undone && h("p", null, h("strong", null, say(left_undone))),
  ];
}

/** @param {[Graded, Who[]][]} exchanges */
export function allExchanges(exchanges) {
  // With real chips nobody knows who made them.
  const known = exchanges.some(([, names]) => names.length);
  const rows = exchanges.map(([graded, names]) => [
    ...cells(graded),
    ...(known ? [t("{names}", { names })] : []),
  ]);
  return slideTable(
    t("Every bank trade"),
    [...headings(), ...(known ? [t("Who")] : [])],
    rows,
    "graded",
  );
}

const headings = () => [t("Time"), t("The trade"), t("Grade"), t("A better move")];

/** @param {Graded} graded */
const cells = (graded) => [duration(graded.elapsed), move(graded), badge(graded), better(graded)];

/** @param {Pick<Move, "pays" | "gets">} played */
const move = ({ pays, gets }) => becomes(pile(pays), pile(gets, 2));

/** @param {Graded} graded */
function better({ grade, better: instead }) {
  if (instead) return move(instead);
  return grade === "wasteful" ? t("Hand out the dominoes") : "";
}

/** @param {Graded} graded */
const badge = ({ grade, wasted, undone }) => [
  {
    best: h("span.tag.good", null, t("best move")),
    wasteful: h(
      "span.tag.warn",
      null,
      tn("cost {count} extra trade", "cost {count} extra trades", wasted),
    ),
    fatal: h("span.tag.bad", null, t("dead end")),
    ungraded: null,
    unproven: null,
    miscounted: null,
  }[grade] ?? "–",
  undone && [" ", h("span.tag", null, t("undone"))],
];
