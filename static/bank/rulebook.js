// A rulebook (bank/rulebooks/), and what follows from it for every screen.

/** @import {Piece, Pieces} from "./types.js" */
/** @import {Payout, Price, Rulebook} from "./views.js" */
import { COLOURS, HIGHER, jokersToPay, minus } from "./pieces.js";

/** A round's view, or a briefing's variant. @typedef {{jokers: boolean, rules?: Rulebook | null}} Game */

/** @type {Rulebook} */
export const CLASSIC = {
  colours: ["red", "blue", "yellow"],
  rules: [
    { pays: { red: 1, blue: 1, yellow: 1 }, gets: { domino: 1, choice: 1 } },
    { pays: { domino: 3 }, gets: { choice: 7 } },
  ],
};

/** @param {Game | null | undefined} game */
export const rulebookOf = (game) => game?.rules ?? CLASSIC;

/** The pieces on one side of a rule that leave nothing to choose. @param {Price | Payout} side @returns {Pieces} */
export const named = (side) =>
  Object.fromEntries(
    Object.entries(side).filter(([name]) => !["any", "same", "choice"].includes(name)),
  );

/** The kinds of piece in a round. @param {Game} game @returns {Piece[]} */
export function kindsIn(game) {
  const { colours, rules } = rulebookOf(game);
  const used = (/** @type {Piece} */ name) =>
    name === "domino" || rules.some(({ pays, gets }) => named(pays)[name] || named(gets)[name]);
  return [
    ...colours,
    ...(game.jokers ? /** @type {Piece[]} */ (["joker"]) : []),
    ...HIGHER.filter(used),
  ];
}

/** @param {Pieces} hand @param {Price} price */
export function canPay(hand, price) {
  const [fixed, { any = 0, same = 0 }] = [named(price), price];
  const left = minus(hand, fixed);
  const spare = COLOURS.map((colour) => Math.max(0, left[colour] ?? 0));
  const jokers = (hand.joker ?? 0) - jokersToPay(hand, fixed);
  const all = spare.reduce((sum, count) => sum + count, jokers);
  return jokers >= 0 && Math.max(...spare) + jokers >= same && all >= same + any;
}
