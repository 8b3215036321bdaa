// For someone who is safe: a few of those who are not, each with the thing that would help them.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone} from "../types.js" */
/** @import {StillOut} from "../views.js" */
/** @import {Draft} from "./composer.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { lookUp } from "../../rooms/transport/look-up.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { isEmpty } from "../pieces.js";
import { canPay } from "../rulebooks/rulebook.js";
import { betweenPlayers } from "./between.js";
import { composer, spendable } from "./composer.js";
import { atTheBank } from "./exchange.js";
import { plainRule } from "./guidance.js";

// The list is asked for by the clock and not on each trade, and a larger room asks less often.
const SOONEST = 3000;
const PER_PLAYER = 30;

/** @typedef {{round?: number, chosen?: number, stale?: StillOut[]}} Helping `stale` is an earlier round's list. */
const helping = perSeat(() => /** @type {Helping} */ ({}));

/** @param {Phone} phone @returns {StillOut[]} */
function whoIsOut({ ask, me, own, round, elapsed }) {
  // Each seat has a beat of its own, so that a room does not ask all at once.
  const beat = Math.floor(
    elapsed / Math.max(SOONEST, round.players * PER_PLAYER) + me.seat * 0.618,
  );
  const version = `${round.number} ${own.notice?.seq} ${beat}`;
  const state = helping(me.seat);
  const isNew = state.round !== round.number;
  if (isNew) Object.assign(state, { round: round.number, chosen: undefined });
  /** @type {StillOut[] | undefined} */
  const answer = lookUp(ask, "whom_to_help", { chosen: state.chosen }, version);
  if (isNew) state.stale = answer;
  return (answer !== state.stale && answer) || [];
}

/** What this hand can do. It never suggests giving up an only domino. @param {Phone} phone @param {Who} who @returns {[string, Draft]} */
function wayToHelp(phone, who) {
  const [hand, plain] = [spendable(phone), plainRule(phone.view)];
  if ((hand.domino ?? 0) > 1)
    return [t("Give a domino"), betweenPlayers("give", { mine: { domino: 1 }, partner: who })];
  const forThem = plain && atTheBank(phone, plain.number, { recipient: who });
  if (forThem && canPay(hand, plain.rule.pays)) return [t("Buy them a domino"), forThem];
  if (!isEmpty({ ...hand, domino: 0, key: 0, crown: 0 }))
    return [t("Give chips"), betweenPlayers("give", { partner: who })];
  const draft = forThem ?? betweenPlayers("swap", { partner: who });
  const advice = t("Ask {name} what they hold, and find someone who has the rest.", { name: who });
  return [t("Ask what they need"), headed(draft, () => h("p", null, advice))];
}

/** @param {Draft} draft @param {(phone: Phone) => import("../../survival/dom.js").Child} heading @returns {Draft} */
const headed = (draft, heading) => (phone) => {
  const drawn = draft(phone);
  return { ...drawn, body: [heading(phone), drawn.body] };
};

/** The list may be seconds old, so the sheet says if its person has been helped meanwhile. @param {Phone} phone @param {Who} who @param {Draft} draft */
function start(phone, who, draft) {
  helping(phone.me.seat).chosen = who.seat;
  const warning = (/** @type {Phone} */ now) => {
    // A question that got no answer gives an empty list, which proves nothing.
    const out = now.own.safe ? whoIsOut(now) : [];
    const helped = out.length > 0 && out.every((each) => each.who.seat !== who.seat);
    const words = t("{name} no longer needs a domino.", { name: who });
    return helped && h("p.notice", { role: "status" }, words);
  };
  composer.open(phone, headed(draft, warning));
}

/** @param {Phone} phone */
export function stillOut(phone) {
  const people = phone.own.safe ? whoIsOut(phone) : [];
  if (!people.length) return null;
  const ties = {
    promised: t("Has your promise"),
    stepped_out: t("Gave up their place"),
    partner: t("Traded with you"),
    none: null,
  };
  const row = (/** @type {StillOut} */ { who, tie }) => {
    const [label, draft] = wayToHelp(phone, who);
    return h(
      "li",
      { key: who.seat },
      h(
        "button",
        { disabled: phone.round.phase !== "running", onclick: () => start(phone, who, draft) },
        person(who),
        " ",
        ties[tie] && h("small", null, ties[tie]),
        " ",
        h("strong", null, label),
      ),
    );
  };
  const title = h("h2", null, t("Still out in the storm"));
  return h("section.still-out", null, title, h("ul.plain", null, people.map(row)));
}
