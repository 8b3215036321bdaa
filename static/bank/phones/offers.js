// Offers on a phone: those to answer, those that wait for others, and the open board.

/** @import {Offer, Phone} from "../types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { jokersToPay } from "../pieces.js";
import { ANYONE, partiesOf, seatOf, shareOf } from "../trades.js";
import { spendable } from "./composer.js";
import { noteText } from "./in-words.js";
import { meaning, promised, taken } from "./meaning.js";
import { answer, asking, muteButton, offerBody, offerCard, onItsWay } from "./offer-card.js";

const newestChanged = perSeat(onChange);

/** @param {Phone} phone */
const awaitingMe = ({ own, me }) =>
  own.offers.filter((offer) => offer.waiting_for.includes(me.seat));

/** The offers that wait for someone else, or for the bank. @param {Phone} phone */
export const underWay = (phone) =>
  phone.own.offers
    .filter((offer) => !awaitingMe(phone).includes(offer))
    .map((offer, place) => h(".guarded", { key: `${place} ${offer.id}` }, offerCard(phone, offer)));

/** Those to answer stay under the thumb, wherever the page has scrolled to. @param {Phone} phone */
export function toAnswer(phone) {
  const asked = awaitingMe(phone);
  const newest = asked.at(-1);
  newestChanged(phone.me.seat)(newest?.id ?? 0, (before) => {
    if (!newest || newest.id < Number(before)) return;
    const [{ terms, safety }, { seat }] = [meaning(phone, newest.trade), phone.me];
    const more = [promised(newest, seat), noteText(phone, newest.note)];
    announce(asking(newest, seat));
    announce([t("If you accept:"), ...terms, safety, ...more].join(" "));
    buzz();
  });
  if (!newest) return null;
  // A new key starts the guard again: a tap meant for what was here before must not accept this.
  const key = asked.map((offer) => offer.id).join();
  return h(
    ".dock",
    { class: asked.length === 1 && !phone.own.more_offers && "single" },
    h(
      ".stack.guarded",
      { key },
      asked.map((offer) => offerCard(phone, offer)),
      phone.own.more_offers > 0 &&
        h(
          "p.quiet",
          null,
          tn(
            "{count} more offer is waiting behind these.",
            "{count} more offers are waiting behind these.",
            phone.own.more_offers,
          ),
        ),
    ),
  );
}

/** The open offers that this player could take. @param {Phone} phone */
export function board(phone) {
  if (!phone.view.offer_board) return null;
  const jokersFor = (/** @type {Offer} */ { trade }) =>
    jokersToPay(spendable(phone), shareOf(trade.gives, ANYONE) ?? {});
  const takeable = (phone.own.board ?? phone.view.board).filter((offer) => {
    const people = [offer.proposer, ...partiesOf(offer.trade)];
    const hidden = [phone.me, ...phone.own.muted].map(seatOf);
    return jokersFor(offer) < Infinity && !people.some((who) => hidden.includes(seatOf(who)));
  });
  return h(
    "section.stack",
    null,
    h("h2", null, t("Open offers")),
    takeable.map((offer, place) =>
      h(
        ".card.stack.offer.guarded",
        { key: `${place} ${offer.id}` },
        h("h3", null, t("Offer from {name}", { name: offer.proposer })),
        offerBody(phone, offer, t("If you accept:"), taken(phone, offer.trade)),
        onItsWay(phone, offer) ||
          answer(phone, offer, "bank.accept", t("Take this offer"), "primary"),
      ),
    ),
    !takeable.length &&
      h(
        "p.quiet",
        null,
        t("There is none that you can take. To make one, choose “Anyone” as your partner."),
      ),
  );
}

/** @param {Phone} phone */
export const mutedPeople = (phone) =>
  phone.own.muted.map((name) =>
    h(
      "p.row.muted",
      { key: name.seat },
      h("span.grow.quiet", null, t("You are not taking offers from {name}.", { name })),
      muteButton(phone, name, false),
    ),
  );
