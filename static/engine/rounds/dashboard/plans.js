// The next round as it is set up. The form, its forecast and the Start button all read one plan.

import { games } from "../../../rooms/dashboard/shared.js";
/** @import {Plan, Room} from "../../../rooms/types.js" */
import { page } from "../../../survival/screen.js";
import { unsent } from "../../../survival/unsent.js";

/** @type {{game?: string, after?: number, plans: Record<string, Plan>}} */
const untouched = { plans: {} };
/** The chosen game, and the plans by game and by what they follow. */
const form = unsent("set-up", untouched);

/** It changes here or with a new round, and never under the facilitator's hands. @param {Room} room */
export function nextGame(room) {
  const played = room.recaps.at(-1)?.number ?? 0;
  if (form.after !== played || !form.game) {
    form.game = room.briefing ?? room.round?.game ?? page.setup.game ?? page.games[0];
    form.after = played;
  }
  return /** @type {string} */ (form.game);
}

/** @param {string} game */
export function chooseGame(game) {
  form.game = game;
}

/** @param {Room} room @param {string} game */
export function planFor(room, game) {
  const played = room.recaps.filter((recap) => recap.game === game).at(-1)?.number ?? 0;
  const key = `${game} ${played} ${room.held.includes(game)}`;
  form.plans[key] ??= proposed(room, game);
  if (room.tables === 1) delete form.plans[key].silos;
  return form.plans[key];
}

/** Whether a plan asks for the same as the latest round. @param {Room} room @param {Plan} plan */
export function isAsPlayed(room, plan) {
  const last = room.recaps[room.recaps.length - 1];
  return JSON.stringify(dataOf(plan)) === JSON.stringify(dataOf(last));
}

/** The data of `round.start`. @param {Plan} plan @returns {Plan} */
export const dataOf = ({ game, seconds, setup, break_seconds = 0, silos }) => ({
  game,
  seconds,
  setup,
  break_seconds,
  silos: silos || undefined,
});

/** @param {Room} room @param {string} game */
function proposed(room, game) {
  const played = room.recaps.filter((recap) => recap.game === game);
  if (played.length) return dataOf(games[game].again(structuredClone(played)));
  return page.setup.game === game ? structuredClone(page.setup) : games[game].defaults();
}
