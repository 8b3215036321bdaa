// What the dashboard's parts have in common.

/** @import {DashboardGame, DashboardScene, DebriefGame, Room, Round} from "../types.js" */
import { hidden } from "../hiding.js";
import { connection, sceneOf } from "../live.js";

/** Both are filled before anything is drawn. @type {Record<string, DashboardGame>} */
export const games = {};
/** @type {Record<string, DebriefGame>} */
export const debriefs = {};

export const { send } = connection;

/** The seat whose sheet is open, if any, and what is being done there. */
export const opened = { seat: 0, step: "menu", name: "", note: "", moves: 0 };

/** @param {number} seat */
export function openSeat(seat) {
  const { name = "", moves = 0 } = connection.room?.roster[seat - 1] ?? {};
  Object.assign(opened, { seat, step: "menu", name, note: "", moves });
}

/** @param {Room} room @param {Round} round @returns {DashboardScene<any>} */
export const dashboardScene = (room, round) => ({
  ...sceneOf(round),
  roster: room.roster,
  hidden: hidden.value,
  send,
  openSeat,
});

/** Those who would be dealt in. @param {Room} room */
export const readySeats = (room) => room.roster.filter((row) => !row.sitting_out && !row.removed);
