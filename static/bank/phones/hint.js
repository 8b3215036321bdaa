// The facilitator's latest hint, to this player or to all.

/** @import {Phone} from "../types.js" */
import { perSeat, seatPreference } from "../../rooms/seats/per-seat.js";
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { hintBody, partiesOf, shareOf, tradeTable } from "../trades.js";
import { alreadyOpen, propose } from "./composer.js";
import { inWords } from "./in-words.js";
import { meaning } from "./meaning.js";

const hintChanged = perSeat(onChange);
const hintsRead = seatPreference("hint read", 0);

/** @param {Phone} phone */
export function hint(phone) {
  const { own, view, me } = phone;
  const latest = (own.hint?.seq ?? 0) > (view.hint?.seq ?? 0) ? own.hint : view.hint;
  const hintRead = hintsRead(me.seat);
  hintChanged(me.seat)(latest?.seq, () => {
    if (!latest || latest.seq <= hintRead.value) return;
    announce(say(latest.text));
    buzz();
  });
  if (!latest || latest.seq <= hintRead.value) return null;
  const { trade } = latest;
  const involved = trade && partiesOf(trade).some((who) => who?.seat === me.seat);
  const read = () => {
    hintRead.value = latest.seq;
  };
  return h(
    ".notice.stack",
    null,
    hintBody({ ...latest, trade: null }, view),
    involved && inWords(meaning(phone, trade), t("If this goes ahead:")),
    trade && tradeTable(trade, me.seat),
    h(
      ".choice",
      null,
      h("button", { onclick: read }, t("Got it")),
      trade &&
        shareOf(trade.gives, me.seat) &&
        !alreadyOpen(phone, trade) &&
        h(
          "button.primary",
          { onclick: async () => (await propose(phone, trade)) && read() },
          t("Propose"),
        ),
    ),
  );
}
