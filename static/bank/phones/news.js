// What has just happened to a player, and what happened before that.

/** @import {Notice, Phone, Trade} from "../types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { duration, t } from "../../survival/text.js";
import { inWords, pieceName, pile } from "../pieces.js";
import { inShort, kindOf, partiesOf, seatOf, shareOf } from "../trades.js";

const newsChanged = perSeat(onChange);
const historyOf = perSeat(() => ({ open: false }));

/** @param {Phone} phone */
const newsOf = ({ own }) => (own.notice ? [own.notice, ...own.also] : []);

/** @param {Phone} phone */
export function lastNews(phone) {
  const { own, me, outbox } = phone;
  const news = newsOf(phone);
  newsChanged(me.seat)(Math.max(0, ...news.map(({ seq }) => seq)), (before) => {
    const fresh = news.filter(({ seq }) => seq > Number(before));
    const words = fresh.map((notice) => aloud(notice, me.seat));
    if (words.length) announce([...words, own.safe ? t("Safe") : t("Not safe")].join(" "));
  });
  // An old "Done" would be taken for the outcome of an action that is waiting or was refused.
  if (outbox.commands.length || outbox.refused.length) return null;
  return news.map((notice) =>
    h(
      "p.notice.row.news",
      { key: notice.seq, class: notice.outcome === "traded" && "good" },
      line(notice, me.seat),
    ),
  );
}

/** @param {Phone} phone */
export function history(phone) {
  const shown = historyOf(phone.me.seat);
  const ontoggle = (/** @type {Event} */ { target }) => {
    shown.open = target instanceof HTMLDetailsElement && target.open;
  };
  const version = [phone.round.number, ...newsOf(phone).map(({ seq }) => seq)].join();
  const past = shown.open
    ? /** @type {Notice[] | undefined} */ (phone.history(version))
    : undefined;
  const row = (/** @type {Notice} */ notice) =>
    h(
      "li.row",
      { key: notice.seq },
      h("span.clock.quiet", null, duration(notice.elapsed)),
      line(notice, phone.me.seat),
    );
  return h(
    "details.history",
    {
      ontoggle,
      created: (/** @type {HTMLDetailsElement} */ box) => Object.assign(box, shown),
    },
    h("summary", null, t("What has happened to you")),
    past?.length
      ? h("ol.plain.stack", null, past.map(row))
      : h("p.quiet", null, past ? t("Nothing yet.") : t("Loading…")),
  );
}

/** What a notice took from a player and gave them. @param {Notice} notice @param {number} me */
function moved({ outcome, trade }, me) {
  if (!trade || (outcome !== "traded" && outcome !== "granted")) return [];
  return [shareOf(trade.gives, me), shareOf(trade.gets, me)];
}

/** @param {Notice} notice @param {number} me */
function line(notice, me) {
  const [gave, got] = moved(notice, me);
  return [
    h(
      "span.grow",
      null,
      headline(notice, me),
      notice.undone && [" ", h("span.tag", null, t("undone"))],
    ),
    gave && h("span.many.gave", null, "−", pile(gave)),
    got && h("span.many", null, "+", pile(got)),
  ];
}

/** @param {Notice} notice @param {number} me */
function aloud(notice, me) {
  const [gave, got] = moved(notice, me);
  const pieces = { gave: inWords(gave ?? {}), got: inWords(got ?? {}) };
  const change = gave || got ? t("You gave: {gave}. You got: {got}.", pieces) : "";
  return `${headline(notice, me)} ${change}`.trim();
}

/** @param {Notice} notice @param {number} me */
function headline({ outcome, trade, who: name, piece, passed_on }, me) {
  if (outcome === "granted") return t("The facilitator gave you chips.");
  if (!trade)
    return t("The facilitator took the game back to an earlier moment. Look at your hand again.");
  if (outcome === "traded") return passed_on ? passedOn(trade, me) : done(trade, me);
  const values = { name, offer: inShort(trade, me), piece: piece && pieceName(piece) };
  if (outcome !== "lapsed") {
    if (name?.seat === me) return t("You called off an offer ({offer}).", values);
    return outcome === "declined"
      ? t("{name} declined an offer ({offer}).", values)
      : t("{name} cancelled an offer ({offer}).", values);
  }
  if (!piece) return t("An offer fell through ({offer}), because {name} left.", values);
  return name?.seat === me
    ? t("An offer fell through ({offer}), because you had no {piece} left for it.", values)
    : t("An offer fell through ({offer}), because {name} had no {piece} left for it.", values);
}

/** @param {Trade} trade @param {number} me */
const passedOn = ({ gives: [from], gets: [to] }, me) =>
  seatOf(to.who) === me
    ? t("The facilitator passed {name}’s pieces on to you.", { name: from.who })
    : t("The facilitator passed your pieces on to {name}.", { name: to.who });

/** @param {Trade} trade @param {number} me */
function done(trade, me) {
  const parties = partiesOf(trade);
  const [names, kind] = [parties.filter((who) => seatOf(who) !== me), kindOf(trade)];
  if (names.length === parties.length) {
    return t("Done: the trade that you arranged for {names}.", { names });
  }
  return names.length
    ? t("Done: {kind}, with {names}.", { kind, names })
    : t("Done: {kind}.", { kind });
}
