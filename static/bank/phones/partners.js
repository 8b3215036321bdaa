// Finding a partner by seat number or name, recent ones first. A phone never holds the roster.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Pieces} from "../types.js" */
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { pile } from "../pieces.js";
import { party, seatOf } from "../trades.js";

const SEARCH_FROM = 8;

const search = { text: "" };

export function forgetSearch() {
  search.text = "";
}

/**
 * @param {Phone} phone
 * @param {(Who | null)[]} first Those to list before anyone else.
 * @param {(who: Who | null) => void} choose With null for "anyone".
 */
export function partnerList(phone, first, choose) {
  const answer = phone.find(search.text);
  const found = answer ?? [];
  const familiar = search.text
    ? []
    : [...first, ...(phone.view.offer_board ? [null] : []), ...phone.own.partners];
  const people = new Map(
    [...familiar, ...found.map(({ who }) => who)].map((who) => [seatOf(who), who]),
  );
  const pick = (/** @type {Who | null} */ who) => () => {
    choose(who);
    if (search.text) forgetSearch();
  };
  return h(
    ".stack.partners",
    null,
    (phone.round.players >= SEARCH_FROM || (phone.seated && !phone.round.table)) &&
      field(t("Find by name or seat"), search, "text", { type: "search", maxlength: 60 }),
    h(
      "ul.plain",
      null,
      [...people].map(([seat, who]) => {
        const listing = found.find((each) => each.who.seat === seat)?.listing;
        const hand = /** @type {Pieces | null | undefined} */ (listing);
        return h(
          "li",
          { key: seat },
          h("button", { onclick: pick(who) }, party(who, phone.me.seat), hand && pile(hand, 2)),
        );
      }),
    ),
    !people.size && h("p.quiet", { role: "status" }, answer ? t("Nobody found.") : t("Loading…")),
  );
}
