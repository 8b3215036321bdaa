// The reveal (knockmdown/debrief/report.py) as slides, for the wall and for the report.

/** @import {Headlined} from "../rooms/slides.js" */
/** @import {Slide} from "../rooms/types.js" */
/** @import {Report} from "./types.js" */
/** @import {Happened} from "./views.js" */
import { interventionsSlide, questionsSlide } from "../rooms/slides.js";
import { h } from "../survival/dom.js";
import { t, tn } from "../survival/text.js";
import { boardPicture } from "./board.js";
import { countTheWays, longRun } from "./debrief/chance.js";
import { everyBoard } from "./debrief/gallery.js";
import * as headlines from "./debrief/headlines.js";
import { allPlayers, playersProgress, rankings, sideBySide, winners } from "./debrief/rankings.js";
import { spread, tenths } from "./score.js";
import { rollsPicture } from "./standings.js";

/** @param {Report} report @returns {Headlined[]} */
export function slides(report) {
  if (report.held) return whileHeld(report);
  const [placed, rolled] = [report.boards > 0, report.rolls.length > 0];
  return [
    rolled && rollsSlide(report),
    {
      topic: "optimum",
      title: t("The best board"),
      headline: headlines.bestBoard(report),
      body: optimum(report),
    },
    placed && {
      topic: "average",
      title: t("The group’s average board"),
      headline: headlines.averageBoard(report),
      body: average(report),
      caption: t(
        "The solid bars show where the group put its tokens, on average. The outlines show the best possible board.",
      ),
    },
    placed && {
      topic: "boards",
      title: t("Every board beside the best"),
      headline: headlines.whoFoundIt(report),
      body: everyBoard(report),
    },
    placed && {
      topic: "spread",
      title: t("How many rolls the boards need"),
      headline: headlines.typicalBoard(report),
      body: spread(report.bands),
    },
    report.by_rolls.length + report.by_skill.length > 0 &&
      rolled && {
        topic: "luck",
        title: t("Luck and skill"),
        headline: headlines.luckOrSkill(report),
        body: rankings(report),
      },
    placed && {
      topic: "winners",
      title: t("Who would win most often"),
      headline: headlines.likeliestWinner(report),
      body: winners(report),
    },
    report.rounds.length > 1 && {
      topic: "rounds",
      title: t("Round by round"),
      headline: headlines.sinceLastRound(report),
      body: [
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

/** @param {Happened} report @returns {Headlined[]} */
function whileHeld(report) {
  const { dice, odds_shown, boards, average: values } = report;
  // A class that has not been given the odds may be about to work them out.
  const rolled = { ...report, dice: odds_shown ? dice : { ...dice, chances: null } };
  const solid = { label: t("The group’s average"), values };
  return [
    report.rolls.length > 0 && rollsSlide(rolled),
    boards > 0 && {
      topic: "average",
      title: t("The group’s average board"),
      headline: headlines.favouriteNumber(report),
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

/** @param {Happened} report @returns {(Headlined | false)[]} */
const aboutChance = (report) => [
  report.dice.ways !== null && {
    topic: "odds",
    title: t("Count the ways"),
    headline: headlines.likeliestNumber(report),
    body: countTheWays(report),
  },
  {
    topic: "long_run",
    title: t("The long run"),
    headline: headlines.inTheLongRun(report),
    body: longRun(report),
  },
];

/** @param {Report} report */
export function account({ held, fewest_rolls: fewest, median_rolls: typical, upset }) {
  if (held) return [t("The best board has not been revealed yet.")];
  return [
    tn(
      "The best possible board needs about {count} roll on average.",
      "The best possible board needs about {count} rolls on average.",
      Math.round(fewest),
    ),
    typical !== null &&
      tn(
        "A typical board in this group needs about {count} roll.",
        "A typical board in this group needs about {count} rolls.",
        Math.round(typical),
      ),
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
        title: t("How many rolls each player’s board needs, round by round"),
        body: playersProgress(report),
      },
    interventionsSlide(report.interventions),
    all.length > 0 && { title: t("Every roll"), body: h("p.every-roll", null, everyRoll) },
  ].filter((slide) => slide !== false);
}

/** @param {Happened} report @returns {Headlined} */
function rollsSlide(report) {
  const hits = report.dice.labels.map(() => 0);
  for (const bin of report.rolls) hits[bin] += 1;
  const length = tn(
    "This game had {count} roll.",
    "This game had {count} rolls.",
    report.rolls.length,
  );
  return {
    topic: "rolls",
    title: t("This game’s rolls"),
    headline: headlines.commonestRoll(report, hits),
    body: [
      rollsPicture(report.dice, hits),
      h("p.centred", null, length, " ", t("One game’s rolls seldom match the odds.")),
    ],
  };
}

/** @param {Report} report */
const copyOfTheOdds = ({ proportional }) => ({
  label: t("A board that copies the odds"),
  values: proportional,
});

/** @param {Report} report */
function optimum(report) {
  const { fewest_rolls: fewest, proportional_rolls: copied, ghost_roll: roll } = report;
  const sentences = [
    tn(
      "Over many games it needs {count} roll on average, and no board needs fewer.",
      "Over many games it needs {count} rolls on average, and no board needs fewer.",
      tenths(fewest),
    ),
    tenths(copied) === tenths(fewest)
      ? t("A board that copies the odds needs about as many.")
      : tn(
          "A board that copies the odds needs {count} roll.",
          "A board that copies the odds needs {count} rolls.",
          tenths(copied),
        ),
    roll && t("In this game, the best board would have cleared on roll {roll}.", { roll }),
  ];
  return [
    boardPicture({
      labels: report.dice.labels,
      solid: { label: t("Tokens on the best board"), values: report.optimum },
      tick: copyOfTheOdds(report),
      tokens: true,
    }),
    h("p.centred", null, sentences.filter(Boolean).join(" ")),
  ];
}

/** @param {Report} report */
const average = (report) =>
  boardPicture({
    labels: report.dice.labels,
    solid: { label: t("The group’s average"), values: report.average },
    outline: { label: t("The best board"), values: report.optimum },
    tick: copyOfTheOdds(report),
  });

/** @param {Report} report */
function questions(report) {
  const bins = headlines.shunnedBins(report).map((bin) => report.dice.labels[bin]);
  const asked = [
    t("How did you choose your board? What did you expect the best one to look like?"),
    bins.length > 0 &&
      bins.length <= 6 &&
      t("Some of you put tokens on {bins}. Why does the best board put none there?", { bins }),
    report.upset
      ? t("A board that was not the best came first. When does a good result mislead?")
      : t("How many games would it take to tell skill from luck?"),
    t("A board waits for its slowest pile. Where in your work does the slowest part set the pace?"),
  ];
  return asked.filter((question) => question !== false);
}
