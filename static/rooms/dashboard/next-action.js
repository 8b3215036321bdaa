// What the facilitator is likeliest to do next. That one button is the biggest on the dashboard.

import { nextGame, planFor } from "../../engine/rounds/dashboard/plans.js";
import { placeIn } from "../../engine/rounds/slides.js";
/** @import {Room, Round} from "../types.js" */
import { page, preference } from "../../survival/screen.js";
import { isCovered, slidesOf } from "../../workshops/slides/on-show.js";
import { hidden } from "../hiding.js";
import { dashboardScene, debriefs, games, linkOf, readySeats } from "./shared.js";

/**
 * `game` leaves the choice to the game's own panel, which may have nothing to press.
 * @typedef {"projector" | "banker" | "start" | "agenda" | "game" | "resume" | "end" | "debrief"
 *   | "close" | "answers" | "finish" | "put away" | "report"} Step
 */

export const projectorOpened = preference(`projector ${page.live}`, false, "sessionStorage");
/** The latest round whose debrief has been shown to its last slide, or passed over. */
const debriefed = preference(`debriefed ${page.live}`, 0, "sessionStorage");

/** The class of the button for this step. @param {Room} room @param {Step} step */
export const lookOf = (room, step) => nextStep(room) === step && "primary large";

/** @param {Room} room */
export function noteProgress(room) {
  const slides = room.slide === null ? [] : slidesOf(room, debriefs);
  if (room.round && slides.length && placeIn(room, slides) === slides.length - 1)
    debriefed.value = room.round.number;
}

/** Someone who sets up the next round has done with the last one. @param {Room} room */
export function passOverDebrief({ round }) {
  if (round) debriefed.value = round.number;
}

/** Whether the round to come is played with real pieces. @param {Room} room */
export function plansRealPieces(room) {
  const game = nextGame(room);
  return Boolean(
    room.agenda ? room.agenda.seatless_round : games[game].headcount?.(planFor(room, game)),
  );
}

/** @param {Room} room @returns {Step} */
export function nextStep(room) {
  const { round, agenda } = room;
  if (round && round.phase !== "ended") return inPlay(room, round);
  if (round && games[round.game].unfinished?.(round.view)) return "game";
  const real = plansRealPieces(room);
  const setting = !round && !real && !readySeats(room).length && !projectorOpened.value;
  const needsBanker = real && !linkOf(room, "banker");
  if (agenda) {
    if (needsBanker && agenda.next?.starts_round) return "banker";
    return setting && !agenda.can_go_back ? "projector" : "agenda";
  }
  if (isCovered(room)) return whileCovered(room);
  if (round && awaitsDebrief(room, round)) return "debrief";
  if (needsBanker) return "banker";
  return setting ? "projector" : "start";
}

/** @param {Room} room @param {Round} round @returns {Step} */
function inPlay(room, round) {
  if (round.phase === "paused") return "resume";
  if (games[round.game].readyToEnd?.(dashboardScene(room, round))) return "end";
  if (round.seatless && !linkOf(room, "banker")) return "banker";
  return room.agenda ? "agenda" : "game";
}

/** @param {Room} room @returns {Step} */
function whileCovered({ inbox, results, words }) {
  if (results?.withheld === "open" && results.enough) return "close";
  if (results && inbox?.waiting.count && !hidden.value) return "answers";
  if (results?.question.commitment) return "finish";
  return words?.purpose === "farewell" ? "report" : "put away";
}

/** A held answer and a planning break both mean another try first. @param {Room} room @param {Round} round */
function awaitsDebrief(room, round) {
  if (room.briefing) return false;
  if (room.slide === null)
    return debriefed.value !== round.number && !round.held && round.break_until === null;
  const slides = slidesOf(room, debriefs);
  return !slides.length || placeIn(room, slides) < slides.length - 1;
}
