// The solver's grades for a round's bank exchanges.

/** @import {Who} from "../../survival/text.js" */
/** @import {Report} from "../debrief.js" */
/** @import {Graded, Move} from "../views.js" */
import { stat } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/tables.js";
import { duration, number, say, t } from "../../survival/text.js";
import { pile } from "../pieces.js";
import { becomes } from "../rules.js";

const ALWAYS_SHOWN = 3;

/** @param {Report} report */
export function grades({ grades: counts, grade_strip, mistakes, left_undone }) {
  const headline = left_undone && h("p", null, h("strong", null, say(left_undone)));
  if (!grade_strip) return [headline, h("p", null, t("Nobody went to the bank."))];
  const names = {
    best: t("best"),
    wasteful: t("wasteful"),
    fatal: t("fatal"),
    ungraded: t("after the game was lost"),
    unproven: t("that the solver could not grade"),
    miscounted: t("not graded, because of a recount"),
  };
  const shown = Object.entries(names).filter(
    ([grade], place) => place < ALWAYS_SHOWN || counts[grade],
  );
  const undone = grade_strip.replace(/[a-z]/g, "").length;
  return [
    headline,
    h(
      ".stats",
      null,
      shown.map(([grade, name]) =>
        stat(number(counts[grade] ?? 0), [h(`span.grade.${grade[0]}`), " ", name]),
      ),
      undone > 0 && stat(number(undone), t("undone by a rewind, and not counted")),
    ),
    h(
      ".grade-strip",
      {
        "aria-hidden": true,
        style: { "--size": `${Math.min(1.3, 15 / Math.sqrt(grade_strip.length))}em` },
      },
      [...grade_strip].map((letter) =>
        h(`span.grade.${letter.toLowerCase()}`, { class: letter < "a" && "undone" }),
      ),
    ),
    mistakes.length > 0 && wideTable(t("Exchanges"), headings(), mistakes.map(cells), "graded"),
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
  return wideTable(
    t("Every bank exchange"),
    [...headings(), ...(known ? [t("Who")] : [])],
    rows,
    "graded",
  );
}

const headings = () => [t("Time"), t("Played"), t("Grade"), t("Better")];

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
    best: h("span.tag.good", null, t("best")),
    wasteful: h("span.tag.warn", null, t("wasteful, by {count}", { count: wasted })),
    fatal: h("span.tag.bad", null, t("fatal")),
    ungraded: null,
    unproven: null,
    miscounted: null,
  }[grade] ?? "–",
  undone && [" ", h("span.tag", null, t("undone"))],
];
