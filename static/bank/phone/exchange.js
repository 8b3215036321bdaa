// An exchange at the bank, alone or with others: who puts in what, and who gets what.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Piece, Share} from "../types.js" */
/** @import {Draft} from "./composer.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { anyChip, COLOURS, counted, piece, pieceName } from "../pieces.js";
import { ruleName } from "../rules.js";
import { party, seatOf } from "../trades.js";
import { spendable } from "./composer.js";
import { partnerList } from "./partners.js";
import { tray } from "./tray.js";

const RULE2_CHIPS = 7;

/**
 * One piece, and whose it is: undefined until chosen, and null for "anyone".
 * @typedef {{piece?: Piece, who?: Who | null}} Slot
 */

/** @param {Phone} opening @param {1 | 2} rule @returns {Draft} */
export function atTheBank(opening, rule) {
  const stakes = suggestedStakes(opening, rule);
  const { jokers } = opening.view;
  /** @type {Slot} */
  const domino = { piece: "domino" };
  // The colour that comes back decides the game, so it is never chosen for the player.
  /** @type {Slot} */
  const chip = { piece: jokers ? "joker" : undefined };
  /** Rule 2's chips, by seat. @type {Map<number, Piece[]>} */
  const payout = new Map();
  /** @type {Slot | undefined} */
  let changing;

  /** @param {Phone} phone @param {Slot} slot @param {Who | null | undefined} shown */
  function slotRow(phone, slot, shown) {
    const asking = slot === (changing ?? stakes.find(({ who }) => who === undefined));
    const change = () => {
      changing = slot;
    };
    const choose = (/** @type {Who | null} */ who) => {
      slot.who = who;
      changing = undefined;
    };
    const colour = jokers && rule === 1 ? COLOURS[stakes.indexOf(slot)] : undefined;
    const flip = () => {
      slot.piece = slot.piece === "joker" ? colour : "joker";
    };
    const picture = slot.piece ? piece(slot.piece) : anyChip();
    const whose = shown === undefined ? t("Who has one?") : party(shown, phone.me.seat);
    const others = giversOf(stakes).filter((who) => seatOf(who) !== phone.me.seat);
    return [
      h(
        ".slot",
        null,
        h(
          "button.chosen",
          { "aria-expanded": asking, onclick: change },
          picture,
          " ",
          whose,
          shown !== undefined && h("span.quiet", null, t("Change")),
        ),
        colour &&
          h("button", { "aria-pressed": slot.piece === "joker", onclick: flip }, t("Joker")),
      ),
      asking &&
        partnerList(
          phone,
          slot.who === undefined && stakes.includes(slot) ? others : [phone.me, ...others],
          choose,
        ),
    ];
  }

  /** @param {Phone} phone */
  function rule1Payout(phone) {
    const partner = giversOf(stakes).find((who) => seatOf(who) !== phone.me.seat);
    const other = partner === undefined ? phone.me : partner;
    // By default the domino goes to someone who needs it, and the chip to the other.
    const [needy, helper] = opening.own.safe ? [other, phone.me] : [phone.me, other];
    const slots = [
      { who: needy, ...domino },
      { who: helper, ...chip },
    ];
    const body = [
      slotRow(phone, domino, slots[0].who),
      slotRow(phone, chip, slots[1].who),
      !jokers && colourChoice(chip),
    ];
    return { body, slots, missing: !chip.piece && t("Choose a colour") };
  }

  /** @param {Phone} phone */
  function rule2Payout(phone) {
    const givers = giversOf(stakes);
    if (jokers && !payout.size) {
      for (const [index, who] of givers.entries()) {
        const share = Math.ceil((RULE2_CHIPS - index) / givers.length);
        payout.set(seatOf(who), Array(share).fill("joker"));
      }
    }
    for (const who of givers) payout.set(seatOf(who), payout.get(seatOf(who)) ?? []);
    const chipsOf = (/** @type {Who | null} */ who) => payout.get(seatOf(who)) ?? [];
    const slots = givers.flatMap((who) => chipsOf(who).map((name) => ({ who, piece: name })));
    const count = RULE2_CHIPS - slots.length;
    const body = givers.map((who) => [
      party(who, phone.me.seat),
      tray(jokers ? ["joker"] : COLOURS, chipsOf(who), () => count > 0),
    ]);
    return { body, slots, missing: count > 0 && t("Chips to choose: {count}", { count }) };
  }

  return (phone) => {
    const title = ruleName(rule);
    const body = [
      h("h3", null, t("Who puts in what")),
      stakes.map((slot) => slotRow(phone, slot, slot.who)),
    ];
    if (stakes.some(({ who }) => who === undefined))
      return { title, body, trade: null, label: t("Choose a person") };
    const paid = rule === 1 ? rule1Payout(phone) : rule2Payout(phone);
    const alone = stakes.every(({ who }) => who?.seat === phone.me.seat);
    return {
      title,
      body: [...body, h("h3", null, t("Who gets what")), paid.body],
      trade: paid.missing ? null : { rule, gives: sharesOf(stakes), gets: sharesOf(paid.slots) },
      label: paid.missing || (alone ? t("Trade at the bank") : t("Propose")),
    };
  };
}

/** The player's own pieces, using the fewest jokers. @param {Phone} phone @param {1 | 2} rule @returns {Slot[]} */
function suggestedStakes(phone, rule) {
  const hand = spendable(phone);
  const spend = (/** @type {Piece} */ name) => {
    hand[name] = (hand[name] ?? 0) - 1;
    return hand[name] >= 0 && { piece: name, who: phone.me };
  };
  if (rule === 2) return [1, 2, 3].map(() => spend("domino") || { piece: "domino" });
  return COLOURS.map((colour) => spend(colour) || spend("joker") || { piece: colour });
}

/** @param {Slot} chip */
const colourChoice = (chip) =>
  h(
    ".choice.colours",
    { role: "group", "aria-label": t("Choose a colour") },
    COLOURS.map((colour) => {
      const onclick = () => {
        chip.piece = colour;
      };
      return h(
        "button",
        { "aria-label": pieceName(colour), "aria-pressed": chip.piece === colour, onclick },
        piece(colour),
      );
    }),
  );

/** @param {Slot[]} slots */
const giversOf = (slots) => sharesOf(slots).map(({ who }) => who);

/** @param {Slot[]} slots @returns {Share[]} */
function sharesOf(slots) {
  /** @type {Map<number, {who: Who | null, names: Piece[]}>} */
  const shares = new Map();
  for (const { who, piece: name } of slots) {
    if (who === undefined || name === undefined) continue;
    shares.set(seatOf(who), { who, names: [...(shares.get(seatOf(who))?.names ?? []), name] });
  }
  return [...shares.values()].map(({ who, names }) => ({ who, pieces: counted(names) }));
}
