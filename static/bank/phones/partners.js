// Finding a partner: those at hand first, then by seat number or name. A phone never holds a
// large room's roster.

/** @import {Found} from "../../rooms/views.js" */
/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Pieces} from "../types.js" */
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { LongList } from "../../survival/long-list.js";
import { t } from "../../survival/text.js";
import { pile } from "../pieces.js";
import { party, seatOf } from "../trades.js";
import { keypad, seatIn } from "./keypad.js";

const SEARCH_FROM = 8;
const KEYPAD_FROM = 13;
// As FOUND_SEATS in survival/rooms/seats/screens.py.
const FOUND_AT_ONCE = 60;

/** `stale` is the answer to an earlier search. @type {{text: string, asked: string, stale?: Found[]}} */
const search = { text: "", asked: "" };
const [aboveKeypad, alone] = [new LongList(6), new LongList(12)];

export function forgetSearch() {
  aboveKeypad.rewind();
  alone.rewind();
  search.text = "";
}

/** Those who have just turned to this player, or asked for anyone, and then recent partners. @param {Phone} phone */
function atHand({ own, view, me }) {
  const proposers = (/** @type {{proposer: Who}[]} */ offers) => offers.map((o) => o.proposer);
  return [
    ...proposers(own.offers).reverse(),
    ...(view.offer_board ? [null] : []),
    ...proposers(own.board ?? view.board ?? []).slice(0, 2),
    ...own.partners,
  ].filter((who) => who?.seat !== me.seat && !own.muted?.some(({ seat }) => seat === who?.seat));
}

/** @param {Phone} phone @param {string} text */
function look(phone, text) {
  const answer = phone.find(text);
  if (text !== search.asked) Object.assign(search, { asked: text, stale: answer });
  return { found: answer ?? [], loading: !answer || answer === search.stale };
}

/** While silos are apart, the list is one's own table, and a keypad would invite a crossing. @param {Phone} phone */
export const hasKeypad = ({ round, own }) => round.players >= KEYPAD_FROM && !own.apart;

/**
 * @param {Phone} phone
 * @param {(Who | null)[]} first Those to list before anyone else.
 * @param {(who: Who | null) => void} choose With null for "anyone".
 */
export function partnerList(phone, first, choose) {
  const { players, table } = phone.round;
  const silos = phone.seated && !table;
  const digits = seatIn(search.text);
  // Where one answer lists everyone, a number finds its name without waiting for the network.
  const known = digits && !silos && players <= FOUND_AT_ONCE + 1;
  const { found, loading } = look(phone, known ? "" : search.text);
  const familiar = search.text && !digits ? [] : [...first, ...atHand(phone)];
  const everyone = [...familiar, ...found.map(({ who }) => who)];
  const people = [...new Map(everyone.map((who) => [seatOf(who), who])).values()].filter(
    (who) => !digits || (who && String(who.seat).startsWith(digits)),
  );
  const exact = (/** @type {Who | null} */ who) => +(String(who?.seat) === digits);
  people.sort((a, b) => exact(b) - exact(a));
  const pick = (/** @type {Who | null} */ who) => {
    choose(who);
    forgetSearch();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const sure = digits ? people.length && exact(people[0]) : people.length === 1 && !loading;
    if (event.key !== "Enter" || event.isComposing || !sure) return;
    event.preventDefault();
    pick(people[0]);
  };
  const box = field(t("Find by name or seat"), search, "text", {
    type: "search",
    maxlength: 60,
    onkeydown,
  });
  const nobody =
    digits === String(phone.me.seat) ? t("That is your own seat.") : t("Nobody found.");
  const list = (hasKeypad(phone) ? aboveKeypad : alone).draw(
    "ul.plain",
    people,
    (who) => {
      const listing = found.find((each) => each.who.seat === seatOf(who))?.listing;
      const hand = /** @type {Pieces | null | undefined} */ (listing);
      const button = { class: exact(who) > 0 && "exact", onclick: () => pick(who) };
      return h(
        "li",
        { key: seatOf(who) },
        h("button", button, party(who, phone.me.seat), hand && pile(hand, 2)),
      );
    },
    h(
      "li.quiet",
      null,
      h("p", { role: "status" }, loading && !(known && found.length) ? t("Loading…") : nobody),
    ),
  );
  if (hasKeypad(phone)) return keypad(phone.me, search, box, list);
  return h(".stack.partners", null, (players >= SEARCH_FROM || silos) && box, list);
}
