// What `GAME/phone.js` gives a participant's screen: `export const game = phoneGame({…})`.

/** @import {Outbox} from "../../rooms/transport/outbox.js" */
/** @import {Reply, Scene, Send} from "../../rooms/types.js" */
/** @import {Found} from "../../rooms/views.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Who} from "../../survival/text.js" */

/**
 * Hide what the `muted` have typed. Someone who is `silenced` plays on, but cannot type.
 * @template View, Own
 * @typedef {Scene<View> & {me: Who, own: Own, send: Send,
 *   ask: (type: string, data?: object) => Promise<Reply>,
 *   outbox: Outbox, storyDelayed: boolean, seated: boolean, muted: Who[], silenced: boolean,
 *   find: (text: string) => Found[] | undefined,
 *   history: (version: unknown) => unknown[] | undefined}} PhoneScene
 */

/**
 * @template Variant
 * @typedef {{me: Who, variant: Variant, done: () => void}} Practice
 */

/**
 * @template [View=unknown], [Own=unknown], [Variant=unknown], [Story=unknown]
 * @typedef {object} PhoneHooks
 * @property {() => string} title
 * @property {(variant: Variant) => Child} rules Given a briefing's variant or a round's view, if there is one.
 * @property {(scene: PhoneScene<View, Own>) => Child} play
 * @property {(scene: PhoneScene<View, Own>, story: Story | null) => Child} result `story` is null at first.
 * @property {(story: Story) => Child} [lookBack] The story of someone who sat the round out.
 * @property {(practice: Practice<Variant>) => Child} [warmUp] One practice move, for the lobby.
 */

/** By name, once `loadGames` has filled it. @type {Record<string, Required<PhoneHooks>>} */
export const games = {};

/**
 * @template View, Own, Variant, Story
 * @param {PhoneHooks<View, Own, Variant, Story>} hooks
 * @returns {Required<PhoneHooks<View, Own, Variant, Story>>}
 */
export const phoneGame = (hooks) => ({ lookBack: () => null, warmUp: () => null, ...hooks });
