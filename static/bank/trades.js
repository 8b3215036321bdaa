// A trade, drawn: one line for each person, with what they give and what they get.

/** @import {Who} from "../survival/text.js" */
/** @import {Hint, Share, Trade} from "./types.js" */
import { h } from "../survival/dom.js";
import { table } from "../survival/html-tables.js";
import { person, say, t } from "../survival/text.js";
import { each, isEmpty, pile, spoken } from "./pieces.js";
import { mining, ruleName } from "./rules.js";

export const ANYONE = 0;

/** @param {Who | null} who */
export const seatOf = (who) => who?.seat ?? ANYONE;

/** @param {Share[]} shares @param {number} seat */
export const shareOf = (shares, seat) => shares.find(({ who }) => seatOf(who) === seat)?.pieces;

/** @param {Trade} trade */
export const partiesOf = ({ gives, gets }) => [
  ...new Map([...gives, ...gets].map(({ who }) => [seatOf(who), who])).values(),
];

/** @param {Trade} trade */
export function kindOf({ rule, gives, passed_on }) {
  if (passed_on) return t("Passed on");
  if (rule) return ruleName(rule);
  return gives.length > 1 ? t("Swap") : t("Gift");
}

/** A proposal by which someone would get pieces and give none. @param {Trade} trade @param {number} proposer */
export const isRequest = ({ rule, gives, gets }, proposer) =>
  !rule && isEmpty(shareOf(gives, proposer) ?? {}) && !isEmpty(shareOf(gets, proposer) ?? {});

/** @param {Trade} one @param {Trade} other */
export function sameTrade(one, other) {
  const side = (/** @type {Share[]} */ shares) =>
    shares.flatMap(({ who, pieces }) => each(pieces).map((name) => seatOf(who) + name)).sort();
  const key = (/** @type {Trade} */ { rule, gives, gets }) =>
    `${rule} ${side(gives)} ${side(gets)}`;
  return key(one) === key(other);
}

/** A trade in a few words, as one of its people sees it. @param {Trade} trade @param {number} me */
export function inShort(trade, me) {
  const others = partiesOf(trade).filter((who) => seatOf(who) !== me);
  const names = others.map((who) => who ?? t("anyone"));
  const [gave, got] = [trade.gives, trade.gets].map((shares) => spoken(shareOf(shares, me) ?? {}));
  const [gives, gets] = [trade.gives, trade.gets].map((side) => !isEmpty(shareOf(side, me) ?? {}));
  const rule = trade.rule && ruleName(trade.rule);
  if (!gives && !gets) return t("{kind} between {names}", { kind: kindOf(trade), names });
  if (rule) return names.length ? t("{rule} with {names}", { rule, names }) : rule;
  if (gives && gets) return t("{gave} to {names}, for {got}", { gave, got, names });
  return gives ? t("{gave} to {names}", { gave, names }) : t("{got} from {names}", { got, names });
}

/** What proposing a trade asks for, as a sentence. @param {Trade} trade @param {number} me */
export const proposing = (trade, me) =>
  isRequest(trade, me)
    ? t("Ask for {trade}.", { trade: inShort(trade, me) })
    : trade.rule || !shareOf(trade.gives, me)
      ? `${inShort(trade, me)}.`
      : t("Give {trade}.", { trade: inShort(trade, me) });

/** @param {Who | null} who @param {number} [me] */
export function party(who, me) {
  if (who === null) return h("em", null, t("Anyone"));
  return who.seat === me ? h("strong", null, t("You")) : person(who);
}

/** @param {Trade} trade @param {number} [me] @param {Who} [proposer] Given while it is an offer. */
export function tradeTable(trade, me, proposer) {
  const parties = partiesOf(trade).sort((a, b) => +(seatOf(b) === me) - +(seatOf(a) === me));
  const rows = parties.map((who) => {
    const sides = [trade.gives, trade.gets].map((shares) => shareOf(shares, seatOf(who)));
    return [party(who, me), ...sides.map((pieces) => (pieces ? pile(pieces) : "–"))];
  });
  const kind = proposer && isRequest(trade, proposer.seat) ? t("Request") : kindOf(trade);
  return table([kind, t("Put in"), t("Receive")], rows, "trade");
}

/** A trade on one line, for lists. @param {Trade} trade */
export function tradeLine(trade) {
  /** With real chips nobody knows who made it. @param {Share[]} shares */
  const side = (shares) =>
    shares.map(({ who, pieces }) => h("span.share", null, who && party(who), pile(pieces)));
  const arrow = h("span.arrow", { role: "img", "aria-label": t("and then") }, "→");
  return h(
    "span.trade-line",
    null,
    h("span.tag", null, kindOf(trade)),
    side(trade.gives),
    arrow,
    side(trade.gets),
  );
}

/** The data of `bank.propose`. @param {Trade} trade */
export function proposal({ rule, gives, gets }) {
  /** @param {Share[]} shares */
  const bySeat = (shares) =>
    Object.fromEntries(shares.map(({ who, pieces }) => [seatOf(who), pieces]));
  return { rule, gives: bySeat(gives), gets: bySeat(gets) };
}

/** @param {Hint} hint @param {import("./rulebooks/rulebook.js").Game} game */
export const hintBody = (hint, { jokers, rules }) => [
  h("p", null, h("strong", null, t("Hint:")), " ", say(hint.text)),
  hint.level === "mining" && !rules && mining(jokers),
  hint.trade && tradeTable(hint.trade),
];
