// Several chips of choice from the bank: their colours, and who gets them.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Piece} from "../types.js" */
/** @import {Slot} from "./stakes.js" */
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { counted, pile } from "../pieces.js";
import { party, seatOf } from "../trades.js";
import { revealed } from "./slots.js";
import { giversOf } from "./stakes.js";
import { tray } from "./tray.js";

/**
 * No colour is chosen for the player, and each has the same short cut.
 * @param {number} total @param {Piece[]} kinds
 * @param {Slot[]} offered As the offer that is being changed has them.
 */
export function countingOut(total, kinds, offered) {
  /** @type {Map<number, Piece[]>} */
  const shares = new Map();
  const chipsOf = (/** @type {Who | null} */ who) => {
    if (!shares.has(seatOf(who))) shares.set(seatOf(who), []);
    return shares.get(seatOf(who)) ?? [];
  };
  for (const { who = null, piece } of offered) if (piece) chipsOf(who).push(piece);
  /** @type {number | undefined} */
  let counting;

  /** @param {Phone} phone @param {Slot[]} stakes */
  return ({ me, view }, stakes) => {
    const people = giversOf([...stakes, ...offered]);
    if (view.jokers && !shares.size && stakes.every(({ who }) => who !== undefined))
      for (let n = 0; n < total; n++) chipsOf(people[n % people.length]).push("joker");
    const slots = people.flatMap((who) =>
      (shares.get(seatOf(who)) ?? []).map((piece) => ({ who, piece })),
    );
    const left = total - slots.length;
    const at = people.find((who) => seatOf(who) === counting) ?? people[0];
    const count = Math.floor(total / kinds.length);
    /** @param {Who | null} who */
    const row = (who) => {
      const [chips, open] = [chipsOf(who), who === at];
      const onclick = () => {
        counting = seatOf(who);
      };
      const evenly = {
        disabled: left < count * kinds.length,
        onclick: () => chips.push(...kinds.flatMap((kind) => Array(count).fill(kind))),
      };
      return [
        h(
          "button.chosen",
          { "aria-expanded": open, onclick },
          party(who, me.seat),
          !open && [pile(counted(chips), 1), h("span.quiet", null, t("Change"))],
        ),
        open &&
          h(
            ".stack.counting",
            revealed,
            tray(kinds, chips, () => left > 0, left),
            !view.jokers &&
              count > 0 &&
              h("button", evenly, t("{number} of each colour", { number: count })),
          ),
      ];
    };
    return {
      slots,
      body: () => people.map(row),
      missing: left > 0 && tn("Choose {count} more chip", "Choose {count} more chips", left),
      // Told as one number, so that the words above the tray do not move it at each tap.
      own: (shares.get(me.seat)?.length ?? 0) + (at?.seat === me.seat ? left : 0),
    };
  };
}
