// What is put into an exchange at the bank, one piece at a time.

/** @import {Who} from "../../survival/text.js" */
/** @import {Piece, Pieces, Share} from "../types.js" */
/** @import {Price} from "../views.js" */
import { COLOURS, counted, each, HIGHER } from "../pieces.js";
import { named } from "../rulebooks/rulebook.js";
import { seatOf } from "../trades.js";

/**
 * @typedef {object} Slot
 * @property {Piece} [piece] Undefined until its colour is chosen.
 * @property {Who | null} [who] Whose it is: undefined until chosen, and null for "anyone".
 * @property {number} [count] Of a payout that goes to one person together.
 * @property {Piece} [colour] What it is when it is not a joker.
 * @property {"any" | "same"} [open] The rule leaves its colour to the players.
 */

/**
 * The slots of a price, with the player's own pieces in them, using the fewest jokers.
 * @param {Price} price @param {Pieces} own @param {Who} me
 * @param {Piece} [same] The colour of the chips that must match, if the player has chosen it.
 * @returns {Slot[]}
 */
export function suggestedStakes(price, own, me, same) {
  const hand = { ...own };
  const inHand = (/** @type {Piece} */ name) => hand[name] ?? 0;
  /** @param {Piece | undefined} name @returns {Slot | false} */
  const spend = (name) => {
    if (!name || inHand(name) < 1) return false;
    hand[name] = inHand(name) - 1;
    return { piece: name, who: me };
  };
  const commonest = () => COLOURS.filter(inHand).sort((a, b) => inHand(b) - inHand(a))[0];
  /** @param {Piece | undefined} colour @param {Slot["open"]} [open] @returns {Slot} */
  const chip = (colour, open) => ({
    piece: colour,
    colour,
    open,
    ...(spend(colour) || spend("joker")),
  });
  /** @param {number | undefined} count @param {() => Slot} make */
  const times = (count, make) => Array.from({ length: count ?? 0 }, make);
  const fixed = named(price);
  const slots = [
    ...HIGHER.flatMap((name) => times(fixed[name], () => spend(name) || { piece: name })),
    ...COLOURS.flatMap((colour) => times(fixed[colour], () => chip(colour))),
  ];
  const matching = same ?? commonest();
  slots.push(...times(price.same, () => chip(matching, "same")));
  // Where the player's own chips run out, a partner's is taken to be like the one before.
  let last = matching;
  const anyOwn = () => {
    last = commonest() ?? last;
    return chip(last, "any");
  };
  return [...slots, ...times(price.any, anyOwn)];
}

/** One slot for each piece. @param {Share[]} shares @returns {Slot[]} */
export const slotsOf = (shares) =>
  shares.flatMap(({ who, pieces }) => each(pieces).map((name) => ({ who, piece: name })));

/** Removes and returns the first slot that holds this. @param {Slot[]} slots @param {Piece | undefined} name */
export function take(slots, name) {
  const at = slots.findIndex((slot) => slot.piece === name);
  return at < 0 ? undefined : slots.splice(at, 1)[0];
}

/** The slots of a price, as an offer has filled them. @param {Price} price @param {Share[]} gives @param {Who} me */
export function offeredStakes(price, gives, me) {
  const given = slotsOf(gives);
  const all = counted(gives.flatMap(({ pieces }) => each(pieces)));
  return suggestedStakes(price, all, me).map((slot) => ({ ...slot, ...take(given, slot.piece) }));
}

/** @param {Slot[]} slots */
export const giversOf = (slots) => [
  ...new Map(slots.flatMap(({ who }) => (who === undefined ? [] : [[seatOf(who), who]]))).values(),
];

/** @param {Slot[]} slots @returns {Share[]} */
export function sharesOf(slots) {
  /** @type {Map<number, {who: Who | null, names: Piece[]}>} */
  const shares = new Map();
  for (const { who, piece: name, count = 1 } of slots) {
    if (who === undefined || name === undefined) continue;
    const names = [...(shares.get(seatOf(who))?.names ?? []), ...Array(count).fill(name)];
    shares.set(seatOf(who), { who, names });
  }
  return [...shares.values()].map(({ who, names }) => ({ who, pieces: counted(names) }));
}
