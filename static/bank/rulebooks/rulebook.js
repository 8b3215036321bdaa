// A rulebook (bank/rulebooks/), and what follows from it for every screen.

/** @import {Piece, Pieces} from "../types.js" */
/** @import {Payout, Price, Rule, Rulebook} from "../views.js" */
import { COLOURS, counted, HIGHER, jokersToPay, minus } from "../pieces.js";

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

/** @param {Rule} rule */
const takesOnlyChips = ({ pays }) => HIGHER.every((name) => !named(pays)[name]);

/** For chips alone. A rule that takes a key, say, may be a puzzle's answer. @param {Rule} rule */
export const buysDomino = (rule) => Boolean(rule.gets.domino) && takesOnlyChips(rule);

/**
 * The simplest trade to show a beginner: one that takes only chips, so that it gives no trick away.
 * The chips are split between two people.
 * @param {Game | null | undefined} game
 */
export function firstTrade(game) {
  const { colours, rules } = rulebookOf(game);
  const simple = rules.filter(takesOnlyChips);
  const rule = simple.find(buysDomino) ?? simple[0];
  if (!rule) return null;
  const { any = 0, same = 0 } = rule.pays;
  /** @type {Piece[]} */
  const chips = [
    ...colours.flatMap((colour) => Array(named(rule.pays)[colour] ?? 0).fill(colour)),
    ...Array(any + same).fill(colours[0]),
  ];
  const own = chips.length > 2 ? 2 : 1;
  const [mine, theirs] = [counted(chips.slice(0, own)), counted(chips.slice(own))];
  return { number: rules.indexOf(rule) + 1, rule, mine, theirs };
}
