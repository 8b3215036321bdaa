// A gift, a request or a swap: the pieces that go each way, and a partner.

/** @import {Who} from "../../survival/text.js" */
/** @import {Piece, Share} from "../types.js" */
/** @import {Draft} from "./composer.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { counted, isEmpty, kindsInHand, minus } from "../pieces.js";
import { kindsIn } from "../rulebooks/rulebook.js";
import { party } from "../trades.js";
import { spendable } from "./composer.js";
import { partnerList } from "./partners.js";
import { tray } from "./tray.js";

/** @param {"give" | "ask" | "swap"} kind @returns {Draft} */
export function betweenPlayers(kind) {
  const [title, whom] = {
    give: [t("Give"), t("To whom?")],
    ask: [t("Ask"), t("Whom do you ask?")],
    swap: [t("Swap"), t("With whom?")],
  }[kind];
  /** @type {{mine: Piece[], theirs: Piece[], partner?: Who | null}} */
  const chosen = { mine: [], theirs: [] };
  /** @param {Who | null | undefined} who */
  const choose = (who) => {
    chosen.partner = who;
  };

  return (phone) => {
    const { mine, theirs, partner } = chosen;
    const left = minus(spendable(phone), counted(mine));
    const inHand = kindsInHand({ ...spendable(phone), ...counted(mine) });
    const noneFree = isEmpty(phone.own.hand)
      ? t("Your hand is empty.")
      : t("All your pieces are waiting in the queue at the bank.");
    const body = [
      kind !== "ask" && [
        h("h3", null, t("You give")),
        inHand.length
          ? tray(inHand, mine, (name) => (left[name] ?? 0) > 0)
          : h("p.quiet", null, noneFree),
      ],
      kind !== "give" && [
        h("h3", null, kind === "ask" ? t("You ask for") : t("You get")),
        tray(kindsIn(phone.view), theirs, () => true),
      ],
      h("h3", null, whom),
      partner === undefined
        ? partnerList(phone, [], choose)
        : h(
            "button.chosen",
            { onclick: () => choose(undefined) },
            party(partner),
            h("span.quiet", null, t("Change")),
          ),
    ];
    if (!(kind === "give" ? mine : theirs).length)
      return { title, body, trade: null, label: t("Choose pieces") };
    if (partner === undefined) return { title, body, trade: null, label: t("Choose a person") };
    /** @param {Piece[]} forMe @param {Piece[]} forThem @returns {Share[]} */
    const shares = (forMe, forThem) => [
      { who: phone.me, pieces: counted(forMe) },
      { who: partner, pieces: counted(forThem) },
    ];
    const trade = { rule: null, gives: shares(mine, theirs), gets: shares(theirs, mine) };
    return { title, body, trade, label: kind === "swap" || !partner ? t("Propose") : title };
  };
}
