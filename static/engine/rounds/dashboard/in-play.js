// The controls of a round in play. They stay at the top while the game's own panels scroll.

/** @import {Round} from "../../../rooms/types.js" */
/** @import {FacilitatorView} from "../../../rooms/views.js" */
import { helpLink } from "../../../help/link.js";
import { lookOf } from "../../../rooms/dashboard/next-action.js";
import { dashboardScene, focus, send } from "../../../rooms/dashboard/shared.js";
import { clock, pausedText } from "../../../rooms/live.js";
import { noteForm } from "../../../rooms/notes/dashboard.js";
import { sheet } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { unsent } from "../../../survival/unsent.js";
import { games } from "../../game/dashboard.js";
import { oneTable, overview } from "./at-tables.js";
import { latecomers } from "./latecomers.js";
import { bankersNotice } from "./real-chips.js";

/** The round for which "call time" waits to be confirmed. */
const form = { ending: 0 };
const message = unsent("message", { note: "" });

const pause = () => send("round.pause", {}, { about: t("Pause the round.") });
export const resume = () => send("round.resume", {}, { about: t("Resume the round.") });
const addMinute = () => send("round.add_time", { seconds: 60 }, { about: t("Add a minute.") });
const callTime = () => send("round.call_time", {}, { about: t("End the round.") });

/** @param {Round} round */
export function askToEnd(round) {
  form.ending = round.number;
}

/** @param {FacilitatorView} room @param {Round} round */
export function roundInPlay(room, round) {
  const paused = round.phase === "paused";
  // An agenda's Next button does the same, and is then the big one.
  const look = (/** @type {"resume" | "end"} */ action) => !room.agenda && lookOf(room, action);
  return [
    h(
      "section.felt.row.round-bar",
      { "aria-label": t("Round {number}", { number: round.number }) },
      clock(round),
      h(
        "strong.grow",
        null,
        paused ? pausedText(round) : t("Round {number}", { number: round.number }),
        paused && round.outage && [" ", helpLink("troubles#the-laptop")],
      ),
      h(
        "button",
        { class: look("resume"), onclick: paused ? resume : pause },
        paused ? t("Resume") : t("Pause"),
      ),
      round.clock.limit !== null && h("button", { onclick: addMinute }, t("+1 minute")),
      h("button", { class: look("end"), onclick: () => askToEnd(round) }, t("Call time")),
    ),
    bankersNotice(room),
    latecomers(room, round),
    round.standings
      ? focus.table
        ? oneTable(room, round)
        : overview(room, round, round.standings)
      : games[round.game].play.panel(dashboardScene(room, round)),
    h(
      ".card",
      null,
      noteForm(
        focus.table ? t("Message to this table") : t("Message to everyone"),
        message,
        undefined,
        focus.table || undefined,
      ),
    ),
    form.ending === round.number && endSheet(round),
  ];
}

/** @param {Round} round */
function endSheet(round) {
  const close = () => {
    form.ending = 0;
  };
  return sheet(
    t("Call time?"),
    close,
    h(
      "p",
      null,
      t("The round ends now, as it stands. This cannot be undone."),
      " ",
      round.standings && t("It ends at every table."),
    ),
    h("button.primary", { onclick: async () => (await callTime()) && close() }, t("End the round")),
  );
}
