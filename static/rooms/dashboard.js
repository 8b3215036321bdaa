// The facilitator's screen: the round on one side, the room and its people on the other.

/** @import {Room} from "./types.js" */
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { afterRound } from "./dashboard/debrief.js";
import { joining, roomTools } from "./dashboard/door.js";
import { people } from "./dashboard/people.js";
import { personSheet } from "./dashboard/person.js";
import { removalSheet } from "./dashboard/removal.js";
import { roundInPlay } from "./dashboard/round.js";
import { tableTools } from "./dashboard/seating.js";
import { nextRound } from "./dashboard/setup.js";
import { debriefs, focus, games, opened } from "./dashboard/shared.js";
import { startSheet } from "./dashboard/starting.js";
import { loadGames } from "./games.js";
import { hidingSwitch } from "./hiding.js";
import { connection, showLive } from "./live.js";

Object.assign(games, await loadGames("dashboard"));
Object.assign(debriefs, await loadGames("debrief"));

showLive((room) => {
  const { round } = room;
  const open = round && round.phase !== "ended";
  if (!open || focus.round !== round.number)
    Object.assign(focus, { table: 0, round: round?.number });
  const ofPerson = open && round.standings && room.roster[opened.seat - 1]?.table;
  connection.watch(ofPerson || focus.table || undefined);
  return h(
    "main.page.dashboard",
    { tabindex: -1, class: !round && "lobby" },
    heading(room),
    h(
      ".stack",
      null,
      open ? roundInPlay(room, round) : [round && afterRound(room, round), nextRound(room)],
    ),
    h(".stack.side", null, joining(room), people(room), tableTools(room), roomTools(room)),
    startSheet(room),
    personSheet(room),
    removalSheet(room),
  );
});

/** @param {Room} room */
const heading = (room) =>
  h(
    ".row.spread.heading",
    null,
    h("h1", null, h("bdi", null, room.title || t("Room {code}", { code: room.code }))),
    room.locked && h("span.tag.warn.locked", null, t("The room is locked")),
    hidingSwitch(),
  );
