// A round before it is played and after, as a game's set-up form sees it.

/** @import {RoundRecap} from "../../rooms/views.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Form} from "../../survival/typed.js" */

/**
 * @template [Setup=unknown]
 * @typedef {{game: string, seconds: number | null, setup: Setup, break_seconds?: number,
 *   silos?: boolean} & Form} Plan
 */

/**
 * @template [Setup=unknown], [Figures=unknown]
 * @typedef {Omit<RoundRecap, "setup" | "recap"> & {setup: Setup, recap: Figures}} Recap
 */

/**
 * @template [Setup=unknown], [Figures=unknown]
 * @typedef {object} Planning
 * @property {Plan<Setup>} plan The form edits it in place.
 * @property {number} players
 * @property {number[]} tables The size of each, if the room is split.
 * @property {Recap<Setup, Figures>[]} played The room's earlier rounds of this game.
 * @property {boolean} hidden
 * @property {boolean} [inAgenda]
 */

/**
 * `changes` names each choice in `form` that is not the usual one. Its falsy items are left out.
 * @typedef {{form: Child, changes: unknown[]}} More
 */

/**
 * The room that is being set up, and how many rounds it has finished, which bear on a forecast.
 * @type {{room?: string, after?: number}}
 */
export const planningFor = {};
