// What the dashboard's parts have in common.

/** @import {DashboardScene} from "../../engine/game/dashboard.js" */
/** @import {Connection} from "../transport/connection.js" */
/** @import {Round} from "../types.js" */
/** @import {FacilitatorView} from "../views.js" */
import { hidden } from "../hiding.js";
import { sceneOf, connection as shared } from "../live.js";

export const connection = /** @type {Connection<FacilitatorView>} */ (shared);
export const send = connection.send;

/** The seat whose sheet is open, if any, and what is being done there. */
export const opened = { seat: 0, sheet: "menu", name: "", note: "", moves: 0 };

/** @param {number} seat */
export function openSeat(seat) {
  const { name = "", moves = 0 } = connection.room?.roster[seat - 1] ?? {};
  Object.assign(opened, { seat, sheet: "menu", name, note: "", moves });
  // A sheet shows what was last done, which would be read as done to this person.
  connection.outbox.done = null;
}

/** The table whose game is open, if any. */
export const focus = { table: 0, round: 0 };

/**
 * @param {FacilitatorView} room @param {Round} round
 * @param {boolean} [allTables] Otherwise commands go to the one table that the scene shows.
 * @returns {DashboardScene}
 */
export const dashboardScene = (room, round, allTables = false) => ({
  ...sceneOf(round),
  roster: room.roster,
  hidden: hidden.value,
  leads: round.phase === "running" && !room.agenda,
  send: (type, data, options) =>
    send(type, data, { table: (!allTables && round.table) || undefined, ...options }),
  openSeat,
});

/** @param {FacilitatorView} room @param {string} kind @param {number | null} [seat] */
export const linkOf = (room, kind, seat = null) =>
  room.links.find(
    (link) =>
      link.kind === kind && link.seat === seat && (link.expires ?? Infinity) > connection.now(),
  );

/** Those who would be dealt in. @param {FacilitatorView} room */
export const readySeats = (room) => room.roster.filter((row) => !row.sitting_out && !row.removed);
