// Survival on the dashboard: the solver's verdict, every hand, and the feed.

/** @import {Plan, Recap} from "../rooms/types.js" */
/** @import {Dashboard, HandRow} from "./types.js" */
import { card, stat, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { duration, number, person, say, t } from "../survival/text.js";
import { hintsInFull } from "./crib.js";
import { coach, hintButtons, hintsToAll, verdict } from "./dashboard/coach.js";
import { pile, tally } from "./pieces.js";
import * as realChips from "./real-chips/dashboard.js";
import { CLASSIC, kindsIn } from "./rulebook.js";
import { rules } from "./rules.js";
import { chosenRulebook } from "./shelf.js";
import { tradeLine } from "./trades.js";

export { beforeRemoval, prepareRemoval, seatTools } from "./dashboard/seat.js";
export { setup } from "./dashboard/setup.js";
export { defaults } from "./planner.js";
export { afterwards, beforehand, headcount, outstanding } from "./real-chips/dashboard.js";
export { title } from "./rules.js";

/** The same chips, in the same colours. @param {Recap[]} played */
export function again(played) {
  const last = played[played.length - 1];
  last.setup.deal = { ...last.setup.deal };
  last.setup.deal.chips ??= last.recap.chips;
  return last;
}

/** @param {Plan} plan */
export function variant({ setup }) {
  const [jokers, chosen] = [Boolean(setup.jokers), chosenRulebook(setup.rules)];
  const real_chips = setup.real_chips || undefined;
  if (chosen === CLASSIC) return jokers || real_chips ? { jokers, real_chips } : null;
  return chosen && { jokers, rules: { colours: chosen.colours, rules: chosen.rules }, real_chips };
}

/** @returns {[string, string][]} */
export const botKinds = () => [
  ["optimal", t("Trade perfectly")],
  ["selfish", t("Keep their dominoes")],
  ["careless", t("Pick colours carelessly")],
];

/** @param {Omit<Recap, "recap"> & {recap: import("./views.js").Recap}} recap */
export const summary = ({ recap: { survivors, players, exchanges } }) =>
  survivors === null
    ? t("The survivors have not been counted.")
    : t("{survivors} of {players} survived. Bank exchanges: {exchanges}.", {
        survivors,
        players,
        exchanges,
      });

/** @param {Dashboard} scene @param {import("./views.js").SharedView} shared */
export function allTables({ view, round, send }, { safe, hint }) {
  if (!send) return null;
  return [
    h(
      ".row.spread.overview",
      null,
      stat(`${number(safe)} / ${number(round.players)}`, t("are safe")),
      toggle(t("Show each table its pooled counts"), Boolean(view.counts), (shown) =>
        send("bank.show_counts", { shown }),
      ),
    ),
    hintButtons(t("Hint to every table, from gentle to exact"), send, view, hint?.[1]),
  ];
}

/** @param {Dashboard} scene */
export function play(scene) {
  const { view, round, hidden, send } = scene;
  if (view.real_chips) return [realChips.play(scene), !hidden && crib(view)];
  return [
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread.overview",
        null,
        stat(`${number(view.safe)} / ${number(round.players)}`, t("are safe")),
        stat(number(view.exchanges), t("bank exchanges")),
        view.queue_seconds > 0 && stat(number(view.queue_length), t("in the queue")),
        !hidden && tally(view.pool, kindsIn(view)),
        send &&
          toggle(
            round.table
              ? t("Show this table its pooled counts")
              : t("Show everyone the pooled counts"),
            Boolean(view.counts),
            (shown) => send("bank.show_counts", { shown }),
          ),
      ),
      hidden ? h("p.quiet", null, t("Hands and answers are hidden.")) : verdict(scene),
      hidden ? hintsToAll(scene) : lastGrant(scene),
    ),
    send && waitingForYou(scene),
    !hidden && [
      h(".columns", null, coach(scene), feed(scene)),
      crib(view),
      card(
        t("Hands"),
        h(
          "ul.plain.hands",
          null,
          view.hands.map((row) => hand(scene, row)),
        ),
      ),
    ],
  ];
}

/** @param {Dashboard["view"]} view */
const crib = (view) =>
  view.crib &&
  h(
    "details.card",
    null,
    h("summary", null, t("{title}: its rules and hints", { title: say(view.crib.title) })),
    h(".stack", null, rules(view)[1], hintsInFull(view.crib.hints.map(say))),
  );

/** @param {Dashboard} scene */
const lastGrant = ({ view: { last_grant: grant } }) =>
  grant?.trade.gets.map(({ who: name, pieces }) =>
    h(
      "p.row",
      { role: "status" },
      t("At {time}, {name} was given:", { time: duration(grant.elapsed), name }),
      pile(pieces),
    ),
  );

/** A seat with no phone, or a dead one, cannot see that it has an offer to answer. @param {Dashboard} scene */
function waitingForYou({ view, roster }) {
  const asked = new Set(view.offers.flatMap((offer) => offer.waiting_for));
  return roster
    .filter((row) => (row.hosted || !row.connected) && !row.bot && asked.has(row.seat))
    .map((name) =>
      h(
        "p.notice.row.spread",
        { key: name.seat },
        t("An offer is waiting for {name}.", { name }),
        h("a.button", { href: `seats/${name.seat}/`, target: "_blank" }, t("Act for them")),
      ),
    );
}

/** @param {Dashboard} scene @param {HandRow} row */
function hand({ roster, openSeat }, { seat, hand: pieces, away }) {
  const inside = [
    person(roster[seat - 1]),
    away && h("span.tag.bad", null, t("removed")),
    pile(pieces, 2),
  ];
  return h(
    "li",
    { key: seat, class: pieces.domino && !away && "safe" },
    openSeat ? h("button", { onclick: () => openSeat(seat) }, inside) : h("div", null, inside),
  );
}

/** @param {Dashboard} scene */
const feed = ({ view }) =>
  card(
    t("Latest trades"),
    view.feed.length
      ? h(
          "ol.plain.feed.scrolls",
          { tabindex: 0, "aria-label": t("Latest trades") },
          view.feed.map(({ seq, elapsed, trade }) =>
            h("li", { key: seq }, h("span.quiet", null, duration(elapsed)), tradeLine(trade)),
          ),
        )
      : h("p.quiet", null, t("None yet.")),
  );
