// Survival's debrief (bank/debrief/report.py) as slides, for the wall and for the report.

/** @import {Slide} from "../engine/game/debrief.js" */
/** @import {Headlined} from "../engine/rounds/slides.js" */
/** @import {Child} from "../survival/dom.js" */
/** @import {Phrase} from "../survival/text.js" */
/** @import {Report} from "./views.js" */
import { debriefGame } from "../engine/game/debrief.js";
import {
  interventionsSlide,
  questionsSlide,
  slideTable,
  timeline,
} from "../engine/rounds/slides.js";
import { bars, stepChart } from "../survival/charts.js";
import { h } from "../survival/dom.js";
import { duration, number, person, say, t, tn } from "../survival/text.js";
import { film, storyboard } from "./debrief/film.js";
import { allExchanges, grades } from "./debrief/grades.js";
import { mixing } from "./debrief/mixing.js";
import { network } from "./debrief/network.js";
import { besideTrust, trust, whoWentWithout } from "./debrief/trust.js";
import { mining, ruleCards } from "./rules.js";
import { survivors } from "./survivors.js";

const FEWEST_ON_THE_AXIS = 4;

/** By topic. @type {Record<string, (report: Report) => Child>} */
const BODIES = {
  film: (report) => storyboard(report.film),
  outcome: (report) => [
    outcome(report),
    paragraph(report.beside_the_outcome),
    aboutTheRecord(report),
  ],
  silos: ({ silos }) => silos && acrossTables(silos),
  time: overTime,
  turning_points: (report) => report.turning_points.length > 0 && turningPoints(report),
  grades: (report) => [grades(report), aboutTheRecord(report)],
  network: ({ network: traders, headlines, clusters }) =>
    traders && network(traders, say(headlines.network), clusters),
  lesson: ({ lesson, jokers }) => (lesson ? howToWin(lesson, jokers) : whyRule2(jokers)),
  rounds: sideBySide,
  trust,
};

/** @param {Report} report @returns {Headlined[]} */
function slides(report) {
  return report.slides.map(({ topic, title, same_every_round }) =>
    topic === "questions"
      ? questionsSlide(report.questions.map(say))
      : {
          topic,
          title: say(title),
          headline: say(report.headlines[topic]),
          body: report.pictures[topic] ? mixing(report.pictures[topic]) : BODIES[topic](report),
          film: topic === "film" ? (showing, age) => film(report.film, showing, age) : undefined,
          wholeRoom: topic in report.pictures,
          caption: topic === "time" ? howToReadTheCurves() : undefined,
          lesson: same_every_round,
          ...(topic === "trust" && besideTrust(report)),
        },
  );
}

const howToReadTheCurves = () =>
  t("Each step up is a new domino. A step down, if there is one, is a domino handed back.");

/** @param {Report} report */
const account = ({ summary }) => summary.map(say);

/** @param {Report} report @returns {Slide[]} */
const appendix = ({
  survivors: safe,
  interventions,
  exchanges,
  pictures,
  network: traders,
  went_without,
}) =>
  [
    safe.length > 0 && { title: t("Survivors"), body: h("p.row", null, safe.map(person)) },
    went_without.length > 0 && whoWentWithout(went_without),
    traders !== null &&
      "network" in pictures && {
        title: t("Who traded with whom"),
        body: network(traders, t("Who traded with whom"), null),
      },
    interventionsSlide(interventions),
    exchanges.length > 0 && { title: t("Every bank trade"), body: allExchanges(exchanges) },
  ].filter((slide) => slide !== false);

/** @param {Phrase[]} sentences */
const paragraph = (sentences) => sentences.length > 0 && h("p", null, sentences.map(say).join(" "));

/** @param {Report} report */
const aboutTheRecord = ({ record }) => record?.caution && paragraph([record.caution]);

/** A point has praise or a sequel, and either follows its label. @param {Report} report */
const turningPoints = ({ turning_points: points }) =>
  timeline(points.map((point) => ({ ...point, praise: point.praise ?? point.sequel })));

/** @param {Report} report */
function outcome({ rounds, ceiling }) {
  const { survivors: safe, players, rule1_ceiling } = rounds[rounds.length - 1].recap;
  if (safe === null || !players) return null;
  /** @param {string} label @param {number} value @param {string} look */
  const row = (label, value, look) => ({
    label,
    value,
    look,
    text: tn("{count} person", "{count} people", value),
  });
  return [
    survivors(safe, players, 6),
    bars([
      row(t("Survived"), safe, "main"),
      ...(ceiling ? [row(say(ceiling), rule1_ceiling, "second")] : []),
      row(t("The whole group"), players, "ideal"),
    ]),
  ];
}

/** @param {Report} report */
function overTime({ curve, best_curve, best_curve_label, curves_in_words, record }) {
  const [end] = curve[curve.length - 1];
  const [bestEnd] = best_curve[best_curve.length - 1];
  // The axes follow the group, however much longer best play would have gone on.
  const meanwhile = best_curve.filter(([at]) => at <= end);
  const ideal =
    bestEnd > end ? [...meanwhile, [end, meanwhile[meanwhile.length - 1][1]]] : meanwhile;
  /** @type {import("../survival/charts.js").Series} */
  const people = {
    label: t("People who were safe"),
    look: "main",
    points: curve.map(([at, , count]) => [at, count]),
  };
  return stepChart({
    summary: curves_in_words.map(say).join(" "),
    series: [
      { label: t("The group’s dominoes"), look: "second", points: curve },
      ...(record ? [] : [people]),
      { label: say(best_curve_label), look: "ideal", points: ideal },
    ],
    most: Math.max(FEWEST_ON_THE_AXIS, ...[...curve, ...ideal].map(([, count]) => count)),
    xText: duration,
    xName: t("Time played"),
    yName: t("How many"),
  });
}

/** @param {NonNullable<Report["silos"]>} silos */
const acrossTables = ({ paragraphs: [first, ...counts] }) =>
  h(
    ".stack.in-words",
    null,
    paragraph([first]),
    paragraph(counts),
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
function sideBySide({ rounds, fewest_heading, beside_the_rounds }) {
  const promised = rounds.some(({ promises }) => promises);
  const headings = [
    t("Round"),
    t("Survived"),
    t("Bank trades"),
    say(fewest_heading),
    t("Times that dominoes were handed back"),
    ...(promised ? [t("Promises")] : []),
    t("Time played"),
  ];
  const rows = rounds.map(({ number: round, elapsed, recap, no_fewest, promises }) => {
    const { survivors: value, players, exchanges, fewest_exchanges, rule2_uses } = recap;
    const text = players
      ? t("{survivors} of {players}", { survivors: value, players })
      : t("Nobody is left");
    const share =
      value === null ? t("not counted") : bars([{ label: "", value, text }], players || 1);
    const fewest = no_fewest ? say(no_fewest) : number(fewest_exchanges ?? 0);
    const made = promised ? [promises === null ? "–" : number(promises)] : [];
    return [
      round,
      share,
      number(exchanges),
      fewest,
      number(rule2_uses),
      ...made,
      duration(elapsed),
    ];
  });
  return [slideTable(t("Round by round"), headings, rows), paragraph(beside_the_rounds)];
}

export const game = debriefGame({ slides, appendix, account });
