// Survival's debrief (bank/debrief/report.py) as slides, for the wall and for the report.

/** @import {Slide} from "../rooms/types.js" */
import { interventionsSlide, questionsSlide, timeline } from "../rooms/slides.js";
import { bars, stepChart } from "../survival/charts.js";
import { h } from "../survival/dom.js";
import { wideTable } from "../survival/tables.js";
import { duration, number, person, say, t } from "../survival/text.js";
import { allExchanges, grades } from "./debrief/grades.js";
import { network } from "./debrief/network.js";
import { mining, ruleCards } from "./rules.js";
import { survivors } from "./survivors.js";

const FEWEST_ON_THE_AXIS = 4;

/**
 * @typedef {import("./views.js").Recap} Figures
 * @typedef {import("./views.js").Report} Report
 */

/** @param {Report} report @returns {Slide[]} */
export function slides(report) {
  const { recap } = report.rounds[report.rounds.length - 1];
  return [
    {
      topic: "outcome",
      title: t("Who survived"),
      body: [outcome(recap, !report.lesson), aboutTheRecord(report)],
    },
    report.silos !== null && {
      topic: "silos",
      title: t("Across the tables"),
      body: acrossTables(report.silos),
    },
    {
      topic: "time",
      title: t("The round over time"),
      body: overTime(report, recap),
      caption: report.lesson
        ? t("Each step up is a new domino. A step down, if there is one, is a domino handed back.")
        : t(
            "Each step up is a new domino. A step down shows people handing theirs back for the sake of the group.",
          ),
    },
    { topic: "turning_points", title: t("Turning points"), body: turningPoints(report) },
    {
      topic: "grades",
      title: t("Each exchange, graded"),
      body: [grades(report), aboutTheRecord(report)],
    },
    report.network !== null && {
      topic: "network",
      title: t("Who traded with whom"),
      body: network(report.network),
      caption: t("Each dot is a person, and each line joins two who traded with each other."),
    },
    report.lesson
      ? {
          topic: "lesson",
          title: report.lesson.uses ? t("How it can be won") : t("About these rules"),
          body: howToWin(report.lesson, report.jokers),
        }
      : {
          topic: "lesson",
          title: t("Why Rule 2 is needed"),
          body: whyRule2(report.jokers),
          lesson: true,
        },
    report.rounds.length > 1 && {
      topic: "rounds",
      title: t("Round by round"),
      body: sideBySide(report),
    },
    questionsSlide(report.questions.map(say)),
  ].filter((slide) => slide !== false);
}

/** @param {Report} report */
export function account({ rounds, silos, lesson, record }) {
  const {
    exchanges,
    fewest_exchanges: fewest,
    rule2_uses,
    proven,
  } = rounds[rounds.length - 1].recap;
  const trips = [
    t("Nobody bought anything from the bank."),
    t("The group traded with the bank once."),
  ];
  const handedBack = lesson
    ? t("Some dominoes were handed back to the bank.")
    : t("People who were already safe handed their dominoes back, so that others could have one.");
  return [
    lesson !== null && t("The puzzle was “{title}”.", { title: say(lesson.title) }),
    record !== null && t("The round was played with real chips, and a banker kept the record."),
    record?.incomplete
      ? t("Some exchanges are missing from it.")
      : (trips[exchanges] ??
        t("The group traded with the bank {count} times.", { count: exchanges })),
    fewest === null
      ? proven && t("With this deal, not everyone could have survived.")
      : fewest > 1 &&
        t("Perfect play would have saved everyone in {count} exchanges.", { count: fewest }),
    rule2_uses
      ? handedBack
      : exchanges > 0 && !record?.incomplete && t("Nobody handed a domino back to the bank."),
    silos !== null &&
      t(
        "With the chips that were dealt, no table could save itself alone. The whole room could, and nothing forbade trading between tables.",
      ),
    silos !== null && crossing(silos),
  ].filter((sentence) => sentence !== false);
}

/** @param {Report} report @returns {Slide[]} */
export const appendix = ({ survivors: safe, interventions, exchanges }) =>
  [
    safe.length > 0 && { title: t("Survivors"), body: h("p.row", null, safe.map(person)) },
    interventionsSlide(interventions),
    exchanges.length > 0 && { title: t("Every bank exchange"), body: allExchanges(exchanges) },
  ].filter((slide) => slide !== false);

/** @param {Report} report */
function aboutTheRecord({ record }) {
  if (record?.incomplete)
    return h(
      "p",
      null,
      t(
        "More people survived than the record has dominoes, so some exchanges are missing from it.",
      ),
    );
  return (
    Boolean(record?.recounts) &&
    h("p", null, t("The counts had to be corrected, so the record of exchanges is not exact."))
  );
}

/** @param {Figures} figures @param {boolean} classic */
const outcome = ({ survivors: safe, players, rule1_ceiling, proven }, classic) =>
  safe === null
    ? h("p.headline", null, t("The survivors have not been counted."))
    : [
        survivors(safe, players, 6),
        bars([
          { label: t("Survived"), value: safe },
          ...(proven
            ? [
                {
                  label: classic
                    ? t("The most without Rule 2")
                    : t("The most if nobody gives up a domino"),
                  value: rule1_ceiling,
                  look: "second",
                },
              ]
            : []),
          { label: t("Everyone"), value: players, look: "ideal" },
        ]),
      ];

