// What `GAME/dashboard.js` gives the facilitator's screen: `export const game = dashboardGame({…})`.
// The hooks come in groups, and those in brackets have the defaults at the end of this file.

/** @import {RosterRow, Scene, Send} from "../../rooms/types.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {More, Plan, Planning, Recap} from "./plans.js" */

/**
 * `hidden` keeps hands and answers off a mirrored screen. A replay has no `send` or `openSeat`.
 * While `leads` is set, the game's panel may have the dashboard's one big button.
 * @template [View=unknown]
 * @typedef {Scene<View> & {roster: RosterRow[], hidden: boolean, leads?: boolean, send?: Send,
 *   openSeat?: (seat: number) => void}} DashboardScene
 */

/**
 * @template Setup, Figures
 * @typedef {object} SetupHooks
 * @property {() => Plan<Setup>} defaults
 * @property {(planning: Planning<Setup, Figures>) => Child} form
 * @property {(planning: Planning<Setup, Figures>) => More | null} [more] The choices that are folded under "More".
 * @property {(played: Recap<Setup, Figures>[]) => Plan<Setup>} [again] What to offer after these rounds.
 * @property {(plan: Plan<Setup>) => object | null | undefined} [variant] For `room.brief`: null for
 *   the usual rules, and undefined while it is not known.
 */

/**
 * `Shared` is the game's `shared_view`, which only a round at tables has.
 * @template View, Shared
 * @typedef {object} PlayHooks
 * @property {(scene: DashboardScene<View>) => Child} panel
 * @property {(scene: DashboardScene<View>, shared: Shared) => Child} [allTables] Controls that reach every table.
 * @property {(scene: DashboardScene<View>, shared: Shared | undefined) => {label: string,
 *   type: string, data?: object} | null} [nextMove] What an agenda's Next button does while the round runs.
 */

/**
 * @template View
 * @typedef {object} SeatHooks
 * @property {(scene: DashboardScene<View>, seat: number) => Child} [tools]
 * @property {(scene: DashboardScene<View>, seat: number) => Child} [beforeRemoval]
 * @property {(scene: DashboardScene<View>, seat: number) => Promise<boolean>} [prepareRemoval] Does
 *   what was chosen in `beforeRemoval`, and says whether to go ahead.
 * @property {(scene: DashboardScene<View>) => string | null} [tooLate] Why a latecomer cannot play.
 * @property {(count: number, people: number) => string | null} [practised] How many have practised.
 * @property {() => [string, string][] | null} [botKinds] The kinds of bot that play differently.
 */

/**
 * @template View, Setup, Figures
 * @typedef {object} ResultHooks
 * @property {(recap: Recap<Setup, Figures>) => string} summary
 * @property {(scene: DashboardScene<View>) => Child} [corrections] Shown under the round's result.
 * @property {(send: Send) => Child} [holding] Shown while an answer waits for its reveal.
 */

/**
 * A game that can be played with real chips has all of these.
 * @template View, Setup
 * @typedef {object} RealChipsHooks
 * @property {(plan: Plan<Setup>) => number | undefined} headcount Undefined for a round on phones.
 * @property {(plan: Plan<Setup>, people: number) => Child} beforehand What to get ready, in an agenda.
 * @property {(scene: DashboardScene<View>) => boolean} readyToEnd Only calling time is left.
 * @property {(scene: DashboardScene<View>) => Child} outstanding What the ended round still needs.
 * @property {(view: View) => string | null} unfinished What an ended round would lose if the next
 *   one started now. The button that mends it, in `outstanding`, should be the big one.
 */

/**
 * @template [View=unknown], [Shared=unknown], [Setup=unknown], [Figures=unknown]
 * @typedef {object} DashboardHooks
 * @property {() => string} title
 * @property {SetupHooks<Setup, Figures>} setup
 * @property {PlayHooks<View, Shared>} play
 * @property {SeatHooks<View>} [seats]
 * @property {ResultHooks<View, Setup, Figures>} result
 * @property {RealChipsHooks<View, Setup>} [realChips]
 * @property {{inPlay: string, afterwards: string}} [help] Where the dashboard's link to the help leads.
 */

/**
 * @template Hooks
 * @typedef {{[Group in keyof Hooks]-?: Group extends "title" ? Hooks[Group]
 *   : Required<NonNullable<Hooks[Group]>>}} Complete
 */

/** By name, once `loadGames` has filled it. @type {Record<string, Complete<DashboardHooks>>} */
export const games = {};

const nothing = () => null;

/**
 * @template View, Shared, Setup, Figures
 * @param {DashboardHooks<View, Shared, Setup, Figures>} hooks
 * @returns {Complete<DashboardHooks<View, Shared, Setup, Figures>>}
 */
export const dashboardGame = ({ title, setup, play, seats, result, realChips, help }) => ({
  title,
  help: help ?? { inPlay: "troubles#the-game", afterwards: "workshop#afterwards" },
  setup: {
    more: nothing,
    again: (played) => played[played.length - 1],
    variant: nothing,
    ...setup,
  },
  play: { allTables: nothing, nextMove: nothing, ...play },
  seats: {
    tools: nothing,
    beforeRemoval: nothing,
    prepareRemoval: async () => true,
    tooLate: nothing,
    practised: nothing,
    botKinds: nothing,
    ...seats,
  },
  result: { corrections: nothing, holding: nothing, ...result },
  realChips: realChips ?? {
    headcount: () => undefined,
    beforehand: nothing,
    readyToEnd: () => false,
    outstanding: nothing,
    unfinished: nothing,
  },
});
