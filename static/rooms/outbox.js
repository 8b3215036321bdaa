// The messages that have had no reply yet. Each keeps its id, so resending one is always safe.

/** @import {Reason, Reply, Round} from "./types.js" */

const DOUBLE_TAP = 400;
const SLOW = 1000;
// What someone tapped for longer ago than this may no longer be what they want.
const SHELF_LIFE = 20000;

/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {string} same Equal for two requests of the very same thing.
 * @property {object} message
 * @property {number} written By this device's clock, which unlike others runs while it sleeps.
 * @property {Promise<Reply>} reply
 * @property {(reply: Reply) => void} settle
 */

export class Outbox {
  /** Why a command is waiting to be sent again. @type {Reason | null} */
  delayed = null;
  /** @type {Letter[]} */
  waiting = [];
  /** @type {Letter | null} */
  #justAnswered = null;

  get slow() {
    return this.waiting.some(({ written }) => Date.now() - written >= SLOW);
  }

  /**
   * A request that is already on its way, or was answered an instant ago, is not made twice.
   * @param {string} type @param {object} data @param {Round | null} round
   * @param {boolean} repeatable The same again is meant, as with two equal throws of the dice.
   * @returns {{letter: Letter, fresh: boolean}}
   */
  write(type, data, round, repeatable) {
    const asked = { type, round: round?.number ?? 0, take: round?.take ?? 1, data };
    const same = JSON.stringify(asked);
    const earlier = [...this.waiting, this.#justAnswered].find((letter) => letter?.same === same);
    if (earlier && !repeatable) return { letter: earlier, fresh: false };
    // Not `randomUUID`, which plain http lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const letter = /** @type {Letter} */ ({ id, same, written: Date.now() });
    letter.message = { id, ...JSON.parse(same) };
    letter.reply = new Promise((settle) => Object.assign(letter, { settle }));
    this.waiting.push(letter);
    this.#justAnswered = null;
    return { letter, fresh: true };
  }

  /** @param {Letter} letter @param {number} now The server's time. */
  stamped({ message, written }, now) {
    return { ...message, expires: Math.round(now + SHELF_LIFE - (Date.now() - written)) };
  }

  /** @param {Reply} reply @returns {Letter | undefined} The letter, if it must be sent again. */
  answer(reply) {
    const letter = this.waiting.find(({ id }) => id === reply.id);
    if (!letter) return;
    this.delayed = reply.retry ? (reply.reason ?? null) : null;
    if (reply.retry) return letter;
    this.waiting = this.waiting.filter((other) => other !== letter);
    this.#justAnswered = letter;
    setTimeout(() => {
      if (this.#justAnswered === letter) this.#justAnswered = null;
    }, DOUBLE_TAP);
    letter.settle(reply);
  }
}
