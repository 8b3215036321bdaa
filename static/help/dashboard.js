// The dashboard has one link to the help, which leads to whatever is going on.

/** @import {FacilitatorView} from "../rooms/views.js" */
import { games } from "../engine/game/dashboard.js";
import { helpAddress } from "./link.js";

/** @param {FacilitatorView} room */
export function followWithHelp(room) {
  document.querySelector(".masthead .help-link")?.setAttribute("href", helpAddress(topicOf(room)));
}

/** @param {FacilitatorView} room */
export function topicOf({ round, question, words, briefing, wrapped_up, agenda }) {
  if (round && round.phase !== "ended") {
    if (round.seatless) return "real-chips#keeping-the-record-right";
    return round.standings ? "tables#a-round" : games[round.game].help.inPlay;
  }
  if (question) return "questions#questions";
  if (wrapped_up) return "reports#reports-and-sharing";
  if (round && !briefing && !words) {
    return round.held ? "classroom#holding-the-best-board-back" : games[round.game].help.afterwards;
  }
  return agenda?.now?.step ? "agendas#running-one" : "workshop#the-dashboard";
}
