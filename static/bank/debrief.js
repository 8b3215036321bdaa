// Survival's debrief (bank/debrief/report.py) as slides, for the wall and for the report.

/** @import {Headlined} from "../rooms/slides.js" */
/** @import {Slide} from "../rooms/types.js" */
import { interventionsSlide, questionsSlide, slideTable, timeline } from "../rooms/slides.js";
import { bars, stepChart } from "../survival/charts.js";
import { h } from "../survival/dom.js";
import { duration, number, person, say, t, tn } from "../survival/text.js";
import { allExchanges, grades } from "./debrief/grades.js";
import * as headlines from "./debrief/headlines.js";
import { network } from "./debrief/network.js";
import { mining, ruleCards } from "./rules.js";
import { survivors } from "./survivors.js";

const FEWEST_ON_THE_AXIS = 4;

/**
 * @typedef {import("./views.js").Recap} Figures
 * @typedef {import("./views.js").Report} Report
 */

/** @param {Report} report @returns {Headlined[]} */
export function slides(report) {
  const { recap } = report.rounds[report.rounds.length - 1];
  return [
    {
      topic: "outcome",
      title: t("Who survived"),
      headline: headlines.whoSurvived(recap),
      body: [outcome(recap), aboutTheRecord(report)],
    },
    report.silos !== null && {
      topic: "silos",
      title: t("Across the tables"),
      headline: headlines.firstCrossing(report.silos),
      body: acrossTables(report.silos),
    },
    {
      topic: "time",
      title: t("The round over time"),
      headline: headlines.overTime(report, recap),
      body: overTime(report, recap),
      caption: t(
        "Each step up is a new domino. A step down, if there is one, is a domino handed back.",
      ),
    },
    {
      topic: "turning_points",
      title: t("Turning points"),
      headline: headlines.turningPoint(report),
      body: report.turning_points.length > 0 && timeline(report.turning_points),
    },
    {
      topic: "grades",
      title: t("Each bank trade, graded"),
      headline: headlines.grading(report),
      body: [grades(report), aboutTheRecord(report)],
    },
    report.network !== null && {
      topic: "network",
      title: t("Who traded with whom"),
      headline: headlines.whoTraded(report.network),
      body: network(report.network),
    },
    report.lesson
      ? {
          topic: "lesson",
          title: report.lesson.uses ? t("How it can be won") : t("About these rules"),
          headline: headlines.wayToWin(report.lesson, recap),
          body: howToWin(report.lesson, report.jokers),
        }
      : {
          topic: "lesson",
          title: t("Why Rule 2 is needed"),
          headline: t("With two chips each, Rule 1 alone can never save everyone."),
          body: whyRule2(report.jokers),
          lesson: true,
        },
    report.rounds.length > 1 && {
      topic: "rounds",
      title: t("Round by round"),
      headline: headlines.sinceLastRound(report),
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
  const trips = exchanges
    ? tn(
        "The group traded at the bank {count} time.",
        "The group traded at the bank {count} times.",
        exchanges,
      )
    : t("Nobody bought anything from the bank.");
  const handedBack = lesson
    ? t("Some dominoes were handed back to the bank.")
    : t("People who were already safe handed their dominoes back, so that others could have one.");
  return [
    lesson !== null && t("The puzzle was “{title}”.", { title: say(lesson.title) }),
    record !== null && t("The round was played with real chips, and a banker kept the record."),
    record?.incomplete ? t("Some bank trades are missing from the record.") : trips,
    fewest === null
      ? proven && t("With this deal, not everyone could have survived.")
      : fewest > 0 &&
        tn(
          "Perfect play would have saved everyone in {count} bank trade.",
          "Perfect play would have saved everyone in {count} bank trades.",
          fewest,
        ),
    rule2_uses
      ? handedBack
      : exchanges > 0 && !record?.incomplete && t("Nobody handed a domino back to the bank."),
    silos !== null &&
      t(
        "With the chips that were dealt, no table could save itself alone. The whole room could, and nothing forbade trading between tables.",
      ),
    silos !== null && headlines.firstCrossing(silos),
  ].filter((sentence) => sentence !== false);
}

/** @param {Report} report @returns {Slide[]} */
export const appendix = ({ survivors: safe, interventions, exchanges }) =>
  [
    safe.length > 0 && { title: t("Survivors"), body: h("p.row", null, safe.map(person)) },
    interventionsSlide(interventions),
    exchanges.length > 0 && { title: t("Every bank trade"), body: allExchanges(exchanges) },
  ].filter((slide) => slide !== false);

/** @param {Report} report */
function aboutTheRecord({ record }) {
  if (record?.incomplete)
    return h(
      "p",
      null,
      t(
        "More people survived than the record has dominoes, so some bank trades are missing from it.",
      ),
    );
  return (
    Boolean(record?.recounts) &&
    h("p", null, t("The counts had to be corrected, so the record of bank trades is not exact."))
  );
}

/** @param {Figures} figures */
function outcome({ survivors: safe, players, rule1_ceiling, proven }) {
  if (safe === null) return null;
  /** @param {string} label @param {number} value @param {string} look */
  const row = (label, value, look) => ({
    label,
    value,
    look,
    text: tn("{count} person", "{count} people", value),
  });
  const ceiling = t("The most who can survive if nobody gives up a domino");
  return [
    survivors(safe, players, 6),
    bars([
      row(t("Survived"), safe, "main"),
      ...(proven ? [row(ceiling, rule1_ceiling, "second")] : []),
      row(t("The whole group"), players, "ideal"),
    ]),
  ];
}

/** @param {Report} report @param {Figures} figures */
function overTime({ curve, best_curve, record }, { survivors: safe, proven }) {
  const [end, dominoes] = curve[curve.length - 1];
  const [bestEnd, best] = best_curve[best_curve.length - 1];
  // The axes follow the group, however much longer best play would have gone on.
  const meanwhile = best_curve.filter(([at]) => at <= end);
  const ideal =
    bestEnd > end ? [...meanwhile, [end, meanwhile[meanwhile.length - 1][1]]] : meanwhile;
  const summary = [
    tn(
      "After {time}, the group had {count} domino.",
      "After {time}, the group had {count} dominoes.",
      dominoes,
      { time: duration(end) },
    ),
    !record && tn("{count} person was safe.", "{count} people were safe.", safe ?? 0),
    tn(
      "At the same pace, the best play reaches {count} domino after {time}.",
      "At the same pace, the best play reaches {count} dominoes after {time}.",
      best,
      { time: duration(bestEnd) },
    ),
  ];
  /** @type {import("../survival/charts.js").Series} */
  const people = {
    label: t("People who were safe"),
    look: "main",
    points: curve.map(([at, , count]) => [at, count]),
  };
  return stepChart({
    summary: summary.filter(Boolean).join(" "),
    series: [
      { label: t("The group’s dominoes"), look: "second", points: curve },
      ...(record ? [] : [people]),
      {
        label: proven
          ? t("Dominoes with perfect play, at this group’s pace")
          : t("Dominoes with the best play that the computer found"),
        look: "ideal",
        points: ideal,
      },
    ],
    most: Math.max(FEWEST_ON_THE_AXIS, ...[...curve, ...ideal].map(([, count]) => count)),
    xText: duration,
    xName: t("Time played"),
    yName: t("How many"),
  });
}

/** @param {NonNullable<Report["silos"]>} silos */
const acrossTables = ({ crossings }) =>
  h(
    ".stack.in-words",
    null,
    h(
      "p",
      null,
      t(
        "With the chips that were dealt, no table could save itself alone. The whole room could, and nothing forbade trading between tables.",
      ),
    ),
    crossings > 0 &&
      h(
        "p",
        null,
        tn(
          "{count} trade crossed between tables.",
          "{count} trades crossed between tables.",
          crossings,
        ),
      ),
    h("p", null, t("Who told us to keep to our own table? Where do we assume the same at work?")),
  );

/** @param {NonNullable<Report["lesson"]>} lesson @param {boolean} jokers */
const howToWin = ({ rules, paragraphs, uses }, jokers) => [
  paragraphs.map((text) => h("p", null, say(text))),
  uses &&
    h(
      ".rules",
      null,
      ruleCards({ jokers, rules }).map(({ number: rule, picture }) =>
        h(".rule", null, h("strong", null, usesText(rule, uses[rule - 1])), picture),
      ),
    ),
];

/** @param {number} rule @param {number} count */
const usesText = (rule, count) =>
  count
    ? tn("Rule {rule} is used {count} time", "Rule {rule} is used {count} times", count, { rule })
    : t("Rule {rule} is not used", { rule });

/** @param {boolean} jokers */
const whyRule2 = (jokers) => [
  h(
    "p",
    null,
    t(
      "Rule 1 takes three chips and gives one back, so a domino uses up two. But the last chip can never be spent, and that leaves someone out.",
    ),
  ),
  h(
    "p",
    null,
    t(
      "Three dominoes use up six chips, and Rule 2 pays seven chips for them. So the group can buy them again, and have one chip more.",
    ),
  ),
  h("h3", null, t("How to earn one extra chip")),
  mining(jokers),
  h(
    "p",
    null,
    t(
      "Repeat this until there are enough chips for everyone. Each time, three people must give up their dominoes for a while.",
    ),
  ),
];

/** @param {Report} report */
function sideBySide({ rounds }) {
  const headings = [
    t("Round"),
    t("Survived"),
    t("Bank trades"),
    t("Fewest bank trades that save everyone"),
    t("Times that dominoes were handed back"),
    t("Time played"),
  ];
  const rows = rounds.map(({ number: round, elapsed, recap }) => {
    const { survivors: value, players, exchanges, fewest_exchanges, rule2_uses, proven } = recap;
    const text = t("{survivors} of {players}", { survivors: value, players });
    const share = value === null ? t("not counted") : bars([{ label: "", value, text }], players);
    const noFewest = proven ? t("impossible") : t("not known");
    const fewest = fewest_exchanges === null ? noFewest : number(fewest_exchanges);
    return [round, share, number(exchanges), fewest, number(rule2_uses), duration(elapsed)];
  });
  return [
    slideTable(t("Round by round"), headings, rows),
    rounds.some(({ same_rules }) => !same_rules) &&
      h("p", null, t("These rounds were played by different rules.")),
  ];
}
