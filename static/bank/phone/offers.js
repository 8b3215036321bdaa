// Offers on a phone: those to answer, those that wait for others, and the open board.

/** @import {Offer, Phone} from "../types.js" */
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { minus } from "../pieces.js";
import { ANYONE, partiesOf, seatOf, shareOf, tradeTable } from "../trades.js";
import { spendable } from "./composer.js";

const newestChanged = onChange();

/** @param {Phone} phone */
export const awaitingMe = ({ own, me }) =>
  own.offers.filter((offer) => offer.waiting_for.includes(me.seat));

/** The offers that wait for someone else, or for the bank. @param {Phone} phone */
export const underWay = (phone) =>
  phone.own.offers
    .filter((offer) => !awaitingMe(phone).includes(offer))
    .map((offer) => offerCard(phone, offer));

/** Those to answer stay under the thumb, wherever the page has scrolled to. @param {Phone} phone */
export function toAnswer(phone) {
  const asked = awaitingMe(phone);
  const newest = asked.at(-1);
  newestChanged(newest?.id ?? 0, (before) => {
    if (!newest || newest.id < Number(before)) return;
    announce(t("Offer from {name}", { name: newest.proposer }));
    buzz();
  });
  if (!newest) return null;
  // A new key starts the guard again: a tap meant for what was here before must not accept this.
  const key = asked.map((offer) => offer.id).join();
  return h(
    ".dock",
    null,
    h(
      ".stack.guarded",
      { key },
      asked.map((offer) => offerCard(phone, offer)),
    ),
  );
}

/** The open offers that this player could take. @param {Phone} phone */
export function board(phone) {
  if (!phone.view.offer_board) return null;
  const takeable = phone.view.board.filter(({ trade, proposer }) => {
    const after = minus(spendable(phone), shareOf(trade.gives, ANYONE) ?? {});
    const involved = [proposer, ...partiesOf(trade)].some((who) => seatOf(who) === phone.me.seat);
    return !involved && Object.values(after).every((count) => count >= 0);
  });
  return h(
    "section.stack",
    null,
    h("h2", null, t("Open offers")),
    takeable.map((offer, place) =>
      h(
        ".card.stack.offer.guarded",
        { key: `${place} ${offer.id}` },
        tradeTable(offer.trade),
        answer(phone, offer, "bank.accept", t("Take this offer"), "primary"),
      ),
    ),
    !takeable.length &&
      h(
        "p.quiet",
        null,
        t("None that you can take. To post one, choose “Anyone” as your partner."),
      ),
  );
}

/** @param {Phone} phone @param {Offer} offer */
function offerCard(phone, offer) {
  const { seat } = phone.me;
  const asked = offer.waiting_for.includes(seat);
  const mine = offer.proposer.seat === seat;
  return h(
    "section.card.stack.offer",
    { key: offer.id, class: asked && "asked" },
    h("h2", null, asked ? t("Offer from {name}", { name: offer.proposer }) : progress(offer)),
    tradeTable(offer.trade, seat),
    h(
      ".choice",
      null,
      mine && answer(phone, offer, "bank.cancel", t("Cancel")),
      !mine &&
        shareOf(offer.trade.gives, seat) &&
        answer(phone, offer, "bank.decline", asked ? t("Decline") : t("Withdraw")),
      asked && answer(phone, offer, "bank.accept", t("Accept"), "primary"),
    ),
  );
}

/** @param {Offer} offer */
function progress({ place, waiting_for, trade }) {
  if (place) return t("Place {place} in the queue at the bank", { place });
  if (waiting_for.includes(ANYONE)) return t("On the board, for anyone to take");
  const names = partiesOf(trade).filter((who) => waiting_for.includes(seatOf(who)));
  return t("Waiting for {names}", { names });
}

/** @param {Phone} phone @param {Offer} offer @param {string} type @param {string} label @param {string} [look] */
const answer = (phone, { id }, type, label, look) =>
  h(
    "button",
    {
      class: look,
      disabled: phone.round.phase !== "running",
      onclick: () => phone.send(type, { offer: id }),
    },
    label,
  );
