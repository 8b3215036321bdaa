// Choosing the next round, and the last check before it starts.

/** @import {Phrase} from "../../survival/text.js" */
/** @import {Plan, Room} from "../types.js" */
import { toast } from "../../survival/alerts.js";
import { choice, sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { person, say, t } from "../../survival/text.js";
import { hidden } from "../hiding.js";
import { connection } from "../live.js";
import { games, readySeats, send } from "./shared.js";

const TRIAL_GROUP = 12;

/** The form's choices, by game and the round that they follow. @type {Record<string, Plan>} */
const plans = {};
/** @type {string | undefined} */
let chosen;
/** A start that waits for the facilitator's word. @type {{plan: Plan, warning?: Phrase} | null} */
let starting = null;

/** What the form holds for a game's next round. @param {Room} room @param {string} game */
export function planFor(room, game) {
  const played = room.recaps.filter((recap) => recap.game === game);
  const key = `${game} ${played.length}`;
  if (played.length) plans[key] ??= games[game].again(structuredClone(played));
  plans[key] ??= page.setup.game === game ? structuredClone(page.setup) : games[game].defaults();
  return plans[key];
}

/** @param {Room} room */
export function nextRound(room) {
  const game = chosen ?? room.briefing ?? room.round?.game ?? page.setup.game ?? page.games[0];
  const [plan, players] = [planFor(room, game), readySeats(room).length];
  const choose = (/** @type {string} */ name) => {
    chosen = name;
    if (!room.round || room.briefing) send("room.brief", { game: name });
  };
  return h(
    "section.card.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h2", null, t("Round {number}", { number: (room.round?.number ?? 0) + 1 })),
      choice(
        t("Game"),
        page.games.map((/** @type {string} */ name) => [name, games[name].title()]),
        game,
        choose,
      ),
    ),
    h(
      ".stack",
      { key: game },
      games[game].setup({ players, plan, recaps: room.recaps, hidden: hidden.value }),
    ),
    h(
      ".row.start",
      null,
      h(
        "button.primary.large",
        { disabled: !players, onclick: () => start(room, plan) },
        t("Start the round"),
      ),
      players
        ? h("span", null, t("Players: {count}", { count: players }))
        : h("button.large", { onclick: () => tryWithBots(plan) }, t("Try it with bots")),
      room.round &&
        room.briefing !== game &&
        h(
          "button",
          { onclick: () => send("room.brief", { game }) },
          t("Show the rules to everyone"),
        ),
    ),
  );
}

/** One abandoned seat can lose the game for all, so those come up first. @param {Room} room @param {Plan} plan */
export async function start(room, plan) {
  if (readySeats(room).some((row) => !row.connected)) starting = { plan };
  else await submit(plan, false);
}

/** @param {Plan} plan @param {boolean} confirmed */
async function submit(plan, confirmed) {
  const { game, seconds, setup, break_seconds } = plan;
  const { reason } = await connection.ask("round.start", {
    game,
    seconds,
    setup,
    break_seconds,
    confirmed,
  });
  const warning = /** @type {Phrase | undefined} */ (reason?.phrase.values.warning);
  if (warning) starting = { plan, warning };
  else if (reason) toast(say(reason.phrase));
  else {
    starting = null;
    scrollTo(0, 0);
  }
}

/** @param {Plan} plan */
async function tryWithBots(plan) {
  if (await send("seat.add_bots", { count: TRIAL_GROUP })) await submit(plan, false);
}

/** @param {Room} room */
export function startSheet(room) {
  if (room.round && room.round.phase !== "ended") starting = null;
  if (!starting) return null;
  const { plan, warning } = starting;
  const absent = room.roster.filter((row) => !row.connected && !row.removed);
  const close = () => {
    starting = null;
  };
  return sheet(
    t("Before you start"),
    close,
    warning
      ? h(
          "p.notice.bad",
          null,
          hidden.value
            ? t("The planner has a remark about this set-up. It is hidden with the answers.")
            : say(warning),
        )
      : [
          h(
            "p",
            null,
            t(
              "These seats are not connected. A locked phone will catch up, but a seat that nobody comes back to can spoil the round for everyone.",
            ),
          ),
          h(
            "ul.plain.stack",
            null,
            absent.map(({ sitting_out, ...who }) =>
              h(
                "li.row.spread",
                { key: who.seat },
                person(who),
                who.hosted && h("span.tag", null, t("no phone")),
                h(
                  "button",
                  {
                    "aria-pressed": Boolean(sitting_out),
                    onclick: () =>
                      send(sitting_out ? "seat.sit_in" : "seat.sit_out", { seat: who.seat }),
                  },
                  t("Sit out"),
                ),
              ),
            ),
          ),
        ],
    h(
      "button.primary",
      { onclick: () => submit(plan, Boolean(warning)) },
      warning
        ? t("Start all the same")
        : t("Start with {count}", { count: readySeats(room).length }),
    ),
  );
}
