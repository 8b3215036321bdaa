// Survival on the dashboard: the solver's verdict, every hand, and the feed.

/** @import {Dashboard, HandRow, Plan, Recap} from "./types.js" */
import { dashboardGame } from "../engine/game/dashboard.js";
import { card, stat, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { duration, number, person, say, t, tn } from "../survival/text.js";
import { coach, holdings, verdict } from "./dashboard/coach.js";
import { hintList, hintsToAll } from "./dashboard/hints.js";
import { moreSetup } from "./dashboard/more.js";
import { dropPhoneOptions, setup } from "./dashboard/setup.js";
import { beforeRemoval, prepareRemoval, seatTools } from "./phones/seat-tools.js";
import { pile } from "./pieces.js";
import { corrections, realChips, realChipsPanel } from "./real-chips/dashboard.js";
import { hintsInFull } from "./rulebooks/hints-in-full.js";
import { CLASSIC } from "./rulebooks/rulebook.js";
import { chosenRulebook } from "./rulebooks/saved.js";
import { rules, title } from "./rules.js";
import { defaults } from "./solver/planner.js";
import { tradeLine } from "./trades.js";

const HANDS_AT_FIRST = 100;

/** The round in which the facilitator has asked to see every hand. */
let allHandsIn = 0;

/** The same chips, in the same colours, for those who were there at the end. @param {Recap[]} played */
function again(played) {
  const last = played[played.length - 1];
  last.setup.deal = { ...last.setup.deal };
  last.setup.deal.chips ??= last.recap.chips;
  if (last.setup.real_chips) last.setup.players = last.recap.players;
  dropPhoneOptions(last.setup);
  return last;
}

/** @param {Plan} plan */
function variant({ setup }) {
  const [jokers, chosen] = [Boolean(setup.jokers), chosenRulebook(setup.rules)];
  const real_chips = setup.real_chips || undefined;
  if (chosen === CLASSIC) return jokers || real_chips ? { jokers, real_chips } : null;
  return chosen && { jokers, rules: { colours: chosen.colours, rules: chosen.rules }, real_chips };
}

/** @returns {[string, string][]} */
const botKinds = () => [
  ["lifelike", t("Play as people might")],
  ["optimal", t("Trade perfectly")],
  ["selfish", t("Keep their dominoes")],
  ["careless", t("Pick colours carelessly")],
];

/** @param {Recap} recap */
const summary = ({ recap: { survivors, players, exchanges } }) =>
  survivors === null
    ? t("The survivors have not been counted.")
    : [
        players
          ? tn("{count} of {players} survived.", "{count} of {players} survived.", survivors, {
              players,
            })
          : t("Everyone had left before the round ended."),
        tn("They made {count} bank trade.", "They made {count} bank trades.", exchanges),
      ].join(" ");

/** @param {number} count @param {number} people */
const practised = (count, people) =>
  count
    ? tn(
        "{count} of {people} has made a practice trade.",
        "{count} of {people} people have made a practice trade.",
        count,
        { people },
      )
    : t("Nobody has made a practice trade yet.");

/** @param {Dashboard} scene @param {import("./views.js").SharedView} shared */
function allTables(scene, { safe, hint }) {
  const { view, round, send } = scene;
  if (!send) return null;
  return [
    h(
      ".row.spread.overview",
      null,
      stat(`${number(safe)} / ${number(round.players)}`, t("are safe")),
      toggle(t("Show each table what it holds"), Boolean(view.counts), (shown) =>
        send("bank.show_counts", { shown }),
      ),
    ),
    hintList(t("Send a hint to every table"), scene, { sent: hint?.[1], allTables: true }),
  ];
}

/** @param {Dashboard} scene */
function play(scene) {
  const { view, round, hidden, send } = scene;
  if (view.real_chips) return [realChipsPanel(scene), !hidden && crib(view)];
  return [
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread.overview",
        null,
        stat(`${number(view.safe)} / ${number(round.players)}`, t("are safe")),
        stat(number(view.exchanges), tn("bank trade so far", "bank trades so far", view.exchanges)),
        view.queue_seconds > 0 && stat(number(view.queue_length), t("waiting at the bank")),
        !hidden && holdings(view),
        send &&
          toggle(
            round.table
              ? t("Show this table what it holds")
              : t("Show everyone what the group holds"),
            Boolean(view.counts),
            (shown) => send("bank.show_counts", { shown }),
          ),
      ),
      verdict(scene),
      !hidden && lastGrant(scene),
      hintsToAll(scene),
    ),
    send && waitingForYou(scene),
    !hidden && [h(".columns", null, coach(scene), feed(scene)), crib(view), hands(scene)],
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

/** @param {Dashboard} scene */
function hands(scene) {
  const { view, round } = scene;
  const rows = allHandsIn === round.number ? view.hands : view.hands.slice(0, HANDS_AT_FIRST);
  const showAll = () => {
    allHandsIn = round.number;
    // The button goes, so a keyboard carries on from the row that was above it.
    const last = document.querySelector(".hands > li:last-child > button");
    if (last instanceof HTMLElement) last.focus({ preventScroll: true });
  };
  return card(
    t("Hands"),
    h(
      "ul.plain.hands",
      null,
      rows.map((row) => hand(scene, row)),
    ),
    rows.length < view.hands.length && h("button", { onclick: showAll }, t("Show everyone")),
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

export const game = dashboardGame({
  title,
  help: { inPlay: "craft#when-to-stay-silent", afterwards: "craft#the-debrief" },
  setup: { defaults, form: setup, more: moreSetup, again, variant },
  play: { panel: play, allTables },
  seats: { tools: seatTools, beforeRemoval, prepareRemoval, practised, botKinds },
  result: { summary, corrections },
  realChips,
});
