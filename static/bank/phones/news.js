// What has just happened to a player, and what happened before that.

/** @import {Notice, Phone, Trade} from "../types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { duration, t } from "../../survival/text.js";
import { pieceName, pile, spoken } from "../pieces.js";
import { inShort, seatOf, shareOf } from "../trades.js";
import { noteLine, noteText } from "./in-words.js";
import { whatHappened } from "./meaning.js";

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
    const words = fresh.flatMap((each) => [headline(each, me.seat), noteText(phone, each.note)]);
    if (words.length) announce([...words, own.safe ? t("Safe") : t("Not safe")].join(" "));
  });
  // An old "Done" would be taken for the outcome of an action that is waiting or was refused.
  if (outbox.commands.length || outbox.refused.length) return null;
  return news.map((notice) =>
    h(
      ".notice.row.news",
      { key: notice.seq, class: notice.outcome === "traded" && "good" },
      line(phone, notice),
      moved(notice, me.seat),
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
      line(phone, notice),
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
  if (!trade || (outcome !== "traded" && outcome !== "granted")) return null;
  const [gave, got] = [shareOf(trade.gives, me), shareOf(trade.gets, me)];
  return [
    gave && h("span.many.gave", null, "−", pile(gave)),
    got && h("span.many", null, "+", pile(got)),
  ];
}

/** @param {Phone} phone @param {Notice} notice */
const line = (phone, notice) =>
  h(
    "div.grow",
    null,
    headline(notice, phone.me.seat),
    notice.undone && [" ", h("span.tag", null, t("undone"))],
    noteLine(phone, notice.note),
  );

/** @param {Notice} notice @param {number} me */
function headline({ outcome, trade, who: name, piece, passed_on }, me) {
  if (outcome === "granted")
    return t("The facilitator gave you {pieces}.", { pieces: spoken(trade?.gets[0].pieces ?? {}) });
  if (!trade)
    return t("The facilitator took the game back to an earlier moment. Look at your hand again.");
  if (outcome === "traded") return passed_on ? passedOn(trade, me) : whatHappened(trade, me);
  const values = { name, offer: inShort(trade, me), piece: piece && pieceName(piece) };
  if (outcome !== "lapsed") {
    if (name?.seat === me) {
      return outcome === "changed"
        ? t("You suggested a change to an offer ({offer}).", values)
        : t("You called off an offer ({offer}).", values);
    }
    if (outcome === "changed") return t("{name} suggested a change to an offer ({offer}).", values);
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
