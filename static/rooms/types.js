// What a game's scripts must export for each screen, and the scripts' names for what the server
// sends. views.js has the fields.

/** @import {Child} from "../survival/dom.js" */
/** @import {Who} from "../survival/text.js" */
/** @import * as Views from "./views.js" */

/**
 * @typedef {Views.Clock} Clock
 * @typedef {Views.NoteView} Note
 * @typedef {Views.Reply & {elsewhere?: boolean}} Reply `elsewhere` if another tab gave it up or had the reply.
 * @typedef {Views.SeatView} Seat
 * @typedef {Views.Link} Link
 * @typedef {Views.RosterRow} RosterRow
 * @typedef {Views.RoundView} Round
 * @typedef {Views.RoundRecap} Recap
 * @typedef {Pick<Recap, "game" | "seconds"> & {setup: any, break_seconds?: number, silos?: boolean}
 *   & import("../survival/typed.js").Form} Plan
 */

/**
 * The fields of every role's view. A screen is sent only those of its own role.
 * @typedef {Views.ProjectorView & Views.FacilitatorView} Room
 */

/**
 * The server builds `debrief` and `bye` as dictionaries, so their fields are declared here.
 * @typedef {Views.Reason & {code?: number, signed_out?: boolean}} Reason
 * @typedef {Omit<Views.Frame, "room" | "seat" | "debrief"> & {room?: Room, seat?: Seat,
 *   debrief?: {round: number, table?: number, view: any, failed?: boolean,
 *   wall?: {round: number, table?: number, view: any}} | null,
 *   bye?: Reason}} Frame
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
 * @template View
 * @typedef {{round: Round, view: View, elapsed: number}} Scene
 */

/**
 * @template View, Own
 * @typedef {Scene<View> & {me: Who, own: Own, send: Send,
 *   ask: (type: string, data?: object) => Promise<Reply>,
 *   outbox: import("./transport/outbox.js").Outbox, storyDelayed: boolean, seated: boolean,
 *   find: (text: string) => Views.Found[] | undefined,
 *   history: (version: unknown) => any}} PhoneScene
 */

/**
 * `hidden` keeps hands and answers off a mirrored screen. A replay has no `send` or `openSeat`.
 * While `leads` is set, the game's panel may have the dashboard's one big button.
 * @template View
 * @typedef {Scene<View> & {roster: RosterRow[], hidden: boolean, leads?: boolean, send?: Send,
 *   openSeat?: (seat: number) => void}} DashboardScene
 */

/**
 * `GAME/phone.js`
 * @typedef {object} PhoneGame
 * @property {() => string} title
 * @property {(variant?: any) => Child} rules Given a briefing's variant or a round's view, if any.
 * @property {(scene: PhoneScene<any, any>) => Child} play
 * @property {(scene: PhoneScene<any, any>, story: any) => Child} result `story` is null at first.
 * @property {(story: any) => Child} [lookBack] The story of someone who sat the round out.
 * @property {import("./seats/warm-up.js").WarmUp} [warmUp] One practice move, for the lobby.
 */

/**
 * `GAME/projector.js`
 * @typedef {object} ProjectorGame
 * @property {() => string} title
 * @property {(variant?: any) => Child} rules
 * @property {(scene: Scene<any> & {debrief?: any}) => Child} play Also shows the result, once the
 *   round has ended. The debrief comes a little later.
 * @property {(variant?: any) => Child} [briefing] For the lobby, in place of `rules`.
 * @property {(scene: Scene<any>) => string} [atStake] A line under the last ten seconds.
 * @property {(scene: Scene<any>) => import("../engine/rounds/sound.js").Cue} [ending] What an ended round sounds like.
 * @property {(scene: Scene<any>) => Child} [besideTables] What all tables share, beside their race.
 */

/**
 * `GAME/banker.js`, for a game that can be played with real pieces.
 * @template View
 * @typedef {Scene<View> & {send: Send, outbox: import("./transport/outbox.js").Outbox}} BankerScene
 */

/** @typedef {{play: (scene: BankerScene<any>) => Child}} BankerGame */

/**
 * `GAME/debrief.js`, for the projector, the dashboard and the report alike.
 * @typedef {object} Slide
 * @property {string} title
 * @property {string} [headline] Its finding, in a sentence.
 * @property {Child} body
 * @property {string} [topic] The name by which an agenda or a report chooses it.
 * @property {boolean} [lesson] It is the same in every round, so the report has it once.
 * @property {string[]} [questions] Those that it asks, which one tap sends to the phones.
 * @property {string} [caption] How to read it, for someone who was not there.
 *
 * @typedef {object} DebriefGame
 * @property {(debrief: any) => Slide[]} slides
 * @property {(debrief: any) => Slide[]} appendix Long tables, for the report only.
 * @property {(debrief: any) => string[]} [account] The round in sentences, for the sponsor.
 */

/**
 * `GAME/dashboard.js`
 * @typedef {{players: number, tables: number[], plan: Plan, recaps: Recap[],
 *   hidden: boolean, inAgenda?: boolean}} Planning `tables` has the size of each table, if the room is split.
 * @typedef {{form: Child, changes: unknown[]}} More `changes` names each choice in `form` that
 *   is not the usual one. Its falsy items are left out.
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
 * @property {(planning: Planning) => More} [moreSetup] The choices that are folded under "More".
 * @property {(count: number, people: number) => string} [practised] How many have practised.
 * @property {(scene: DashboardScene<any>) => boolean} [readyToEnd] Only calling time is left.
 * @property {(view: any) => string | null} [unfinished] What an ended round would lose if the next
 *   one started now. The button that mends it, in `outstanding`, should be the big one.
 * @property {(scene: DashboardScene<any>, seat: number) => Promise<boolean>} [prepareRemoval] Does
 *   what was chosen in `beforeRemoval`, and says whether to go ahead.
 * @property {(plan: Plan) => object | null | undefined} [variant] For `room.brief`: null for the
 *   usual rules, and undefined while it is not known.
 * @property {(scene: DashboardScene<any>) => string | null} [tooLate] Why a latecomer cannot play.
 * @property {(scene: DashboardScene<any>) => Child} [afterwards] Shown under the round's result.
 * @property {(scene: DashboardScene<any>, shared: any) => Child} [allTables] Controls that reach
 *   every table. `shared` is the game's `shared_view`.
 * @property {(scene: DashboardScene<any>, shared: any) => {label: string, type: string,
 *   data?: object} | null} [nextMove] What an agenda's Next button does while the round runs.
 * @property {(plan: Plan) => number | undefined} [headcount] Of a round with real pieces.
 * @property {(plan: Plan, people: number) => Child} [beforehand] What to get ready for such a round in an agenda.
 * @property {(scene: DashboardScene<any>) => Child} [outstanding] What the ended round still needs.
 * @property {(send: Send) => Child} [holding] Shown while a round holds its answer back.
 * @property {() => [string, string][]} [botKinds] The kinds of bot that play differently.
 */

export {};
