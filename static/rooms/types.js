// The scripts' names for what the server sends. views.js has the fields, and a view for each role.

/** @import * as Views from "./views.js" */

/**
 * @typedef {Views.Reply & {elsewhere?: boolean}} Reply `elsewhere` if another tab gave it up or had the reply.
 * @typedef {Views.SeatView} Seat
 * @typedef {Views.RosterRow} RosterRow
 * @typedef {Views.RoundView} Round
 */

/**
 * What every role is sent of a room. A banker has only the round.
 * @typedef {Views.BankerView & Partial<Pick<Views.RoomView, "question" | "words">>} CommonView
 */

/**
 * The server builds `debrief` and `bye` as dictionaries, so their fields are declared here.
 * @typedef {Views.Reason & {code?: number, signed_out?: boolean}} Reason
 * @typedef {{round: number, table?: number, at?: number, view: unknown}} Debrief
 */

/**
 * @template [View=CommonView]
 * @typedef {Omit<Views.Frame, "room" | "seat" | "debrief"> & {room?: View, seat?: Seat,
 *   debrief?: Debrief & {failed?: boolean, wall?: Debrief} | null, bye?: Reason}} Frame
 */

/**
 * Sends a command, and resolves to whether it was carried out. A refusal is shown to the sender.
 * @typedef {(type: string, data?: object, options?: SendOptions) => Promise<boolean>} Send
 *
 * @typedef {object} SendOptions
 * @property {string} [about] What is asked for, to show while it waits and if it is refused.
 * @property {string} [done] What to say afterwards, if nothing else on the screen shows it.
 * @property {boolean} [repeatable] The same again is meant, as with two equal throws of the dice.
 * @property {boolean} [lasting] It tells of something that has happened, so it is never too late
 *   to send. If it is refused, it stays in the outbox's `rejected` for the screen to deal with.
 * @property {boolean} [dated] Its data is sent with `made`, the server's time at which it was asked for.
 * @property {number} [table] The one table that a facilitator's command is for.
 */

/**
 * A round at one moment, with the game's own view of it for this screen's role.
 * @template View
 * @typedef {{round: Round, view: View, elapsed: number}} Scene
 */

export {};
