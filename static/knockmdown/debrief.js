// The reveal (knockmdown/debrief/report.py) as slides, for the wall and for the report.

/** @import {Slide} from "../engine/game/debrief.js" */
/** @import {Headlined} from "../engine/rounds/slides.js" */
/** @import {Child} from "../survival/dom.js" */
/** @import {Phrase} from "../survival/text.js" */
/** @import {Report} from "./types.js" */
/** @import {Happened} from "./views.js" */
import { debriefGame } from "../engine/game/debrief.js";
import { interventionsSlide, questionsSlide } from "../engine/rounds/slides.js";
import { h } from "../survival/dom.js";
import { say, t } from "../survival/text.js";
import { boardPicture } from "./board.js";
import { countTheWays, longRun } from "./debrief/chance.js";
import { everyBoard } from "./debrief/gallery.js";
import { allPlayers, playersProgress, rankings, sideBySide, winners } from "./debrief/rankings.js";
import { sentences, spread } from "./score.js";
import { rollsPicture } from "./standings.js";

/** @param {Phrase[]} notes */
const beneath = (notes) => notes.length > 0 && h("p.centred", null, sentences(notes));

/** By topic. @type {Record<string, (report: Report, notes: Phrase[]) => Child>} */
const BODIES = {
  rolls: (report, notes) => [rolls(report), beneath(notes)],
  optimum: (report, notes) => [optimum(report), beneath(notes)],
  average,
  boards: everyBoard,
  spread: ({ bands }) => spread(bands),
  luck: (report, notes) => [rankings(report), beneath(notes)],
  winners,
  rounds: (report, notes) => [sideBySide(report), beneath(notes)],
  odds: countTheWays,
  long_run: longRun,
};

/** @param {Report} report @returns {Headlined[]} */
const slides = (report) =>
  report.slides.map(({ topic, title, headline, notes }) =>
    topic === "questions"
      ? questionsSlide(report.questions.map(say))
      : {
          topic,
          title: say(title),
          headline: sentences(headline),
          body: BODIES[topic](report, notes),
          caption: topic === "average" && !report.held ? howToReadTheAverage() : undefined,
        },
  );

const howToReadTheAverage = () =>
  t(
    "The solid bars show where the group put its tokens, on average. The outlines show the best possible board.",
  );

/** @param {Happened} report */
const account = ({ summary }) => summary.map(say);

/** @param {Report} report @returns {Slide[]} */
function appendix(report) {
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

/** @param {Happened} report */
function rolls({ dice, held, odds_shown, rolls: all }) {
  const hits = dice.labels.map(() => 0);
  for (const bin of all) hits[bin] += 1;
  // A class that has not been given the odds may be about to work them out.
  return rollsPicture(held && !odds_shown ? { ...dice, chances: null } : dice, hits);
}

/** @param {Report} report */
const copyOfTheOdds = ({ proportional }) => ({
  label: t("A board that copies the odds"),
  values: proportional,
});

/** @param {Report} report */
const optimum = (report) =>
  boardPicture({
    labels: report.dice.labels,
    solid: { label: t("Tokens on the best board"), values: report.optimum },
    tick: copyOfTheOdds(report),
    tokens: true,
  });

/** @param {Report} report */
function average(report) {
  const { labels } = report.dice;
  const solid = { label: t("The group’s average"), values: report.average };
  if (report.held) return boardPicture({ labels, solid });
  const outline = { label: t("The best board"), values: report.optimum };
  return boardPicture({ labels, solid, outline, tick: copyOfTheOdds(report) });
}

export const game = debriefGame({ slides, appendix, account });
