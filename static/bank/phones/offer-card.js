// One offer: what it means for the reader, its grid, and how they can answer it.

/** @import {Who} from "../../survival/text.js" */
/** @import {Offer, Phone, Trade} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { spoken } from "../pieces.js";
import { ANYONE, isRequest, partiesOf, seatOf, shareOf, tradeTable } from "../trades.js";
import { betweenPlayers } from "./between.js";
import { composer } from "./composer.js";
import { atTheBank } from "./exchange.js";
import { queueWait } from "./guidance.js";
import { inWords, noteLine, promiseLine } from "./in-words.js";
import { meaning, promised } from "./meaning.js";

/** @param {Phone} phone @param {Offer} offer @param {string} condition @param {Trade} [trade] As the reader would make it. */
export const offerBody = (phone, offer, condition, trade = offer.trade) => [
  inWords(meaning(phone, trade), condition),
  promiseLine(promised(offer, phone.me.seat)),
  noteLine(phone, offer.note),
  tradeTable(trade, phone.me.seat, offer.proposer),
];

/** @param {Phone} phone @param {Offer} offer */
export function offerCard(phone, offer) {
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
    offerBody(phone, offer, asked ? t("If you accept:") : t("If this goes ahead:")),
    onItsWay(phone, offer) ||
      h(
        ".choice",
        null,
        mine && answer(phone, offer, "bank.cancel", t("Cancel")),
        !mine &&
          shareOf(offer.trade.gives, seat) &&
          answer(phone, offer, "bank.decline", asked ? t("Decline") : t("Withdraw")),
        asked && changeButton(phone, offer),
        asked && answer(phone, offer, "bank.accept", t("Accept"), "primary"),
      ),
  );
}

/** No sheet makes a trade between three or more without the bank. @param {Phone} phone @param {Offer} offer */
function changeButton(phone, offer) {
  const [{ trade }, { seat }] = [offer, phone.me];
  const [partner, ...more] = partiesOf(trade).filter((who) => seatOf(who) !== seat);
  if (!trade.rule && more.length) return null;
  const start = { mine: shareOf(trade.gives, seat), theirs: shareOf(trade.gets, seat), partner };
  const draft = () =>
    trade.rule ? atTheBank(phone, trade.rule, { trade }) : betweenPlayers("swap", start);
  const onclick = () => composer.open(phone, draft(), offer);
  const disabled = phone.round.phase !== "running";
  return h("button.change", { disabled, onclick }, t("Suggest a change"));
}

/** @param {Offer} offer @param {number} me */
export function asking({ trade, proposer: name, is_a_change }, me) {
  if (is_a_change) return t("{name} suggests a change", { name });
  if (!isRequest(trade, name.seat) || shareOf(trade.gets, me))
    return t("Offer from {name}", { name });
  return t("{name} asks you for {pieces}", {
    name,
    pieces: spoken(shareOf(trade.gives, me) ?? {}),
  });
}

/** One answer at a time: a second could only be refused, or undo the first. @param {Phone} phone @param {Offer} offer */
export function onItsWay({ outbox }, { id }) {
  const sent = outbox.commands.find(({ message }) => message.data.offer === id)?.message.type;
  const text = {
    "bank.accept": t("Sending your yes…"),
    "bank.decline": t("Sending your no…"),
    "bank.cancel": t("Cancelling…"),
  }[sent ?? ""];
  return text && h("button", { disabled: true }, text);
}

/** @param {Phone} phone @param {Who} name @param {boolean} muted */
export function muteButton({ send, round }, name, muted) {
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
export function answer(phone, { id, proposer: name }, type, label, look) {
  const about = {
    "bank.accept": t("Accept the offer from {name}.", { name }),
    "bank.decline": t("Say no to the offer from {name}.", { name }),
    "bank.cancel": t("Cancel your offer."),
  }[type];
  const onclick = () => phone.send(type, { offer: id }, { about });
  return h("button", { class: look, disabled: phone.round.phase !== "running", onclick }, label);
}
