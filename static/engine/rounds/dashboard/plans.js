// The next round as it is set up. The form, its forecast and the Start button all read one plan.

/** @import {FacilitatorView} from "../../../rooms/views.js" */
/** @import {Plan} from "../../game/plans.js" */
import { Fold } from "../../../survival/fold.js";
import { page } from "../../../survival/screen.js";
import { unsent } from "../../../survival/unsent.js";
import { games } from "../../game/dashboard.js";

/** @type {{game?: string, after?: number, plans: Record<string, Plan>}} */
const untouched = { plans: {} };
/** The chosen game, and the plans by game and by what they follow. */
const form = unsent("set-up", untouched);

/** The fold that holds the form once a round has been played. */
export const afterARound = new Fold("next round");

/** It changes here or with a new round, and never under the facilitator's hands. @param {FacilitatorView} room */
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

/** @param {FacilitatorView} room @param {string} game */
export function planFor(room, game) {
  const played = room.recaps.filter((recap) => recap.game === game).at(-1)?.number ?? 0;
  const key = `${game} ${played} ${room.held.includes(game)}`;
  form.plans[key] ??= proposed(room, game);
  if (room.tables === 1) delete form.plans[key].silos;
  return form.plans[key];
}

/** Whether a plan asks for the same as the latest round. @param {FacilitatorView} room @param {Plan} plan */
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

/** @param {FacilitatorView} room @param {string} game */
function proposed(room, game) {
  const played = room.recaps.filter((recap) => recap.game === game);
  if (played.length) return dataOf(games[game].setup.again(structuredClone(played)));
  return page.setup.game === game ? structuredClone(page.setup) : games[game].setup.defaults();
}
