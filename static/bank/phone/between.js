// A gift or a swap: pieces, a partner, and for a swap, the pieces that come back.

/** @import {Who} from "../../survival/text.js" */
/** @import {Piece, Share} from "../types.js" */
/** @import {Draft} from "./composer.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { counted, each, kindsIn, minus } from "../pieces.js";
import { party } from "../trades.js";
import { spendable } from "./composer.js";
import { partnerList } from "./partners.js";
import { tray } from "./tray.js";

/** @param {boolean} swap @returns {Draft} */
export function betweenPlayers(swap) {
  /** @type {{mine: Piece[], theirs: Piece[], partner?: Who | null}} */
  const chosen = { mine: [], theirs: [] };
  /** @param {Who | null | undefined} who */
  const choose = (who) => {
    chosen.partner = who;
  };

  return (phone) => {
    const { mine, theirs, partner } = chosen;
    const left = minus(spendable(phone), counted(mine));
    const body = [
      h("h3", null, t("You give")),
      tray(
        [...new Set([...each(spendable(phone)), ...mine])],
        mine,
        (name) => (left[name] ?? 0) > 0,
      ),
      swap && [h("h3", null, t("You get")), tray(kindsIn(phone.view.jokers), theirs, () => true)],
      h("h3", null, swap ? t("With whom?") : t("To whom?")),
      partner === undefined
        ? partnerList(phone, [], choose)
        : h(
            "button.chosen",
            { onclick: () => choose(undefined) },
            party(partner),
            h("span.quiet", null, t("Change")),
          ),
    ];
    const title = swap ? t("Swap") : t("Give");
    if (!(swap ? theirs : mine).length)
      return { title, body, trade: null, label: t("Choose pieces") };
    if (partner === undefined) return { title, body, trade: null, label: t("Choose a person") };
    /** @param {Piece[]} forMe @param {Piece[]} forThem @returns {Share[]} */
    const shares = (forMe, forThem) => [
      { who: phone.me, pieces: counted(forMe) },
      { who: partner, pieces: counted(forThem) },
    ];
    const trade = { rule: null, gives: shares(mine, theirs), gets: shares(theirs, mine) };
    return { title, body, trade, label: swap || !partner ? t("Propose") : t("Give") };
  };
}
