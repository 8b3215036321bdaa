// Choosing the next round, and showing its rules to the room.

/** @import {FacilitatorView} from "../../../rooms/views.js" */
/** @import {Plan} from "../../game/plans.js" */
import { lookOf, passOverDebrief } from "../../../rooms/dashboard/next-action.js";
import { readySeats, send } from "../../../rooms/dashboard/shared.js";
import { hidden } from "../../../rooms/hiding.js";
import { choice } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t, tn } from "../../../survival/text.js";
import { hasOverlay } from "../../../workshops/slides/on-show.js";
import { games } from "../../game/dashboard.js";
import { more } from "../more-setup.js";
import { chooseGame, nextGame, planFor } from "./plans.js";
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
  return h(
    "section.card.stack.set-up",
    { onpointerup: () => passOverDebrief(room), onchange: () => passOverDebrief(room) },
    h(
      ".row.spread",
      null,
      h("h2", null, t("Round {number}", { number: (room.round?.number ?? 0) + 1 })),
      choice(
        t("Game"),
        page.games.map((/** @type {string} */ name) => [name, games[name].title()]),
        game,
        chooseGame,
      ),
    ),
    h(".stack", { key: game }, games[game].setup.form(planning)),
    h(
      ".row.start",
      null,
      h(
        "button",
        { class: lookOf(room, "start"), disabled: !players, onclick: () => start(room, plan) },
        t("Start the round"),
      ),
      players
        ? h("span.grow", null, whoPlays(players, tables.length))
        : [
            h("button", { onclick: () => tryWithBots(room, plan) }, t("Try it with bots")),
            h("span.grow.quiet", null, t("The bots join, and the clock starts.")),
          ],
      briefing(room, plan),
    ),
    h(".stack", { key: `more ${game}` }, more(games[game].setup.more(planning), counting)),
  );
}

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
