// Choosing the next round, and showing its rules to the room.

/** @import {FacilitatorView} from "../../../rooms/views.js" */
/** @import {Plan} from "../../game/plans.js" */
import { lookOf, passOverDebrief } from "../../../rooms/dashboard/next-action.js";
import { readySeats, send } from "../../../rooms/dashboard/shared.js";
import { hidden } from "../../../rooms/hiding.js";
import { choice } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { duration, t, tn } from "../../../survival/text.js";
import { hasOverlay } from "../../../workshops/slides/on-show.js";
import { games } from "../../game/dashboard.js";
import { more } from "../more-setup.js";
import { afterARound, chooseGame, nextGame, planFor } from "./plans.js";
import { countIn, countInSwitch, start, tryWithBots } from "./starting.js";

/** The rules that this form described when it was last drawn. @type {string | undefined} */
let described;

/** @param {FacilitatorView} room */
export function nextRound(room) {
  const game = nextGame(room);
  const plan = planFor(room, game);
  const counted = games[game].realChips.headcount(plan);
  const players = counted ?? readySeats(room).length;
  const tables = counted ? [] : room.seating.map(({ size }) => size).filter(Boolean);
  const played = room.recaps.filter((recap) => recap.game === game);
  const planning = { players, tables, plan, played, hidden: hidden.value };
  const counting = { form: countInSwitch(), changes: [!countIn.value && t("No countdown")] };
  const gameChoice = choice(
    t("Game"),
    page.games.map((/** @type {string} */ name) => [name, games[name].title()]),
    game,
    chooseGame,
  );
  const own = games[game].setup.more(planning);
  const parts = [
    {
      form: h(".row", null, h("span.quiet", { "aria-hidden": true }, t("Game")), gameChoice),
      changes: [],
    },
    own && { ...own, form: h(".stack", { key: game }, own.form) },
    counting,
  ];
  const number = (room.round?.number ?? 0) + 1;
  return h(
    "section.card.stack.set-up",
    { onpointerup: () => passOverDebrief(room), onchange: () => passOverDebrief(room) },
    h(
      ".row.spread",
      null,
      h("h2", null, t("Round {number}: {game}", { number, game: games[game].title() })),
      h("span.quiet", null, timeAllowed(plan)),
    ),
    h(".stack", { key: game }, games[game].setup.form(planning)),
    h(
      ".row.start",
      null,
      players ? startButton(room, plan, players, tables.length) : nobodyYet(room, plan),
      briefing(room, plan),
    ),
    more(parts, t("The time, other games and finer choices")),
  );
}

/** Most groups play the same round again, so after one the form waits to be asked for. @param {FacilitatorView} room */
export const anotherRound = (room) =>
  afterARound.draw(
    ".card.tools.another-round",
    { title: t("Set up the next round") },
    nextRound(room),
  );

/** “Play again” then stands in for Start. @param {FacilitatorView} room */
const isFolded = (room) => Boolean(room.round) && !afterARound.isOpen();

/** @param {Plan} plan */
const timeAllowed = ({ seconds }) =>
  seconds ? t("Time limit {time}", { time: duration(seconds * 1000) }) : t("No time limit");

/** @param {FacilitatorView} room @param {Plan} plan @param {number} players @param {number} tables */
const startButton = (room, plan, players, tables) => [
  h(
    "button",
    {
      key: "start",
      class: !isFolded(room) && lookOf(room, "start"),
      onclick: () => start(room, plan),
    },
    t("Start the round"),
  ),
  h("span.grow", null, whoPlays(players, tables)),
];

/** @param {FacilitatorView} room @param {Plan} plan */
const nobodyYet = (room, plan) => [
  h("span.grow", null, t("You can start as soon as people have joined, or practise with bots.")),
  h("button", { key: "bots", onclick: () => tryWithBots(room, plan) }, t("Try it with bots")),
];

/** @param {number} players @param {number} tables */
const whoPlays = (players, tables) => [
  tn("{count} player takes part.", "{count} players take part.", players),
  tables > 0 && [" ", tn("They sit at {count} table.", "They sit at {count} tables.", tables)],
];

/** While rules are on show they follow the form. Otherwise a button shows them. @param {FacilitatorView} room @param {Plan} plan */
function briefing(room, plan) {
  const { game } = plan;
  const variant = games[game].setup.variant(plan);
  if (variant === undefined) return null;
  const shown = [room.briefing ?? (room.round ? null : page.games[0]), room.variant];
  const wanted = JSON.stringify([game, variant]);
  const differs = wanted !== JSON.stringify(shown);
  const brief = () => send("room.brief", { game, variant });
  // Only a change to this form moves the briefing, or two dashboards would keep undoing each other.
  const changed = described ? wanted !== described : differs && !room.briefing;
  if (changed && shown[0] && !room.agenda && !hasOverlay(room)) brief();
  described = wanted;
  return (
    (differs || hasOverlay(room)) &&
    h("button", { onclick: brief }, t("Show the rules to everyone"))
  );
}
