// What became of each thing that this screen asked for: it is waiting, done or refused. A message
// keeps its id, so resending it is always safe, and commands and refusals outlive a reload.

/** @import {Phrase} from "../survival/text.js" */
/** @import {Reason, Reply, Round, SendOptions} from "./types.js" */
import { preference } from "../survival/screen.js";

const DOUBLE_TAP = 400;
// What someone tapped for longer ago than this may no longer be what they want.
const SHELF_LIFE = 20000;
const QUESTIONS = ["look", "watch", "tables", "find", "history", "retry_debrief"];

/**
 * @typedef {object} Outgoing
 * @property {{id: string, type: string, round: number, take: number, table?: number, data: any}} message
 * @property {number} written By this device's clock, which unlike others runs while it sleeps.
 * @property {string} [about] What was asked for, in words.
 * @property {string} [done] What to say once it is done, if the screen would not show it.
 * @property {boolean} [lasting]
 * @property {boolean} [quiet] Whoever asked will show a refusal.
 * @property {Promise<Reply>} [reply]
 * @property {(reply: Reply) => void} [settle]
 *
 * @typedef {{about?: string, reason: Phrase, seq: number}} Refused
 * @typedef {{message: Outgoing["message"], reason: Phrase}} Rejected
 */

/** @param {Outgoing["message"]} message */
const meaning = ({ id, ...asked }) => JSON.stringify(asked);

/** Not `randomUUID`, which plain http lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Outbox {
  /** Why a command is waiting to be sent again. @type {Reason | null} */
  delayed = null;
  /** @type {Outgoing[]} */
  waiting;
  /** Kept until they are dismissed, or the next command is made. @type {Refused[]} */
  refused;
  /** The lasting commands that were refused. Only `forget` takes one away. @type {Rejected[]} */
  rejected;
  /** @type {{text: string, at: number} | null} */
  done = null;
  /** @type {Outgoing | null} */
  #justAnswered = null;
  #kept;

  /** @param {string} name Tells this screen from any other that the tab may show. */
  constructor(name) {
    /** @type {{waiting: Outgoing[], refused: Refused[], rejected?: Rejected[]}} */
    const empty = { waiting: [], refused: [] };
    this.#kept = preference(`outbox ${name}`, empty, "sessionStorage");
    this.waiting = this.#kept.value.waiting.map((outgoing) => awaited(outgoing));
    this.refused = this.#kept.value.refused;
    this.rejected = this.#kept.value.rejected ?? [];
  }

  /** Those that change something, and have had no reply. */
  get commands() {
    return this.waiting.filter(({ message }) => !QUESTIONS.includes(message.type));
  }

  /**
   * A command that is already on its way, or was carried out an instant ago, is not made twice.
   * @param {string} type @param {object} data @param {Round | null} round
   * @param {SendOptions & {quiet?: boolean}} options
   * @returns {{outgoing: Outgoing, fresh: boolean}}
   */
  write(type, data, round, { repeatable, table, ...wording }) {
    const moment = { round: round?.number ?? 0, take: round?.take ?? 1, table };
    const message = { id: newId(), type, ...moment, data: JSON.parse(JSON.stringify(data)) };
    const earlier = [...this.commands, this.#justAnswered].find(
      (outgoing) => outgoing && meaning(outgoing.message) === meaning(message),
    );
    if (earlier && !repeatable) return { outgoing: earlier, fresh: false };
    const outgoing = awaited({ message, written: Date.now(), ...wording });
    this.waiting.push(outgoing);
    if (!QUESTIONS.includes(type)) {
      this.#justAnswered = this.done = null;
      this.dismiss();
    }
    return { outgoing, fresh: true };
  }

  /** @param {Outgoing} outgoing @param {number} now The server's time. */
  stamped({ message, written, lasting }, now) {
    if (lasting) return message;
    const age = Math.max(0, Date.now() - written);
    return { ...message, expires: Math.round(now + SHELF_LIFE - age) };
  }

  /** @param {Reply} reply @param {number} seq @returns {Outgoing | undefined} It, if it must be sent again. */
  answer(reply, seq) {
    const outgoing = this.waiting.find(({ message }) => message.id === reply.id);
    if (!outgoing) return;
    this.delayed = reply.retry ? (reply.reason ?? null) : null;
    if (reply.retry) return outgoing;
    const wasCommand = this.commands.includes(outgoing);
    this.waiting = this.waiting.filter((other) => other !== outgoing);
    if (wasCommand && reply.ok) this.#carriedOut(outgoing);
    const [{ message, lasting, quiet, about }, reason] = [outgoing, reply.reason?.phrase];
    if (reason && lasting) this.rejected = [...this.rejected, { message, reason }];
    else if (reason && !quiet) this.refuse(reason, seq, about);
    this.#keep();
    outgoing.settle?.(reply);
  }

  /** @param {Phrase} reason @param {number} seq The room's, at the time. @param {string} [about] */
  refuse(reason, seq, about) {
    this.refused = [...this.refused, { about, reason, seq }];
    this.#keep();
  }

  /** @param {number} [before] Only the refusals from before this event. */
  dismiss(before = Infinity) {
    this.refused = this.refused.filter(({ seq }) => seq >= before);
    this.#keep();
  }

  /** @param {Rejected} rejected */
  forget(rejected) {
    this.rejected = this.rejected.filter((other) => other !== rejected);
    this.#keep();
  }

  /** @param {Outgoing} outgoing */
  #carriedOut(outgoing) {
    if (outgoing.done) this.done = { text: outgoing.done, at: Date.now() };
    this.#justAnswered = outgoing;
    setTimeout(() => {
      if (this.#justAnswered === outgoing) this.#justAnswered = null;
    }, DOUBLE_TAP);
  }

  #keep() {
    // Not `quiet`: after a reload, whoever asked is no longer there to show the refusal.
    const waiting = this.commands.map(({ quiet, reply, settle, ...kept }) => kept);
    this.#kept.value = { waiting, refused: this.refused, rejected: this.rejected };
  }
}

/** @param {Outgoing} outgoing */
function awaited(outgoing) {
  outgoing.reply = new Promise((settle) => Object.assign(outgoing, { settle }));
  return outgoing;
}
