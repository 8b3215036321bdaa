// Trying a board out: one game to watch, and a thousand to measure it by.

/** @import {Dice} from "../types.js" */
import { announce } from "../../survival/alerts.js";
import { bars } from "../../survival/charts.js";
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { preference, redraw } from "../../survival/screen.js";
import { number, t, tn } from "../../survival/text.js";
import { leftOf } from "../board.js";
import { latestThrow } from "../dice.js";
import { effectText, ownBoard } from "../phone/own-board.js";
import { tenths } from "../score.js";
import { MOST_ROLLS, playMany, roll } from "./simulating.js";

const GAMES = 1000;
const BETWEEN_ROLLS = 1000;
const BANDS = 7;

/** @typedef {{dice: Dice, hits: number[], recent: number[], faces: number[], rolls: number}} Game */
/** What is on the screen, and for which board. @type {{board: string, game?: Game, lengths?: number[], running?: boolean}} */
let shown = { board: "" };
let timer = 0;
/** The average that each board's latest thousand games had. */
const averages = preference(
  `averages ${location.pathname}`,
  /** @type {Record<string, number | undefined>} */ ({}),
);

/** @param {number[]} board */
export const averageOf = (board) => averages.value[String(board)];

/** Whether a board has had its thousand games, after which the next step is to change it. @param {number[]} board */
export const isMeasured = (board) =>
  Boolean(averageOf(board) || (shown.board === String(board) && shown.lengths));

/** @param {Dice} dice @param {number[]} board */
export function trying(dice, board) {
  if (shown.board !== String(board)) {
    clearTimeout(timer);
    shown = { board: String(board) };
  }
  const current = shown;
  const fresh = () => ({ dice, hits: board.map(() => 0), recent: [], faces: [], rolls: 0 });
  const game = current.game ?? fresh();
  const playing = Boolean(current.game) && !isOver(game, board);
  const playOnce = () => {
    current.game = fresh();
    keepRolling(current.game, board);
  };
  const skip = () => {
    clearTimeout(timer);
    while (!isOver(game, board)) rollOnce(game);
    announce(outcome(game, board));
  };
  const run = async () => {
    current.running = true;
    const lengths = await playMany(dice, board, GAMES);
    Object.assign(current, { lengths, running: false });
    const average = lengths.reduce((sum, length) => sum + length) / GAMES;
    if (Number.isFinite(average)) averages.value = { ...averages.value, [String(board)]: average };
  };
  const next = isMeasured(board) ? "" : current.game && !playing ? "run" : "once";
  return [
    h(
      "section.felt.stack.centred.own-race",
      null,
      current.game && latestThrow(game),
      ownBoard(game, board),
      h(
        "p.race-news",
        null,
        h("strong", null, current.game ? outcome(game, board) : t("Your board is saved.")),
      ),
      next === "once" &&
        !playing &&
        h("p", null, t("Now see how many rolls it takes to empty it.")),
      playing && h("p", null, effectText(game, board)),
      next === "run" &&
        h("p", null, t("One game is mostly luck. Many games show how good a board is.")),
    ),
    h(
      ".choice",
      null,
      playing
        ? h("button", { onclick: skip }, t("Skip to the end"))
        : h(
            "button",
            { class: next === "once" && "primary", onclick: playOnce },
            t("Play it once"),
          ),
      h(
        "button",
        { class: next === "run" && "primary", disabled: Boolean(current.running), onclick: run },
        current.running
          ? t("Working it out…")
          : tn("Play it {count} time", "Play it {count} times", GAMES),
      ),
    ),
    h("div", { role: "status" }, current.lengths && manyGames(current.lengths)),
  ];
}

/** @param {Game} game @param {number[]} board */
const tokensLeft = ({ hits }, board) => leftOf(board, hits).reduce((sum, pile) => sum + pile);

/** @param {Game} game @param {number[]} board */
const isOver = (game, board) => !tokensLeft(game, board) || game.rolls >= MOST_ROLLS;

/** @param {Game} game */
function rollOnce(game) {
  const { bin, faces } = roll(game.dice);
  game.hits[bin] += 1;
  Object.assign(game, { recent: [bin], faces, rolls: game.rolls + 1 });
}

/** @param {Game} game @param {number[]} board */
function keepRolling(game, board) {
  rollOnce(game);
  redraw();
  if (isOver(game, board)) announce(outcome(game, board));
  else timer = setTimeout(keepRolling, BETWEEN_ROLLS, game, board);
}

/** @param {Game} game @param {number[]} board */
function outcome(game, board) {
  const left = tokensLeft(game, board);
  if (!left) return t("Your board cleared on roll {roll}.", { roll: game.rolls });
  if (isOver(game, board))
    return t("The game was stopped after {limit} rolls.", { limit: MOST_ROLLS });
  return tn(
    "One token is left after roll {roll}.",
    "{count} tokens are left after roll {roll}.",
    left,
    { roll: game.rolls },
  );
}

/** @param {number[]} lengths The shortest first. */
function manyGames(lengths) {
  const stopped = lengths.filter((length) => length === Infinity).length;
  if (stopped)
    return h(
      "p.notice",
      null,
      tn(
        "{count} of the {games} games had not ended after {most} rolls. Which token was it waiting for?",
        "{count} of the {games} games had not ended after {most} rolls. Which token were they waiting for?",
        stopped,
        { games: GAMES, most: MOST_ROLLS },
      ),
    );
  const [average, quickest, slowest] = [
    lengths.reduce((sum, each) => sum + each) / GAMES,
    lengths[0],
    lengths[GAMES - 1],
  ];
  return card(
    tn("On average it took {count} roll", "On average it took {count} rolls", tenths(average)),
    h(
      "p",
      null,
      tn(
        "The quickest game took {count} roll, and the slowest {slowest}.",
        "The quickest game took {count} rolls, and the slowest {slowest}.",
        quickest,
        { slowest },
      ),
    ),
    h("p.row.spread", null, h("strong", null, t("Rolls needed")), h("strong", null, t("Games"))),
    bars(bands(lengths)),
    h(
      "p.quiet",
      null,
      t(
        "If you do this again, the average moves a little. A small difference between two boards may be luck.",
      ),
    ),
  );
}

/** Round ranges, of which the last takes the few longest games. @param {number[]} lengths */
function bands(lengths) {
  const rough = Math.max(1, (lengths[Math.floor(GAMES * 0.97)] - lengths[0]) / (BANDS - 1));
  const unit = 10 ** Math.floor(Math.log10(rough));
  const width = unit * ([1, 2, 5].find((step) => unit * step >= rough) ?? 10);
  const first = Math.floor((lengths[0] - 1) / width) * width + 1;
  const starts = Array.from({ length: BANDS }, (_, band) => first + band * width).filter(
    (from) => from <= lengths[GAMES - 1],
  );
  return starts.map((from, band) => {
    const to = band === BANDS - 1 ? Infinity : from + width - 1;
    const range = from === to ? number(from) : t("{from} to {to}", { from, to });
    return {
      label: to === Infinity ? t("{count} or more", { count: from }) : range,
      value: lengths.filter((length) => length >= from && length <= to).length,
    };
  });
}
