// What a trade means for one person, in whole sentences. They say what happens, and never whether
// it is wise.

/** @import {Phone, Offer, Pieces, Share, Trade} from "../types.js" */
import { list, t, tn } from "../../survival/text.js";
import { COLOURS, isEmpty, kindsInHand, minus, spoken } from "../pieces.js";
import { sideParts } from "../rules.js";
import { ANYONE, partiesOf, seatOf, shareOf } from "../trades.js";

/** @typedef {Pick<Phone, "me" | "own" | "view">} Reader */

/** @param {Share[]} shares @param {number} me */
const others = (shares, me) =>
  shares.filter(({ who, pieces }) => who && who.seat !== me && !isEmpty(pieces));

/** Who has some of these pieces on this side of a trade. @param {Share[]} shares @param {number} me @param {Pieces} [mine] */
const named = (shares, me, mine) =>
  others(shares, me)
    .filter(({ pieces }) => !mine || kindsInHand(mine).some((kind) => pieces[kind]))
    .map(({ who }) => who);

/** @param {Trade} trade @param {number} me */
const sides = ({ gives, gets }, me) => [shareOf(gives, me) ?? {}, shareOf(gets, me) ?? {}];

/**
 * @param {Reader} reader @param {Trade} trade
 * @param {number} [choice] How many more chips they get, whose colours are still being chosen.
 * @returns {{terms: string[], safety: string, exposed: boolean}} `exposed` if it ends their safety.
 */
export function meaning(reader, trade, choice = 0) {
  const [me, { rule }] = [reader.me.seat, trade];
  const [gives, gets] = sides(trade, me);
  const only = gives.domino === 1 && reader.own.hand.domino === 1;
  const given = list([
    ...(only ? [t("your only domino")] : []),
    ...sideParts(only ? { ...gives, domino: 0 } : gives),
  ]);
  const got = list(sideParts({ ...gets, choice }));
  const [to, from] = [named(trade.gets, me, gives), named(trade.gives, me, gets)];
  let [giving, getting] = [t("You give {pieces}.", { pieces: given }), t("You get nothing.")];
  if (!given) giving = t("You give nothing.");
  else if (rule) giving = t("You give {pieces} to the bank.", { pieces: given });
  else if (to.length) giving = t("You give {pieces} to {names}.", { pieces: given, names: to });
  if (got && from.length && !rule)
    getting = t("You get {pieces} from {names}.", { pieces: got, names: from });
  else if (got) getting = t("You get {pieces}.", { pieces: got });
  const theirs = others(trade.gets, me)
    .filter(({ pieces }) => (rule && pieces.domino) || !(given || got))
    .map(({ who, pieces }) => t("{name} gets {pieces}.", { name: who, pieces: spoken(pieces) }));
  return { terms: [giving, getting, ...theirs], ...safety(reader, trade) };
}

/** A domino that waits at the bank is as good as gone, and one to come is not yet there. @param {Reader} reader @param {Trade} trade */
function safety({ me, own, view }, trade) {
  const dominoes = (/** @type {Trade} */ each) => sides(each, me.seat).map((p) => p.domino ?? 0);
  const queue = own.offers.filter(({ place }) => place).map((offer) => offer.trade);
  const [paid, got] = dominoes(trade);
  const waits = trade.rule && view.queue_seconds;
  const free = minus(own.hand, own.at_the_bank).domino ?? 0;
  const left = free - (queue.includes(trade) ? 0 : paid);
  if (left > 0 || (got && !waits)) {
    const safety = own.hand.domino ? t("You will still be safe.") : t("You will be safe.");
    return { safety, exposed: false };
  }
  if (got || queue.some((each) => dominoes(each)[1]))
    return { safety: t("You will be safe once the bank has served you."), exposed: false };
  return own.hand.domino
    ? { safety: t("You will not be safe."), exposed: true }
    : { safety: t("You will still need a domino to be safe."), exposed: false };
}

/** An open offer as it would be if they took it, with jokers for the colours that they lack. @param {Reader} reader @param {Trade} trade @returns {Trade} */
export function taken({ me, own }, trade) {
  const [hand, paid] = [minus(own.hand, own.at_the_bank), { ...shareOf(trade.gives, ANYONE) }];
  const swapped = minus({}, {});
  for (const colour of COLOURS) {
    const short = Math.max(0, (paid[colour] ?? 0) - (hand[colour] ?? 0));
    Object.assign(swapped, { [colour]: short, joker: (swapped.joker ?? 0) - short });
  }
  return {
    ...trade,
    gives: trade.gives.map((s) => (s.who ? s : { who: me, pieces: minus(paid, swapped) })),
    gets: trade.gets.map(({ who, pieces }) => ({
      who: who ?? me,
      pieces: who && !trade.rule ? minus(pieces, swapped) : pieces,
    })),
  };
}

/** @param {Trade} trade @param {number} me @returns {string} */
export function whatHappened(trade, me) {
  const [gave, got] = sides(trade, me);
  const [paid, { rule }] = [!isEmpty(gave), trade];
  const to = { pieces: spoken(gave), names: named(trade.gets, me, gave) };
  const from = { pieces: spoken(got), names: named(trade.gives, me, rule ? undefined : got) };
  if (!paid && isEmpty(got))
    return t("Done: the trade that you arranged for {names}.", { names: partiesOf(trade) });
  return [
    paid &&
      (rule ? t("You gave {pieces} to the bank.", to) : t("You gave {pieces} to {names}.", to)),
    !isEmpty(got) &&
      (rule && paid ? t("You got {pieces}.", from) : t("You got {pieces} from {names}.", from)),
    ...others(rule && paid ? trade.gets : [], me).map(({ who, pieces }) =>
      t("{name} got {pieces}.", { name: who, pieces: spoken(pieces) }),
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** As `Trade.promisees` in bank/rules.py. @param {Trade} trade @param {number} proposer */
export const promisees = ({ gives, gets }, proposer) =>
  gives
    .filter(({ who, pieces }) => {
      const back = shareOf(gets, seatOf(who))?.domino ?? 0;
      return seatOf(who) !== proposer && !isEmpty(pieces) && back < (pieces.domino || 1);
    })
    .map(({ who }) => seatOf(who));

/**
 * What an offer promises to the reader or in their name, and what a change did to that.
 * @param {Pick<Offer, "proposer" | "trade" | "promised_to"> & Partial<Offer>} offer @param {number} me
 */
export function promised({ proposer, trade, promised_to: seats, ...change }, me) {
  const to = partiesOf(trade).filter((who) => seats.includes(seatOf(who)));
  const names = to.map((who) => who ?? t("whoever takes this"));
  const taker = seats.includes(ANYONE) && !partiesOf(trade).some((who) => who?.seat === me);
  const promise =
    proposer.seat === me
      ? to.length > 0 &&
        tn(
          "You promise {names} a domino later.",
          "You promise {names} a domino each, later.",
          to.length,
          { names },
        )
      : (taker || seats.includes(me)) &&
        t("{name} promises you a domino later.", { name: proposer });
  return [
    change.promise_dropped && t("This leaves out the promise in the earlier offer."),
    promise,
    promise && change.promise_added && t("This promise is new."),
    promise && t("The bank does not enforce promises."),
  ]
    .filter(Boolean)
    .join(" ");
}
