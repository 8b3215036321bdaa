// What the facilitator is likeliest to do next. That one button is the biggest on the dashboard.

/** @import {Round} from "../types.js" */
/** @import {FacilitatorView} from "../views.js" */
import { games } from "../../engine/game/dashboard.js";
import { nextGame, planFor } from "../../engine/rounds/dashboard/plans.js";
import { hasRealChips, realChipsPlan } from "../../engine/rounds/real-chips.js";
import { placeIn } from "../../engine/rounds/slides.js";
import { page, preference } from "../../survival/screen.js";
import { hasOverlay, slidesOf } from "../../workshops/slides/on-show.js";
import { hidden } from "../hiding.js";
import { dashboardScene, linkOf, readySeats } from "./shared.js";

/**
 * `game` leaves the choice to the game's own panel, which may have nothing to press.
 * @typedef {"projector" | "banker" | "start" | "agenda" | "game" | "resume" | "end" | "debrief"
 *   | "close" | "answers" | "finish" | "put away" | "report"} Action
 */

export const projectorOpened = preference(`projector ${page.live}`, false, "sessionStorage");
/** The latest round whose debrief has been shown to its last slide, or passed over. */
const debriefed = preference(`debriefed ${page.live}`, 0, "sessionStorage");

/** The class of the button for this action. @param {FacilitatorView} room @param {Action} action */
export const lookOf = (room, action) => nextAction(room) === action && "primary large";

/** @param {FacilitatorView} room */
export function noteProgress(room) {
  const slides = room.slide === null ? [] : slidesOf(room);
  if (room.round && slides.length && placeIn(room, slides) === slides.length - 1)
    debriefed.value = room.round.number;
}

/** Someone who sets up the next round has done with the last one. @param {FacilitatorView} room */
export function passOverDebrief({ round }) {
  if (round) debriefed.value = round.number;
}

/** Whether the round to come is played with real chips. @param {FacilitatorView} room */
export function plansRealChips(room) {
  const game = nextGame(room);
  return Boolean(
    room.agenda ? realChipsPlan(room.agenda) : games[game].realChips.headcount(planFor(room, game)),
  );
}

/** @param {FacilitatorView} room @returns {Action} */
export function nextAction(room) {
  const { round, agenda } = room;
  if (round && round.phase !== "ended") return inPlay(room, round);
  if (round && games[round.game].realChips.unfinished(round.view)) return "game";
  const real = plansRealChips(room);
  const setting = !round && !real && !readySeats(room).length && !projectorOpened.value;
  const needsBanker = real && !linkOf(room, "banker");
  if (agenda) {
    if (needsBanker && agenda.next?.starts_round) return "banker";
    return setting && !agenda.can_go_back ? "projector" : "agenda";
  }
  if (hasOverlay(room)) return duringOverlay(room);
  if (round && awaitsDebrief(room, round)) return "debrief";
  if (needsBanker) return "banker";
  return setting ? "projector" : "start";
}

/** @param {FacilitatorView} room @param {Round} round @returns {Action} */
function inPlay(room, round) {
  if (round.phase === "paused") return "resume";
  if (games[round.game].realChips.readyToEnd(dashboardScene(room, round))) return "end";
  if (hasRealChips(round) && !linkOf(room, "banker")) return "banker";
  return room.agenda ? "agenda" : "game";
}

/** @param {FacilitatorView} room @returns {Action} */
function duringOverlay({ inbox, results, words }) {
  if (results?.withheld === "open" && results.enough) return "close";
  if (results && inbox?.waiting.count && !hidden.value) return "answers";
  if (results?.question.commitment) return "finish";
  return words?.purpose === "farewell" ? "report" : "put away";
}

/** A held answer and a planning break both mean another try first. @param {FacilitatorView} room @param {Round} round */
function awaitsDebrief(room, round) {
  if (room.briefing) return false;
  if (room.slide === null)
    return debriefed.value !== round.number && !round.held && round.break_until === null;
  const slides = slidesOf(room);
  return !slides.length || placeIn(room, slides) < slides.length - 1;
}