/** @param {Report} report @param {Figures} figures */
function overTime({ curve, best_curve, record }, { survivors: safe, proven }) {
  const [end, dominoes] = curve[curve.length - 1];
  const [bestEnd, best] = best_curve[best_curve.length - 1];
  // The axes follow the group, however much longer best play would have gone on.
  const meanwhile = best_curve.filter(([at]) => at <= end);
  const ideal =
    bestEnd > end ? [...meanwhile, [end, meanwhile[meanwhile.length - 1][1]]] : meanwhile;
  const figures = { time: duration(end), dominoes, safe, best, bestTime: duration(bestEnd) };
  /** @type {import("../survival/charts.js").Series} */
  const people = {
    label: t("Safe players"),
    look: "main",
    points: curve.map(([at, , count]) => [at, count]),
  };
  return stepChart({
    summary: record
      ? t(
          "After {time}, dominoes: {dominoes}. Best play at the same pace reaches {best} after {bestTime}.",
          figures,
        )
      : t(
          "After {time}, dominoes: {dominoes}, safe players: {safe}. Best play at the same pace reaches {best} after {bestTime}.",
          figures,
        ),
    series: [
      { label: t("Dominoes"), look: "second", points: curve },
      ...(record ? [] : [people]),
      {
        label: proven ? t("Best play, at this group’s pace") : t("The best play found"),
        look: "ideal",
        points: ideal,
      },
    ],
    most: Math.max(FEWEST_ON_THE_AXIS, ...[...curve, ...ideal].map(([, count]) => count)),
    xText: duration,
  });
}

/** @param {Report} report */
const turningPoints = ({ turning_points: points }) =>
  points.length ? timeline(points) : h("p", null, t("Nothing happened in this round."));

/** @param {NonNullable<Report["silos"]>} silos */
const crossing = ({ first_crossing: first }) =>
  first === null
    ? t("No piece ever crossed from one table to another.")
    : t("The first piece crossed between tables after {time}.", { time: duration(first) });

/** @param {NonNullable<Report["silos"]>} silos */
const acrossTables = (silos) => [
  h("p.headline", null, crossing(silos)),
  h(
    "p",
    null,
    t(
      "With the chips that were dealt, no table could save itself alone. The whole room could, and nothing forbade trading between tables.",
    ),
  ),
  silos.crossings > 0 &&
    h("p", null, t("Trades between tables: {count}.", { count: silos.crossings })),
  h("p", null, t("Who told us to keep to our own table? Where do we assume the same at work?")),
];

/** @param {NonNullable<Report["lesson"]>} lesson @param {boolean} jokers */
function howToWin({ rules, paragraphs, uses, proven }, jokers) {
  return [
    paragraphs.map((text) => h("p", null, say(text))),
    uses && [
      h(
        "h3",
        null,
        proven
          ? t("How often the shortest game uses each rule")
          : t("How often the best play found uses each rule"),
      ),
      h(
        ".rules",
        null,
        ruleCards({ jokers, rules }).map(({ number: rule, picture }) =>
          h(
            ".rule",
            null,
            h("strong", null, t("Rule {rule} × {count}", { rule, count: uses[rule - 1] })),
            picture,
          ),
        ),
      ),
    ],
  ];
}

/** @param {boolean} jokers */
const whyRule2 = (jokers) => [
  h(
    "p",
    null,
    t(
      "A domino costs two chips, and everyone has two. But Rule 1 always leaves a chip over, so on its own it leaves someone out.",
    ),
  ),
  h(
    "p",
    null,
    t(
      "Three dominoes cost six chips, and Rule 2 sells them for seven. That one extra chip is the only new thing in the game.",
    ),
  ),
  h("h3", null, t("Joker mining")),
  mining(jokers),
  h(
    "p",
    null,
    t("Repeat it, and everyone can survive. Each time, three people must let go of their safety."),
  ),
];

/** @param {Report} report */
function sideBySide({ rounds }) {
  const headings = [
    t("Round"),
    t("Survived"),
    t("Exchanges"),
    t("Fewest possible"),
    rounds.every(({ classic }) => classic) ? t("Rule 2") : t("Exchanges that took dominoes"),
    t("Time"),
  ];
  const rows = rounds.map(({ number: round, elapsed, recap }) => {
    const value = recap.survivors ?? 0;
    const text = `${number(value)} / ${number(recap.players)}`;
    const share =
      recap.survivors === null
        ? t("not counted")
        : bars([{ label: "", value, text }], recap.players);
    const { exchanges, fewest_exchanges, rule2_uses } = recap;
    return [round, share, exchanges, fewest_exchanges ?? "–", rule2_uses, duration(elapsed)];
  });
  return [
    wideTable(t("Round by round"), headings, rows),
    rounds.some(({ same_rules }) => !same_rules) &&
      h("p", null, t("These rounds were played by different rules.")),
  ];
}
