// The green card at the top of a phone: whether you are safe, and what you hold.

/** @import {Phone} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { isEmpty, pile } from "../pieces.js";

/** @param {Phone} phone @param {string} advice */
export function ownHand({ own, view, round }, advice) {
  const [safe, unsafe] =
    round.phase === "ended"
      ? [t("You survived"), t("You did not survive")]
      : [t("Safe"), t("Not safe")];
  const queued = round.phase !== "ended" && !isEmpty(own.at_the_bank);
  return h(
    "section.felt.stack.own-hand",
    null,
    h(
      ".row.spread",
      null,
      h("h2.status", { class: own.safe && "safe" }, own.safe ? safe : unsafe),
      h("span", null, t("{safe} of {players} safe", { safe: view.safe, players: round.players })),
    ),
    h(".hand", null, isEmpty(own.hand) ? t("Your hand is empty.") : pile(own.hand)),
    queued && h("p.row.queued", null, t("These are waiting at the bank:"), pile(own.at_the_bank)),
    h("p.centred", null, advice),
  );
}
