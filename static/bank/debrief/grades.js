// The solver's grades for a round's bank exchanges.

/** @import {Who} from "../../survival/text.js" */
/** @import {Graded, Move, Report} from "../views.js" */
import { slideTable } from "../../engine/rounds/slides.js";
import { h } from "../../survival/dom.js";
import { duration, say, t, tn } from "../../survival/text.js";
import { pile } from "../pieces.js";
import { becomes } from "../rules.js";

/** @param {Report} report */
export function grades(report) {
  const { tallies, grade_strip, mistakes, left_undone } = report;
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
        // A capital letter is a trade that a rewind undid.
        [...grade_strip].map((letter) => h(`span.grade.${letter < "a" ? "undone" : letter}`)),
      ),
      h(
        "ul.plain.row.grade-key",
        null,
        tallies.map(({ mark, words }) => h("li", null, h(`span.grade.${mark}`), " ", say(words))),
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
