// The shapes of what the server sends (survival/rooms/play/screens.py), and of what a game's scripts
// must export for each screen.

/** @import {Child} from "../survival/dom.js" */
/** @import {Phrase, Who} from "../survival/text.js" */

/**
 * @typedef {{limit: number | null, spent: number, running_since: number | null}} Clock
 * @typedef {{seq: number, text: string}} Note
 * @typedef {{message: string, phrase: Phrase, code?: number, signed_out?: boolean}} Reason
 * @typedef {{id: string, ok: boolean, result?: any, reason?: Reason, retry?: boolean}} Reply
 * @typedef {{who: Who, sitting_out: boolean, round: number, view: any, note: Note | null}} Seat
 * @typedef {{kind: string, token: string, seat: number | null, expires: number | null,
 *   show_names: boolean, exposed: boolean}} Link
 * @typedef {Who & {connected: boolean, playing?: boolean, hosted?: boolean,
 *   sitting_out?: boolean, removed?: boolean, moves?: number}} RosterRow
 * @typedef {{game: string, seconds: number | null, setup: any, break_seconds?: number}
 *   & import("../survival/typed.js").Form} Plan
 * @typedef {Plan & {number: number, elapsed: number, recap: any}} Recap
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {number} take
 * @property {string} game
 * @property {"running" | "paused" | "ended"} phase
 * @property {boolean} outage
 * @property {Clock} clock
 * @property {number | null} break_until
 * @property {number} players
 * @property {any} view
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {string | null} briefing
 * @property {any} variant How the briefed round differs from the game's usual rules, or null.
 * @property {Round | null} round
 * @property {Note | null} note
 * @property {number | null} slide Not on phones.
 * @property {{who: Who, connected: boolean}[]} arrivals On the projector only.
 * @property {RosterRow[]} roster This and the rest are the facilitator's only.
 * @property {Recap[]} recaps
 * @property {Link[]} links
 * @property {Record<string, string>} cohosts
 */

/**
 * @typedef {object} Frame
 * @property {number} now
 * @property {number} seq
 * @property {Room} [room]
 * @property {Seat} [seat]
 * @property {{round: number, view: any, failed?: boolean} | null} [debrief]
 * @property {Reply} [reply]
 * @property {Reason} [bye]
 */

/**
 * Sends a command, and resolves to whether it was carried out. A refusal is shown to the sender.
 * @typedef {(type: string, data?: object, options?: SendOptions) => Promise<boolean>} Send
 *
 * @typedef {object} SendOptions
 * @property {string} [about] What is asked for, to show while it waits and if it is refused.
 * @property {string} [done] What to say afterwards, if nothing else on the screen shows it.
 * @property {boolean} [repeatable] The same again is meant, as with two equal throws of the dice.
 */

/**
 * @template View
 * @typedef {{round: Round, view: View, elapsed: number}} Scene
 */

/**
 * @template View, Own
 * @typedef {Scene<View> & {me: Who, own: Own, send: Send,
 *   ask: (type: string, data?: object) => Promise<Reply>,
 *   outbox: import("./outbox.js").Outbox, debriefFailed: boolean,
 *   find: (text: string) => {who: Who, listing: any}[] | undefined,
 *   history: (version: unknown) => any}} PhoneScene
 */

/**
 * `hidden` keeps hands and answers off a mirrored screen. A replay has no `send` or `openSeat`.
 * @template View
 * @typedef {Scene<View> & {roster: RosterRow[], hidden: boolean, send?: Send,
 *   openSeat?: (seat: number) => void}} DashboardScene
 */

/**
 * `GAME/phone.js`
 * @typedef {object} PhoneGame
 * @property {() => string} title
 * @property {(variant?: any) => Child} rules Given a briefing's variant or a round's view, if any.
 * @property {(scene: PhoneScene<any, any>) => Child} play
 * @property {(scene: PhoneScene<any, any>, story: any) => Child} result `story` is null at first.
 */

/**
 * `GAME/projector.js`
 * @typedef {object} ProjectorGame
 * @property {() => string} title
 * @property {(variant?: any) => Child} rules
 * @property {(scene: Scene<any>) => Child} play Also shows the result, once the round has ended.
 */

/**
 * `GAME/debrief.js`, for the projector, the dashboard and the report alike.
 * @typedef {{title: string, body: Child, lesson?: boolean}} Slide A lesson is the same in every
 *   round, so the report has it once.
 * @typedef {object} DebriefGame
 * @property {(debrief: any) => Slide[]} slides
 * @property {(debrief: any) => Slide[]} appendix Long tables, for the report only.
 */

/**
 * `GAME/dashboard.js`
 * @typedef {{players: number, plan: Plan, recaps: Recap[], hidden: boolean}} Planning
 * @typedef {object} DashboardGame
 * @property {() => string} title
 * @property {() => Plan} defaults
 * @property {(planning: Planning) => Child} setup Edits `planning.plan` in place.
 * @property {(played: Recap[]) => Plan} again What to offer after these rounds of this game.
 * @property {(scene: DashboardScene<any>) => Child} play
 * @property {(recap: Recap) => string} summary
 * @property {(scene: DashboardScene<any>, seat: number) => Child} seatTools
 * @property {(scene: DashboardScene<any>, seat: number) => Child} beforeRemoval
 *
 * The rest are optional.
 * @property {(scene: DashboardScene<any>, seat: number) => Promise<boolean>} [prepareRemoval] Does
 *   what was chosen in `beforeRemoval`, and says whether to go ahead.
 * @property {(plan: Plan) => object | null | undefined} [variant] For `room.brief`: null for the
 *   usual rules, and undefined while it is not known.
 * @property {(scene: DashboardScene<any>) => string | null} [tooLate] Why a latecomer cannot play.
 * @property {(scene: DashboardScene<any>) => Child} [afterwards] Shown under the round's result.
 * @property {() => [string, string][]} [botKinds] The kinds of bot that play differently.
 */

export {};
