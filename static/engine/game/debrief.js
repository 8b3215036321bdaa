// What `GAME/debrief.js` gives the wall, the dashboard and the reports alike:
// `export const game = debriefGame({…})`.

/** @import {Child} from "../../survival/dom.js" */

/**
 * @typedef {object} Slide
 * @property {string} title
 * @property {string} [headline] Its finding, in a sentence.
 * @property {Child} body
 * @property {(showing: string, age: number) => Child} [film] What the room watches in place of the
 *   body. It starts again whenever `showing` changes, which the room did `age` milliseconds ago.
 * @property {string} [topic] The name by which an agenda or a report chooses it.
 * @property {boolean} [lesson] It is the same in every round, so the report has it once.
 * @property {boolean} [wholeRoom] It is about all tables together, and is in each one's debrief.
 * @property {string} [ownTable] What such a slide adds about the table whose debrief is on the wall.
 * @property {string[]} [questions] Those that it asks, which one tap sends to the phones.
 * @property {string} [caption] How to read it, for someone who was not there.
 */

/**
 * @template [Debrief=unknown]
 * @typedef {object} DebriefHooks
 * @property {(debrief: Debrief) => Slide[]} slides Draws those that the server lists, in its order.
 * @property {(debrief: Debrief) => Slide[]} [appendix] Long lists, for the report only.
 * @property {(debrief: Debrief) => string[]} [account] The round in sentences, for the sponsor.
 */

/** By game, once `loadGames` has filled it. @type {Record<string, Required<DebriefHooks>>} */
export const debriefs = {};

/**
 * The slides that are about all the tables of a round.
 * @param {{game: string, tables: {debrief: unknown}[]}} round @returns {Slide[]}
 */
export const ofTheWholeRoom = ({ game, tables: [first] }) =>
  first?.debrief ? debriefs[game].slides(first.debrief).filter(({ wholeRoom }) => wholeRoom) : [];

/** @template Debrief @param {DebriefHooks<Debrief>} hooks @returns {Required<DebriefHooks<Debrief>>} */
export const debriefGame = (hooks) => ({ appendix: () => [], account: () => [], ...hooks });
