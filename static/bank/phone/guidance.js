// The next useful thing for a player to do, given what they hold and what is under way.

/** @import {Phone} from "../types.js" */
import { duration, t } from "../../survival/text.js";
import { isEmpty } from "../pieces.js";
import { canPay, rulebookOf } from "../rulebook.js";
import { ANYONE } from "../trades.js";

/** @param {Phone} phone */
export function nextStep({ own, me, round, view }) {
  const waitingFor = own.offers.flatMap((offer) => offer.waiting_for);
  if (round.phase === "paused") return t("Nobody can trade until the round goes on.");
  if (waitingFor.includes(me.seat)) return t("An offer is waiting for your answer.");
  if (own.offers.some((offer) => offer.place)) return t("Wait for the bank to serve you.");
  if (waitingFor.some((seat) => seat !== ANYONE))
    return t("Ask the others to accept on their phones.");
  if (waitingFor.length) return t("Your offer is on the board. Tell the others about it.");
  // Only a rule that takes no domino is pointed out. The others are for the group to discover.
  const rule =
    1 +
    rulebookOf(view).rules.findIndex(
      ({ pays, gets }) => gets.domino && !pays.domino && canPay(own.hand, pays),
    );
  if (rule) {
    return own.safe
      ? t("You can pay for another domino. Tap Rule {rule} to get one for someone else.", { rule })
      : t("You have all that Rule {rule} needs. Tap Rule {rule} to get your domino.", { rule });
  }
  if (own.safe) return t("The group wins only if everyone is safe. Who can you help?");
  if (isEmpty(own.hand)) return t("You need a domino. Talk to the others.");
  if (view.rules)
    return t("You need a domino. Choose a rule, and find people with the pieces that you lack.");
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
