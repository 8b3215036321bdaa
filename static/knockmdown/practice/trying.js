// Trying a board out: one game to watch, and a thousand to measure it by.

/** @import {Dice} from "../types.js" */
/** @import {PupilView} from "../views.js" */
/** @import {Roll, Roller} from "./simulating.js" */
import { announce } from "../../survival/alerts.js";
import { bars } from "../../survival/charts.js";
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { number, t, tn } from "../../survival/text.js";
import { leftOf } from "../board.js";
import { latestThrow } from "../dice.js";
import { effectText, ownBoard } from "../play/phone/own-board.js";
import { tenths } from "../score.js";
import { GAMES, MOST_ROLLS } from "./simulating.js";
import { keepUnsent, unsent } from "./unsent.js";

const BETWEEN_ROLLS = 1000;
const BANDS = 7;

/** @typedef {{dice: Dice, hits: number[], recent: number[], faces: number[], rolls: number, next: () => Roll}} Game */
/** What is on the screen, and for which try. @type {{of: string, game?: Game, lengths?: number[], running?: boolean}} */
let shown = { of: "" };
let timer = 0;

/** @param {PupilView} pupil */
const latestTry = ({ id, boards }) => `${id} ${boards.length}`;

/** Whether their latest board has had its thousand games, after which what is left is to change it. @param {PupilView} pupil */
export const isMeasured = (pupil) =>
  Boolean(
    unsent(pupil).averages?.[pupil.boards.length - 1] ||
      (shown.of === latestTry(pupil) && shown.lengths),
  );

/** @param {string} of */
export function stopTrying(of = "") {
  clearTimeout(timer);
  shown = { of };
}

/** @param {Dice} dice @param {PupilView} pupil @param {number[]} board Their latest. @param {Roller} roller */
export function trying(dice, pupil, board, roller) {
  if (shown.of !== latestTry(pupil)) stopTrying(latestTry(pupil));
  const current = shown;
  const fresh = { dice, hits: board.map(() => 0), recent: [], faces: [], rolls: 0 };
  const { game } = current;
  const playing = game && !isOver(game, board);
  const playOnce = async () => {
    const next = await roller.oneGame();
    if (!next || current !== shown) return;
    clearTimeout(timer);
    current.game = { ...fresh, hits: [...fresh.hits], next };
    keepRolling(current.game, board);
  };
  const skip = () => {
    if (!game) return;
    clearTimeout(timer);
    while (!isOver(game, board)) rollOnce(game);
    announce(outcome(game, board));
  };
  const run = async () => {
    current.running = true;
    const lengths = await roller.manyGames();
    Object.assign(current, { lengths, running: false });
    const average = (lengths ?? [Infinity]).reduce((sum, length) => sum + length) / GAMES;
    if (!Number.isFinite(average)) return;
    const averages = pupil.boards.map((_, at) => unsent(pupil).averages?.[at] ?? 0);
    keepUnsent(pupil, { averages: [...averages.slice(0, -1), tenths(average)] });
  };
  const next = isMeasured(pupil) ? "" : game && !playing ? "run" : "once";
  return [
    h(
      "section.felt.stack.centred.own-race",
      null,
      game && latestThrow(game),
      ownBoard(game ?? fresh, board),
      h(
        "p.race-news",
        null,
        h("strong", null, game ? outcome(game, board) : t("Your board is saved.")),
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
  const { bin, faces } = game.next();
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
  const width = unit * ([1, 2, 5].find((factor) => unit * factor >= rough) ?? 10);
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
