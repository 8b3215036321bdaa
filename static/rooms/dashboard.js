// The facilitator's screen: the round on one side, the room and its people on the other.

import { games } from "../engine/game/dashboard.js";
import { debriefs } from "../engine/game/debrief.js";
import { planningFor } from "../engine/game/plans.js";
import {
  afterRound,
  corrections,
  debriefControls,
  result,
} from "../engine/rounds/dashboard/debrief.js";
import { roundInPlay } from "../engine/rounds/dashboard/in-play.js";
import { banker, bankersNotice, gettingReady } from "../engine/rounds/dashboard/real-chips.js";
import { anotherRound, nextRound } from "../engine/rounds/dashboard/setup.js";
import { startSheet } from "../engine/rounds/dashboard/starting.js";
import { hasRealChips } from "../engine/rounds/real-chips.js";
/** @import {FacilitatorView} from "./views.js" */
import { followWithHelp } from "../help/dashboard.js";
import { guestSheet } from "../people/guests/guest-sheet.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { agendaPanel, click, hasBegun, keepTimingFresh } from "../workshops/agenda/dashboard.js";
import { improvisingSheet } from "../workshops/improvising.js";
import { listenToClicker } from "../workshops/slides/clicker.js";
import { showing } from "../workshops/slides/dashboard.js";
import { hasOverlay } from "../workshops/slides/on-show.js";
import { sendLeftAnswers } from "../workshops/themes/typing-in.js";
import { noteProgress } from "./dashboard/next-action.js";
import { connection, dashboardScene, focus, opened, send } from "./dashboard/shared.js";
import { toolbox } from "./dashboard/toolbox.js";
import { loadGames } from "./games.js";
import { hidingSwitch } from "./hiding.js";
import { followAddress } from "./joining/code.js";
import { joining } from "./joining/dashboard.js";
import { endedLinks } from "./links/ended.js";
import { debriefFailure, showLive } from "./live.js";
import { people } from "./seats/people.js";
import { personSheet } from "./seats/person.js";
import { removalSheet } from "./seats/removal.js";
import { tableNotices } from "./tables/notices.js";

connection.start();
followAddress();
keepTimingFresh();
sendLeftAnswers(page.code);
await Promise.all([loadGames("dashboard", games), loadGames("debrief", debriefs)]);

/** Whether a room with an agenda has the controls of one without open. */
let offPlan = false;

listenToClicker(
  connection,
  ({ type, data }, room) =>
    type.startsWith("agenda.") ? click(room, type) : connection.send(type, data),
  true,
);

showLive([connection], (room) => {
  noteProgress(room);
  followWithHelp(room);
  Object.assign(planningFor, { room: room.code, after: room.recaps.length });
  const { round } = room;
  const open = round && round.phase !== "ended";
  if (!open || focus.round !== round.number)
    Object.assign(focus, { table: 0, round: round?.number });
  const ofPerson = open && round.standings && room.roster[opened.seat - 1]?.table;
  connection.watch(ofPerson || focus.table || undefined);
  return h(
    "main.page.dashboard",
    { tabindex: -1, class: !round && !room.agenda && !hasOverlay(room) && "lobby" },
    heading(room),
    h(
      ".stack",
      null,
      endedLinks(room),
      round && !open && games[round.game].realChips.outstanding(dashboardScene(room, round, true)),
      room.agenda && agendaPanel(room, room.agenda),
      open
        ? roundInPlay(room, round)
        : [bankersNotice(room), gettingReady(room), holding(room), betweenRounds(room)],
      !open && tableNotices(room),
    ),
    h(".stack.side", null, banker(room), joining(room), people(room), toolbox(room)),
    improvisingSheet(room),
    startSheet(room),
    personSheet(room),
    guestSheet(room),
    removalSheet(room),
  );
});

/** An agenda's own step does the revealing, if it has one. @param {FacilitatorView} room */
const holding = ({ held, agenda }) =>
  !agenda?.steps.some(({ jump }, step) => jump === "reveals" && step > (agenda.now?.step ?? -1)) &&
  held.map((game) => games[game].result.holding(send));

/** @param {FacilitatorView} room */
function betweenRounds(room) {
  const { round } = room;
  if (!room.agenda)
    return [
      hasOverlay(room) && showing(room),
      round ? [afterRound(room, round), anotherRound(room)] : nextRound(room),
    ];
  const ontoggle = (/** @type {Event} */ { target }) => {
    offPlan = target instanceof HTMLDetailsElement && target.open;
  };
  const shown = showing(room);
  return [
    shown,
    round && !shown && !room.briefing
      ? [result(room, round), debriefFailure(round)]
      : round && hasRealChips(round) && corrections(room, round),
    hasBegun(room) &&
      h(
        "details.card.tools",
        { key: "off plan", ontoggle, open: offPlan },
        h("summary", null, t("Other slides, or a round that is not in the agenda")),
        offPlan && h(".stack", null, round && debriefControls(room, round), nextRound(room)),
      ),
  ];
}

/** @param {FacilitatorView} room */
const heading = (room) =>
  h(
    ".row.spread.heading",
    null,
    h("h1", null, h("bdi", null, room.title || t("Room {code}", { code: room.code }))),
    room.locked && h("span.tag.warn.locked", null, t("The room is locked")),
    hidingSwitch(),
  );
