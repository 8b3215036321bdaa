// An exchange at the bank, alone or with others: who puts in what, and who gets what.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Piece, Trade} from "../types.js" */
/** @import {Draft} from "./composer.js" */
/** @import {Asking} from "./slots.js" */
/** @import {Slot} from "./stakes.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { kindsInHand } from "../pieces.js";
import { buysDomino, named, rulebookOf } from "../rulebooks/rulebook.js";
import { ruleAction, ruleName, ruleText } from "../rules.js";
import { seatOf } from "../trades.js";
import { spendable } from "./composer.js";
import { countingOut } from "./counting-out.js";
import { hasKeypad } from "./partners.js";
import { colourChoice, revealed, slotRow } from "./slots.js";
import { giversOf, offeredStakes, sharesOf, slotsOf, suggestedStakes, take } from "./stakes.js";

/**
 * @param {Phone} opening @param {number} number The rule's.
 * @param {{trade?: Trade, recipient?: Who}} [start] An offer to change, or whom the domino is for.
 * @returns {Draft}
 */
export function atTheBank(opening, number, { trade: offer, recipient } = {}) {
  const [{ me, view }, { colours, rules }] = [opening, rulebookOf(opening.view)];
  const rule = rules[number - 1];
  const { choice = 0, domino: bought = 0 } = rule.gets;
  let stakes = offer
    ? offeredStakes(rule.pays, offer.gives, me)
    : suggestedStakes(rule.pays, spendable(opening), me);
  const offered = slotsOf(offer?.gets ?? []);
  /** @param {Piece} piece @param {number} count @returns {Slot} */
  const payment = (piece, count) => ({
    ...Array.from({ length: count }, () => take(offered, piece))[0],
    piece,
    count,
  });
  const dominoes = Array.from({ length: bought }, () => payment("domino", 1));
  if (recipient) dominoes[0].who = recipient;
  const fixed = named({ ...rule.gets, domino: 0 });
  const rest = kindsInHand(fixed).map((name) => payment(name, fixed[name] ?? 0));
  // The colour that comes back decides the game, so it is never chosen for the player.
  const chip = choice === 1 && (offered[0] ?? { piece: view.jokers ? "joker" : undefined });
  const payout = [...dominoes, ...rest, ...(chip ? [chip] : [])];
  const countOut =
    choice > 1 ? countingOut(choice, view.jokers ? ["joker"] : colours, offered) : null;
  /** @type {Asking} */
  const asking = {};

  /** Chips that must match have one choice of colour, above the first of them. @param {Phone} phone @param {Slot} slot */
  function colourOf(phone, slot) {
    if (slot.open !== "any" && slot !== stakes.find(({ open }) => open === "same")) return null;
    const recolour = (/** @type {Piece} */ colour) => {
      if (slot.open === "any") return Object.assign(slot, { colour, piece: colour });
      const fresh = suggestedStakes(rule.pays, spendable(phone), me, colour);
      stakes = stakes.map((each, index) => (each.open ? fresh[index] : each));
      asking.changing = undefined;
    };
    const label =
      slot.open === "same"
        ? t("The colour of the chips that must match")
        : t("The colour of this chip");
    return [h("p.quiet", null, label), colourChoice(label, colours, slot.colour, recolour)];
  }

  /**
   * A player who needs a domino gets the first, and a helper the chip. Any other domino is asked about.
   * @param {Phone} phone @param {(Who | null)[]} partners
   */
  function withDefaults({ own }, partners) {
    const paid = stakes.filter(({ piece, who }) => piece === "domino" && who?.seat === me.seat);
    const needy = bought && !recipient && (own.hand.domino ?? 0) <= paid.length;
    const helper = needy && partners.length ? partners[0] : me;
    const first = needy ? me : undefined;
    return payout.map((slot, at) => ({ who: at < bought ? [first][at] : helper, ...slot }));
  }

  return (phone) => {
    const partners = giversOf(stakes).filter((who) => seatOf(who) !== me.seat);
    const [filled, counted] = [withDefaults(phone, partners), countOut?.(phone, stakes)];
    const unpaid = stakes.find(({ who }) => who === undefined);
    asking.next = unpaid ?? payout.find((_, at) => filled[at].who === undefined);
    const priced = !unpaid && stakes.every(({ piece }) => piece);
    const alone = stakes.every(({ who }) => who?.seat === me.seat);
    const colourless = chip && !chip.piece;
    const gives = sharesOf(stakes);
    /** @param {Slot[]} gets @returns {Trade} */
    const paying = (gets) => ({ rule: number, gives, gets: sharesOf(gets) });
    const trade = paying([...filled, ...(counted?.slots ?? [])]);
    // Others have yet to agree to a joint trade, so the tap on its colour can also send it.
    const sendsByColour = colourless && !alone;
    const chosen = colourless ? Number(filled.at(-1)?.who?.seat === me.seat) : counted?.own;
    return {
      title: buysDomino(rule) ? ruleAction(rule) : ruleName(number),
      body: [
        view.rules && h("p.quiet", null, ruleText(rule, view.jokers, colours.length)),
        h("h3", null, t("Who puts in what")),
        stakes.map((slot) => {
          const first = slot.who === undefined ? partners : [me, ...partners];
          return [
            colourOf(phone, slot),
            slotRow(phone, asking, slot, slot.who, t("Who has one?"), first),
          ];
        }),
        priced && [
          h("h3", null, t("Who gets what")),
          payout.map((slot, at) =>
            slotRow(phone, asking, slot, filled[at].who, t("Who is it for?"), [...partners, me]),
          ),
          chip &&
            !view.jokers &&
            !sendsByColour &&
            h(
              "div",
              asking.next || offer ? null : revealed,
              colourChoice(t("Choose a colour"), colours, chip.piece, (piece) =>
                Object.assign(chip, { piece }),
              ),
            ),
          counted?.body(),
        ],
      ],
      trade,
      seeking: Boolean(asking.changing ?? asking.next) && hasKeypad(phone),
      told: view.jokers ? undefined : { trade: paying(filled), choice: chosen || 0 },
      endings:
        sendsByColour && priced && !asking.next
          ? colours.map((piece) => [
              piece,
              paying(filled.map((slot) => ({ ...slot, piece: slot.piece ?? piece }))),
            ])
          : undefined,
      missing:
        (asking.next && t("Choose a person")) ||
        ((!priced || colourless) && t("Choose a colour")) ||
        (counted?.missing ?? false),
      label: alone && filled.every(({ who }) => who) ? t("Trade at the bank") : t("Propose"),
    };
  };
}
