// A trade, drawn: one line for each person, with what they give and what they get.

/** @import {Who} from "../survival/text.js" */
/** @import {Hint, Share, Trade} from "./types.js" */
import { h } from "../survival/dom.js";
import { table } from "../survival/tables.js";
import { person, t } from "../survival/text.js";
import { pile } from "./pieces.js";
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
export function kindOf({ rule, gives }) {
  if (rule) return ruleName(rule);
  return gives.length > 1 ? t("Swap") : t("Gift");
}

/** @param {Who | null} who @param {number} [me] */
export function party(who, me) {
  if (who === null) return h("em", null, t("Anyone"));
  return who.seat === me ? h("strong", null, t("You")) : person(who);
}

/** @param {Trade} trade @param {number} [me] */
export function tradeTable(trade, me) {
  const parties = partiesOf(trade).sort((a, b) => +(seatOf(b) === me) - +(seatOf(a) === me));
  const rows = parties.map((who) => {
    const sides = [trade.gives, trade.gets].map((shares) => shareOf(shares, seatOf(who)));
    return [party(who, me), ...sides.map((pieces) => (pieces ? pile(pieces) : "–"))];
  });
  return table([kindOf(trade), t("gives"), t("gets")], rows, "trade");
}

/** A trade on one line, for lists. @param {Trade} trade */
export function tradeLine(trade) {
  /** @param {Share[]} shares */
  const side = (shares) =>
    shares.map(({ who, pieces }) => h("span.share", null, party(who), pile(pieces)));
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

/** @param {Hint} hint @returns {string} */
export const hintText = ({ level }) =>
  ({
    pool: t("Nobody can do this alone. What does the whole group hold?"),
    rule2: t("Rule 1 alone can never save everyone. What is Rule 2 for?"),
    mining: t("Rule 2, then Rule 1 three times: the three dominoes come back, and one chip more."),
    move: t("Try this next:"),
    dead_end: t("This is a dead end: with these pieces, not everyone can survive."),
  })[level] ?? "";

/** @param {Hint} hint @param {boolean} jokers @param {number} [me] */
export const hintBody = (hint, jokers, me) => [
  h("p", null, h("strong", null, t("Hint:")), " ", hintText(hint)),
  hint.level === "mining" && mining(jokers),
  hint.trade && tradeTable(hint.trade, me),
];
