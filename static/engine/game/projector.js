// What `GAME/projector.js` gives the wall: `export const game = projectorGame({…})`.

/** @import {Scene} from "../../rooms/types.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Cue} from "../rounds/sound.js" */
import { h } from "../../survival/dom.js";

/**
 * @template [View=unknown], [Shared=unknown], [Variant=unknown], [Debrief=unknown]
 * @typedef {object} ProjectorHooks
 * @property {() => string} title
 * @property {(variant?: Variant) => Child} rules
 * @property {(scene: Scene<View> & {debrief?: Debrief | null}) => Child} play Also shows the
 *   result, once the round has ended. The debrief comes a little later.
 * @property {(variant?: Variant) => Child} [briefing] For the lobby.
 * @property {(scene: Scene<View>) => Child} [atStake] A line under the last ten seconds.
 * @property {(scene: Scene<View>) => Cue} [ending] What an ended round sounds like.
 * @property {(scene: Scene<Shared>) => Child} [besideTables] What all tables share, beside their race.
 */

/** By name, once `loadGames` has filled it. @type {Record<string, Required<ProjectorHooks>>} */
export const games = {};

/**
 * @template View, Shared, Variant, Debrief
 * @param {ProjectorHooks<View, Shared, Variant, Debrief>} hooks
 * @returns {Required<ProjectorHooks<View, Shared, Variant, Debrief>>}
 */
export const projectorGame = (hooks) => ({
  briefing: hooks.rules,
  atStake: () => null,
  ending: () => "time",
  besideTables: () => h("section.card.stack", null, hooks.rules()),
  ...hooks,
});
