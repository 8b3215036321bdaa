// What `GAME/banker.js` exports as `game`, if the game can be played with real chips.

/** @import {Outbox} from "../../rooms/transport/outbox.js" */
/** @import {Scene, Send} from "../../rooms/types.js" */
/** @import {Child} from "../../survival/dom.js" */

/**
 * @template View
 * @typedef {Scene<View> & {send: Send, outbox: Outbox}} BankerScene
 */

/**
 * @template [View=unknown]
 * @typedef {{play: (scene: BankerScene<View>) => Child}} BankerHooks
 */

/** By name, once `loadGames` has filled it. @type {Record<string, BankerHooks>} */
export const games = {};
