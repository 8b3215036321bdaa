// The next useful thing for a player to do, given what they hold and what is under way.

/** @import {Phone} from "../types.js" */
import { duration, t } from "../../survival/text.js";
import { isEmpty, jokersToPay } from "../pieces.js";
import { ANYONE } from "../trades.js";

const ONE_OF_EACH = { red: 1, blue: 1, yellow: 1 };

/** @param {Phone} phone */
export function nextStep({ own, me, round }) {
  const waitingFor = own.offers.flatMap((offer) => offer.waiting_for);
  if (round.phase === "paused") return t("Nobody can trade until the round goes on.");
  if (waitingFor.includes(me.seat)) return t("An offer is waiting for your answer.");
  if (own.offers.some((offer) => offer.place)) return t("Wait for the bank to serve you.");
  if (waitingFor.some((seat) => seat !== ANYONE))
    return t("Ask the others to accept on their phones.");
  if (waitingFor.length) return t("Your offer is on the board. Tell the others about it.");
  if (jokersToPay(own.hand, ONE_OF_EACH) < Infinity) {
    return own.safe
      ? t("You can pay for another domino. Tap Rule 1 to get one for someone else.")
      : t("You have all that Rule 1 needs. Tap Rule 1 to get your domino.");
  }
  if (own.safe) return t("The group wins only if everyone is safe. Who can you help?");
  if (isEmpty(own.hand)) return t("You need a domino. Talk to the others.");
  return t("You need a domino. Find people with the colours that you lack, then tap Rule 1.");
}

/** How long the bank will take, or that it will be too late. @param {Phone} phone @param {number} servedAt */
export function queueWait({ round, elapsed }, servedAt) {
  const late = servedAt > (round.clock.limit ?? Infinity);
  const time = duration(servedAt - elapsed + 999);
  const text = late
    ? t("The bank needs {time} to get to this, and the round ends before then.", { time })
    : t("The bank will get to this in {time}.", { time });
  return { text, late };
}
