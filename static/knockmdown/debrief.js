// The reveal (knockmdown/debrief/report.py) as slides, for the wall and for the report.

/** @import {Slide} from "../rooms/types.js" */
/** @import {Report} from "./types.js" */
/** @import {Happened} from "./views.js" */
import { interventionsSlide, questionsSlide } from "../rooms/slides.js";
import { stat } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, t } from "../survival/text.js";
import { boardPicture } from "./board.js";
import { countTheWays, longRun } from "./debrief/chance.js";
import { everyBoard } from "./debrief/gallery.js";
import { allPlayers, playersProgress, rankings, sideBySide, winners } from "./debrief/rankings.js";
import { aboveText, spread } from "./score.js";
import { rollsPicture } from "./standings.js";

/** @param {Report} report @returns {Slide[]} */
export function slides(report) {
  if (report.held) return whileHeld(report);
  const [placed, rolled] = [report.boards > 0, report.rolls.length > 0];
  return [
    rolled && { topic: "rolls", title: t("This game’s rolls"), body: rolls(report) },
    { topic: "optimum", title: t("The optimum"), body: optimum(report) },
    placed && {
      topic: "average",
      title: t("The group’s average board"),
      body: average(report),
      caption: t(
        "The solid bars show where the group put its tokens, on average. The outlines show the best possible board.",
      ),
    },
    placed && {
      topic: "boards",
      title: t("Every board against the optimum"),
      body: everyBoard(report),
    },
    placed && {
      topic: "spread",
      title: t("How far above the optimum"),
      body: [
        h("p", null, t("Boards, by how many more rolls they take on average:")),
        spread(report.bands),
      ],
    },
    report.by_rolls.length + report.by_skill.length > 0 &&
      rolled && { topic: "luck", title: t("Luck and skill"), body: rankings(report) },
    placed && { topic: "winners", title: t("Who would win most often"), body: winners(report) },
    report.rounds.length > 1 && {
      topic: "rounds",
      title: t("Round by round"),
      body: [
        h("p", null, t("Rolls on average, as a percentage above each round’s optimum:")),
        sideBySide(report),
        new Set(report.rounds.map(({ recap }) => recap.puzzle)).size > 1 &&
          h(
            "p",
            null,
            t("These rounds were different games, so a smaller figure need not mean better play."),
          ),
      ],
    },
    ...aboutChance(report),
    questionsSlide(questions(report)),
  ].filter((slide) => slide !== false);
}

/** @param {Happened} report @returns {Slide[]} */
function whileHeld(report) {
  const { dice, odds_shown, boards, average: values } = report;
  // A class that has not been given the odds may be about to work them out.
  const rolled = { ...report, dice: odds_shown ? dice : { ...dice, chances: null } };
  const solid = { label: t("The group’s average"), values };
  return [
    report.rolls.length > 0 && {
      topic: "rolls",
      title: t("This game’s rolls"),
      body: rolls(rolled),
    },
    boards > 0 && {
      topic: "average",
      title: t("The group’s average board"),
      body: boardPicture({ labels: dice.labels, solid }),
    },
    ...aboutChance(report),
    questionsSlide([
      t("Which of your tokens waited longest? Why that one?"),
      t("What will you change on your board, and what makes you think that it will help?"),
      t("How many games would it take to tell skill from luck?"),
    ]),
  ].filter((slide) => slide !== false);
}

/** @param {Happened} report @returns {(Slide | false)[]} */
const aboutChance = (report) => [
  report.dice.ways !== null && {
    topic: "odds",
    title: t("Count the ways"),
    body: countTheWays(report),
  },
  { topic: "long_run", title: t("The long run"), body: longRun(report) },
];

/** @param {Report} report */
export function account({ held, fewest_rolls: fewest, rounds, boards, upset }) {
  if (held) return [t("The best board has not been revealed yet.")];
  const above = boards > 0 && rounds.at(-1)?.median_above;
  return [
    t("The best possible board needs about {count} rolls on average.", {
      count: Math.round(fewest),
    }),
    typeof above === "number" &&
      t("The group’s middle board needs about {count}.", {
        count: Math.round(fewest * (1 + above / 100)),
      }),
    upset && t("The winner did not have the best board in the room, but the luckiest."),
  ].filter((sentence) => sentence !== false);
}

/** @param {Report} report @returns {Slide[]} */
export function appendix(report) {
  const { gallery, rolls: all, dice, progress, rounds } = report;
  const everyRoll = all.map((bin) => dice.labels[bin]).join(" ");
  return [
    gallery.length > 0 && { title: t("Every board"), body: allPlayers(report) },
    rounds.length > 1 &&
      progress.length > 0 && {
        title: t("Above the optimum, round by round"),
        body: playersProgress(report),
      },
    interventionsSlide(report.interventions),
    all.length > 0 && { title: t("Every roll"), body: h("p.every-roll", null, everyRoll) },
  ].filter((slide) => slide !== false);
}

/** @param {Happened} report */
function rolls({ dice, rolls: all }) {
  const hits = dice.labels.map(() => 0);
  for (const bin of all) hits[bin] += 1;
  return [
    rollsPicture(dice, hits),
    h("p.centred", null, t("One game is a small sample: the rolls seldom match their odds.")),
  ];
}

/** @param {Report} report */
function optimum(report) {
  const { fewest_rolls: fewest, proportional_rolls: fair, ghost_roll: ghost } = report;
  const above = 100 * (fair / fewest - 1);
  return [
    boardPicture({
      labels: report.dice.labels,
      solid: { label: t("Optimum: fewest rolls on average"), values: report.optimum },
      tick: { label: t("In proportion to the odds"), values: report.proportional },
      tokens: true,
    }),
    h(
      ".stats.centred",
      null,
      stat(number(fewest, 1), t("rolls on average")),
      ghost && stat(number(ghost), t("rolls in this game")),
      stat(aboveText(above < 1e-9 ? 0 : above), t("for the proportional board")),
    ),
  ];
}

/** @param {Report} report */
const average = (report) =>
  boardPicture({
    labels: report.dice.labels,
    solid: { label: t("The group’s average"), values: report.average },
    outline: { label: t("The optimum"), values: report.optimum },
    tick: { label: t("In proportion to the odds"), values: report.proportional },
  });

/** @param {Report} report */
function questions({ upset, optimum: best, average: mean, dice }) {
  const shunned = dice.labels.filter((_, bin) => !best[bin] && mean[bin] > 0);
  const asked = [
    t("How did you choose your board? What did you expect the best one to look like?"),
    shunned.length > 0 &&
      shunned.length <= 6 &&
      t("Some of you put tokens on {bins}. Why does the optimum put none there?", {
        bins: shunned,
      }),
    upset
      ? t("A board that was not the best came first. When does a good result mislead?")
      : t("How many games would it take to tell skill from luck?"),
    t("A board waits for its slowest pile. Where in your work does the slowest part set the pace?"),
  ];
  return asked.filter((question) => question !== false);
}
