// Rolling on the pupil's own device, which costs the server nothing. Only a spinner whose odds are hidden
// is spun by the server.

/** @import {Dice} from "../types.js" */

// As in a room. A tall pile on a very rare number could take millions.
export const MOST_ROLLS = 10_000;
export const GAMES = 1000;

/** @typedef {{bin: number, faces: number[]}} Roll */
/**
 * Each gives nothing if the server was needed and did not answer.
 * @typedef {object} Roller
 * @property {() => Promise<(() => Roll) | undefined>} oneGame Gives its rolls, one at a time.
 * @property {() => Promise<number[] | undefined>} manyGames Their lengths, the shortest first.
 */

/**
 * @param {Dice} dice @param {number[]} board
 * @param {() => Promise<{rolls?: number[], lengths?: number[], error?: string}>} askTheServer
 * @returns {Roller}
 */
export function roller(dice, board, askTheServer) {
  if (dice.kind !== "spinner" || dice.chances)
    return { oneGame: async () => () => roll(dice), manyGames: () => playMany(dice, board, GAMES) };
  return {
    async oneGame() {
      const { rolls } = await askTheServer();
      return rolls && (() => ({ bin: rolls.shift() ?? 0, faces: [] }));
    },
    manyGames: async () =>
      (await askTheServer()).lengths?.map((length) => (length > MOST_ROLLS ? Infinity : length)),
  };
}

/** @param {Dice} dice @returns {Roll} */
function roll({ kind, count, sides, chances }) {
  if (kind === "spinner") {
    let left = Math.random();
    const bin = (chances ?? []).findIndex((chance) => {
      left -= chance;
      return left < 0;
    });
    return { bin: Math.max(0, bin), faces: [] };
  }
  const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
  const total = faces.reduce((sum, face) => sum + face);
  return { bin: kind === "difference" ? Math.abs(faces[0] - faces[1]) : total - count, faces };
}

/** The roll that clears a board in one game, or Infinity if it was stopped. @param {Dice} dice @param {number[]} board */
function playOut(dice, board) {
  const piles = [...board];
  let left = board.reduce((sum, pile) => sum + pile);
  for (let rolls = 1; rolls <= MOST_ROLLS; rolls += 1) {
    const { bin } = roll(dice);
    if (piles[bin] > 0) [piles[bin], left] = [piles[bin] - 1, left - 1];
    if (!left) return rolls;
  }
  return Infinity;
}

/**
 * It lets the page draw now and then, because a bad board can take a slow phone several seconds.
 * @param {Dice} dice @param {number[]} board @param {number} games
 * @returns {Promise<number[]>} Each game's length, the shortest first.
 */
async function playMany(dice, board, games) {
  const lengths = [];
  for (let rested = performance.now(); lengths.length < games; ) {
    lengths.push(playOut(dice, board));
    if (performance.now() - rested < 50) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return lengths.sort((a, b) => (a === b ? 0 : a - b));
}
