// Offers on a phone: those to answer, those that wait for others, and the open board.

/** @import {Who} from "../../survival/text.js" */
/** @import {Offer, Phone} from "../types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { jokersToPay, pile, spoken } from "../pieces.js";
import { ANYONE, isRequest, partiesOf, seatOf, shareOf, tradeTable } from "../trades.js";
import { spendable } from "./composer.js";
import { queueWait } from "./guidance.js";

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
    announce(asking(newest, phone.me.seat));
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
        tradeTable(offer.trade, undefined, offer.proposer),
        jokersFor(offer) > 0 && h("p.quiet", null, t("You would pay with a joker.")),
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

/** @param {Phone} phone @param {Offer} offer */
function offerCard(phone, offer) {
  const { seat } = phone.me;
  const asked = offer.waiting_for.includes(seat);
  const mine = offer.proposer.seat === seat;
  const wait = offer.served_at !== null && queueWait(phone, offer.served_at);
  return h(
    "section.card.stack.offer",
    { key: offer.id, class: asked && "asked" },
    h(
      ".offer-head",
      null,
      h("h2", null, asked ? asking(offer, seat) : progress(offer)),
      asked && muteButton(phone, offer.proposer, true),
    ),
    wait && h("p", { class: wait.late ? "notice bad" : "quiet" }, wait.text),
    asked && isRequest(offer.trade, offer.proposer.seat) && partiesOf(offer.trade).length === 2
      ? pile(shareOf(offer.trade.gives, seat) ?? {})
      : tradeTable(offer.trade, seat, offer.proposer),
    onItsWay(phone, offer) ||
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

/** @param {Offer} offer @param {number} me */
function asking({ trade, proposer: name }, me) {
  if (!isRequest(trade, name.seat) || shareOf(trade.gets, me))
    return t("Offer from {name}", { name });
  return t("{name} asks you for {pieces}", {
    name,
    pieces: spoken(shareOf(trade.gives, me) ?? {}),
  });
}

/** One answer at a time: a second could only be refused, or undo the first. @param {Phone} phone @param {Offer} offer */
function onItsWay({ outbox }, { id }) {
  const sent = outbox.commands.find(({ message }) => message.data.offer === id)?.message.type;
  const text = {
    "bank.accept": t("Sending your yes…"),
    "bank.decline": t("Sending your no…"),
    "bank.cancel": t("Cancelling…"),
  }[sent ?? ""];
  return text && h("button", { disabled: true }, text);
}

/** @param {Phone} phone @param {Who} name @param {boolean} muted */
function muteButton({ send, round }, name, muted) {
  const [label, about] = muted
    ? [t("Mute"), t("Mute {name}", { name })]
    : [t("Unmute"), t("Unmute {name}", { name })];
  const done = muted ? t("You are not taking offers from {name}.", { name }) : undefined;
  const onclick = () => send("bank.mute", { seat: name.seat, muted }, { about: `${about}.`, done });
  const props = { "aria-label": about, disabled: round.phase !== "running", onclick };
  return h("button.mute", props, label);
}

/** @param {Offer} offer */
function progress({ place, waiting_for, trade }) {
  if (place) return t("You are number {place} in the queue at the bank", { place });
  if (waiting_for.includes(ANYONE)) return t("Waiting for anyone to take your offer");
  const names = partiesOf(trade).filter((who) => waiting_for.includes(seatOf(who)));
  return t("Waiting for {names}", { names });
}

/** @param {Phone} phone @param {Offer} offer @param {string} type @param {string} label @param {string} [look] */
function answer(phone, { id, proposer: name }, type, label, look) {
  const about = {
    "bank.accept": t("Accept the offer from {name}.", { name }),
    "bank.decline": t("Say no to the offer from {name}.", { name }),
    "bank.cancel": t("Cancel your offer."),
  }[type];
  const onclick = () => phone.send(type, { offer: id }, { about });
  return h("button", { class: look, disabled: phone.round.phase !== "running", onclick }, label);
}
