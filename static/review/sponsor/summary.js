// The sponsor's one page: what was done, and what came of it.

/** @import {Chapter, Document, Progress} from "../views.js" */
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { table } from "../../survival/html-tables.js";
import { duration, number, percent, say, t, tn } from "../../survival/text.js";
import { finding } from "../../workshops/questions/results.js";

// More than these would not fit on the page. The rest is in the sections that follow.
const MOST_ROUNDS = 6;
const MOST_FINDINGS = 4;
const MOST_ROUNDS_WITH_A_CHART = 3;

/** @param {Document} report @param {Chapter[]} chapters */
export function summary(report, chapters) {
  const { people, bots, commitments, ideas, progress } = report;
  const half = MOST_ROUNDS / 2;
  const listed =
    chapters.length > MOST_ROUNDS
      ? [...chapters.slice(0, half), ...chapters.slice(-half)]
      : chapters;
  const findings = [...progress.map(improvement), ...votes(report)].filter(Boolean);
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
    ideas.map(({ premise }) => premise && h("p", null, say(premise))),
    chapters.length > 0 &&
      table(
        [t("Round"), t("Time played"), t("Result")],
        listed.map((round) => [roundName(round), duration(round.elapsed), say(round.headline)]),
      ),
    listed.length < chapters.length &&
      h("p.quiet", null, t("The table has only the first and the last few rounds.")),
    !chapters.length && h("p", null, t("No round has ended yet.")),
    findings.length > 0 && [
      h("h3", null, t("What stood out")),
      h(
        "ul.findings",
        null,
        findings.slice(0, MOST_FINDINGS).map((text) => h("li", null, text)),
      ),
    ],
    chapters.length <= MOST_ROUNDS_WITH_A_CHART && progress.map(progressChart),
  ];
}

/** @param {Progress} progress */
function progressChart({ meaning, tries }) {
  if (tries.length < 2) return null;
  const rows = tries.map(({ round, percent: value }) => ({
    label: t("Round {number}", { number: round }),
    value,
    text: percent(value / 100),
  }));
  const most = Math.max(100, ...rows.map(({ value }) => value));
  return h("figure.exhibit", null, bars(rows, most), h("figcaption", null, say(meaning), "."));
}

/** @param {Chapter} round */
export const roundName = (round) =>
  t("Round {number}: {game}", { number: round.number, game: round.title });

/** @param {Progress} progress */
function improvement({ finding, changed }) {
  return [finding, changed].flatMap((phrase) => (phrase ? [say(phrase)] : [])).join(" ");
}

/** How many people a finding rests on. @param {Document["questions"][0]} results */
export const basis = (results) =>
  results.before
    ? tn(
        "{count} person answered the first time, and {second} the second time.",
        "{count} people answered the first time, and {second} the second time.",
        results.before.count,
        { second: results.overall.count },
      )
    : tn(
        "{count} person out of {people} answered.",
        "{count} people out of {people} answered.",
        results.overall.count,
        { people: results.people },
      );

/** The questions worth showing. A scale that was asked again is shown once, as its shift. @param {Document} report */
export const distinctQuestions = ({ questions }) =>
  questions.filter(
    ({ question, before }) =>
      before || !questions.some((later) => later.before && later.question.text === question.text),
  );

/** Shifts and predictions first. @param {Document} report */
function votes(report) {
  const weight = (/** @type {Document["questions"][0]} */ results) =>
    2 * +Boolean(results.before) + +Boolean(results.outcome);
  return distinctQuestions(report)
    .sort((a, b) => weight(b) - weight(a))
    .map((results) =>
      t("“{question}” {finding}", {
        question: results.question.text,
        finding: `${finding(results)} ${basis(results)}`,
      }),
    );
}
