// Knock 'm Down on the dashboard. It may be on a shared screen, so boards show only when asked for.

/** @import {Dashboard, Recap} from "./types.js" */
import { dashboardGame } from "../engine/game/dashboard.js";
import { card, sheet, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { person, t, tn } from "../survival/text.js";
import { boardPicture, leftOf } from "./board.js";
import { miniature } from "./miniature.js";
import { oddsMenu } from "./odds.js";
import { leftOut, placing } from "./play/dashboard/placing.js";
import { pace, rolling } from "./play/dashboard/rolling.js";
import { again, moreSetup, setup, variant } from "./play/dashboard/setup.js";
import { corrections } from "./play/dashboard/throws.js";
import { title } from "./rules.js";
import { defaults, optimumOf } from "./solver/planner.js";
import { positionText } from "./standings.js";

const AT_FIRST = 60;

/** The rounds for which these were asked, so that every new round starts hidden. */
const asked = { answers: 0, everyone: 0 };

/** @param {Recap} recap */
const summary = ({ recap: { winning_roll: roll, cleared, boards } }) =>
  roll
    ? [
        t("The first board cleared on roll {roll}.", { roll }),
        tn(
          "In all, {count} board of {boards} cleared.",
          "In all, {count} boards of {boards} cleared.",
          cleared,
          { boards },
        ),
      ].join(" ")
    : t("The round ended before any board cleared.");

/** @param {number} count @param {number} people */
const practised = (count, people) =>
  count
    ? tn(
        "{count} of {people} has tried the practice board.",
        "{count} of {people} people have tried the practice board.",
        count,
        { people },
      )
    : t("Nobody has tried the practice board yet.");

/** @param {Dashboard} scene */
function tooLate({ view }) {
  if (view.placing) return null;
  return view.rolls
    ? t("The rolls have begun, so they can play in the next round.")
    : t("Placing has closed. Reopen it to deal them in.");
}

/** @param {Dashboard} scene @param {import("./types.js").PublicView | undefined} shared */
function nextMove({ view }, shared) {
  if (view.placing) {
    const label = t("Close placing");
    return (shared ?? view).boards ? { label, type: "knockmdown.close_placing" } : null;
  }
  if (view.pace === 0) return null;
  return view.pace
    ? { label: t("Roll to the end"), type: "knockmdown.roll_to_the_end" }
    : {
        label: t("Roll automatically"),
        type: "knockmdown.roll_every",
        data: { seconds: pace.value },
      };
}

/** A replay has nobody to ask. @param {Dashboard} scene */
const revealed = ({ hidden, send, round }) => !hidden && (!send || asked.answers === round.number);

/**
 * Placing and the rolls, which all tables share.
 * @param {Dashboard} scene @param {import("./types.js").PublicView} shared
 */
function allTables(scene, { boards, cleared }) {
  const all = { ...scene, view: { ...scene.view, boards, cleared, unplaced: [] } };
  const { send } = scene;
  return [
    all.view.placing ? placing(all) : [leftOut(all), rolling(all)],
    send && oddsSwitch(scene, send),
  ];
}

/** @param {Dashboard} scene @param {NonNullable<Dashboard["send"]>} send */
const oddsSwitch = ({ view: { dice } }, send) => [
  toggle(t("Show everyone the odds"), Boolean(dice.chances), (shown) =>
    send("knockmdown.show_odds", { shown }),
  ),
  oddsMenu(dice, dice.odds_as, (odds_as) => send("knockmdown.show_odds", { odds_as })),
];

/** Whether the reveal waits to be confirmed. */
let revealing = false;

/** @param {import("../rooms/types.js").Send} send */
function holding(send) {
  const ask = (/** @type {boolean} */ open) => () => {
    revealing = open;
  };
  const reveal = () => {
    revealing = false;
    return send("knockmdown.reveal", {}, { about: t("Reveal the best board.") });
  };
  return h(
    "section.notice.row",
    { key: "holding" },
    h("p.grow", null, t("The best board is held back. No phone or shared screen has it.")),
    h("button", { onclick: ask(true) }, t("Reveal the best board…")),
    revealing &&
      sheet(
        t("Reveal the best board?"),
        ask(false),
        h(
          "p",
          null,
          t("Everyone sees it, and how their own boards compare. This cannot be undone."),
        ),
        h("button.primary", { onclick: reveal }, t("Reveal it")),
      ),
  );
}

/** @param {Dashboard} scene */
function play(scene) {
  // One table's panel has no buttons for what would happen at all of them.
  const own = scene.round.table ? { ...scene, send: undefined } : scene;
  const { view, send } = scene;
  const game = { weights: view.weights.join(";"), tokens: view.tokens };
  const named = { dice: view.dice.name, tokens: view.tokens };
  return [
    h(
      "section.card.stack",
      null,
      view.placing ? placing(own) : [leftOut(own), rolling(own)],
      send && switches(scene, send),
    ),
    send &&
      revealed(scene) &&
      card(t("The best board"), optimumOf(view.dice.kind === "spinner" ? game : named)),
    view.boards > 0 && (!view.placing || revealed(scene)) && standings(scene),
  ];
}

/** @param {Dashboard} scene @param {NonNullable<Dashboard["send"]>} send */
const switches = (scene, send) =>
  h(
    ".row.race-switches",
    null,
    !scene.round.table && oddsSwitch(scene, send),
    !scene.hidden &&
      toggle(t("Show me their boards and the best board"), revealed(scene), (shown) => {
        asked.answers = shown ? scene.round.number : 0;
      }),
  );

/** @param {Dashboard} scene */
function standings(scene) {
  const { view, round, roster, openSeat } = scene;
  const rows = asked.everyone === round.number ? view.standings : view.standings.slice(0, AT_FIRST);
  const showAll = () => {
    asked.everyone = round.number;
  };
  const row = (/** @type {typeof rows[0]} */ standing) => {
    const { seat, place, roll } = standing;
    const board = view.allocations[seat];
    const inside = [
      h(
        "span",
        null,
        view.rolls > 0 && h("b", null, `${place}.`),
        person(roster[seat - 1]),
        !view.placing && h("span.quiet", null, positionText(standing)),
      ),
      revealed(scene) && miniature(leftOf(board, view.hits), board),
    ];
    return h(
      "li",
      { key: seat, class: roll && "home" },
      openSeat ? h("button", { onclick: () => openSeat(seat) }, inside) : h("div", null, inside),
    );
  };
  return card(
    view.placing ? t("Boards") : t("The race"),
    h("ol.plain.runners", null, rows.map(row)),
    rows.length < view.boards && h("button", { onclick: showAll }, t("Show everyone")),
  );
}

/** @param {Dashboard} scene @param {number} seat */
function seatTools(scene, seat) {
  const values = scene.view.allocations[seat];
  if (!values) return h("p", null, t("They have not locked in a board."));
  if (!revealed(scene)) return h("p", null, t("They have locked in a board."));
  const solid = { label: t("Their board"), values };
  return boardPicture({ labels: scene.view.dice.labels, solid, tokens: true, plain: true });
}

/** @param {Dashboard} scene @param {number} seat */
function beforeRemoval({ view, round }, seat) {
  const racing = view.standings.filter(({ roll }) => !roll);
  if (!view.placing && racing.length === 1 && racing[0].seat === seat) {
    return h(
      "p.notice",
      null,
      round.table
        ? t("This ends the game at their table. That cannot be undone.")
        : t("Theirs is the last board in the race, so this ends the round. That cannot be undone."),
    );
  }
  const effect = t("Their board leaves the race. If they return, it catches up with every roll.");
  return view.allocations[seat] && h("p", null, effect);
}

export const game = dashboardGame({
  title,
  help: { inPlay: "troubles#the-game", afterwards: "games#the-best-board" },
  setup: { defaults, form: setup, more: moreSetup, again, variant },
  play: { panel: play, allTables, nextMove },
  seats: { tools: seatTools, beforeRemoval, tooLate, practised },
  result: { summary, corrections, holding },
});
