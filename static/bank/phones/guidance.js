// The next useful thing for a player to do, given what they hold and what is under way.

/** @import {Phone, Pieces} from "../types.js" */
/** @import {Price} from "../views.js" */
import { duration, t } from "../../survival/text.js";
import { isEmpty, minus, spoken } from "../pieces.js";
import { buysDomino, canPay, firstTrade, named, rulebookOf } from "../rulebooks/rulebook.js";
import { ruleAction } from "../rules.js";
import { ANYONE } from "../trades.js";

/**
 * The only rule that a phone points to: the first that sells a domino for nothing but chips.
 * What the others are good for, and what they really cost, is for the group to discover.
 * @param {Phone["view"]} view
 */
export function plainRule(view) {
  const first = firstTrade(view);
  return first && buysDomino(first.rule) ? first : null;
}

/** @param {Phone} phone */
export function whatToDo({ own, me, round, view }) {
  const waitingFor = own.offers.flatMap((offer) => offer.waiting_for);
  if (round.phase === "paused") return t("Nobody can trade until the round goes on.");
  if (waitingFor.includes(me.seat)) return t("An offer is waiting for your answer.");
  if (own.offers.some((offer) => offer.place)) return t("Wait for the bank to serve you.");
  if (waitingFor.some((seat) => seat !== ANYONE))
    return t("Ask the others to accept on their phones.");
  if (waitingFor.length) return t("Anyone can take your offer now. Tell the others about it.");
  if ((own.hand.domino ?? 0) > 1) return t("You have a spare domino. Who needs it?");
  const rule = plainRule(view)?.rule;
  const button = rule && ruleAction(rule);
  if (rule && canPay(own.hand, rule.pays)) {
    return own.safe
      ? t("You can pay for someone else’s domino. Tap “{button}”.", { button })
      : t("You have all that the bank asks for. Tap “{button}”.", { button });
  }
  if (own.safe) return t("The group wins only if everyone is safe. Who can you help?");
  if (isEmpty(own.hand))
    return t("You need a domino, and have nothing to pay with. Tell the others, or tap “Ask”.");
  // Where chips buy a domino in several ways, to name what one of them lacks would recommend it.
  const ways = rulebookOf(view).rules.filter(buysDomino);
  const pieces = rule && ways.length === 1 && lacking(own.hand, rule.pays);
  if (!pieces)
    return t("You need a domino. Choose a rule, and find people with the pieces that you lack.");
  return t("You still need {pieces}. Find out who can help, then tap “{button}”.", {
    pieces,
    button,
  });
}

/** In words, unless there is more than one way to make up the price. @param {Pieces} hand @param {Price} price */
const lacking = (hand, price) =>
  !(hand.joker || price.any || price.same) && spoken(minus(named(price), hand));

/** How long the bank will take, or that it will be too late. @param {Phone} phone @param {number} servedAt */
export function queueWait({ round, elapsed }, servedAt) {
  const late = servedAt > (round.clock.limit ?? Infinity);
  const time = duration(servedAt - elapsed + 999);
  const text = late
    ? t("The bank needs {time} to get to this, and the round ends before then.", { time })
    : t("The bank will get to this in {time}.", { time });
  return { text, late };
}
