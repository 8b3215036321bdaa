// The green card at the top of a phone: whether you are safe, and what you hold.

/** @import {Phone} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { isEmpty, pile } from "../pieces.js";

/** @param {Phone} phone @param {string} advice */
export function ownHand({ own, view, round }, advice) {
  const ended = round.phase === "ended";
  const queued = !ended && !isEmpty(own.at_the_bank);
  const look = own.safe ? "safe" : ended && own.stepped_out && "honoured";
  return h(
    "section.felt.stack.own-hand",
    null,
    h(
      ".row.spread",
      null,
      h("h2.status", { class: look }, ended ? outcome(own) : own.safe ? t("Safe") : t("Not safe")),
      h("span", null, t("{safe} of {players} safe", { safe: view.safe, players: round.players })),
    ),
    !(ended && isEmpty(own.hand)) &&
      h(".hand", null, isEmpty(own.hand) ? t("Your hand is empty.") : pile(own.hand)),
    queued && h("p.row.queued", null, t("These are waiting at the bank:"), pile(own.at_the_bank)),
    h("p.centred", null, !ended && [h("strong", null, whereabouts(own)), " "], advice),
  );
}

/** @param {Phone["own"]} own */
function whereabouts({ safe, stepped_out }) {
  if (safe) return t("You are in the shelter.");
  return stepped_out ? t("You stepped out for the others.") : t("You are out in the storm.");
}

/** @param {Phone["own"]} own */
function outcome({ safe, stepped_out }) {
  if (safe) return t("You survived");
  return stepped_out ? t("You gave up your place") : t("Still outside");
}
