// A gift, a request or a swap: the pieces that go each way, and a partner.

/** @import {Who} from "../../survival/text.js" */
/** @import {Piece, Pieces, Share} from "../types.js" */
/** @import {Draft} from "./composer.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { counted, each, isEmpty, kindsInHand, minus } from "../pieces.js";
import { kindsIn } from "../rulebooks/rulebook.js";
import { party } from "../trades.js";
import { spendable } from "./composer.js";
import { hasKeypad, partnerList } from "./partners.js";
import { tray } from "./tray.js";

/**
 * @param {"give" | "ask" | "swap"} kind
 * @param {{mine?: Pieces, theirs?: Pieces, partner?: Who | null}} [start] What is already chosen.
 * @returns {Draft}
 */
export function betweenPlayers(kind, start = {}) {
  const [title, whom] = {
    give: [t("Give"), t("To whom?")],
    ask: [t("Ask"), t("Whom do you ask?")],
    swap: [t("Swap"), t("With whom?")],
  }[kind];
  const chosen = { mine: each(start.mine), theirs: each(start.theirs), partner: start.partner };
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
    const what = [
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
    ];
    const who = [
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
    /** @param {Piece[]} forMe @param {Piece[]} forThem @returns {Share[]} */
    const shares = (forMe, forThem) =>
      [
        { who: phone.me, pieces: counted(forMe) },
        { who: partner ?? null, pieces: counted(forThem) },
      ].filter(({ pieces }) => !isEmpty(pieces));
    const trade = { rule: null, gives: shares(mine, theirs), gets: shares(theirs, mine) };
    // A keypad fills a small phone, so it comes first, and then makes way for the pieces.
    const seeking = hasKeypad(phone) && partner === undefined;
    const body = hasKeypad(phone) ? [who, what] : [what, who];
    const missing =
      trade.gives.length || seeking
        ? partner === undefined && t("Choose a person")
        : t("Choose pieces");
    // A gift needs nobody's yes, so its button must not call it a proposal.
    const direct = theirs.length ? kind === "ask" && title : t("Give");
    return { title, body, trade, missing, seeking, label: (partner && direct) || t("Propose") };
  };
}
