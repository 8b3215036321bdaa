// What became of each thing that this screen asked for: it is waiting, done or refused. A message
// keeps its id, so resending it is always safe, even from another tab. Commands outlive their tab,
// and the lasting ones are shared by all tabs of the screen, so whichever gets through sends them.

/** @import {Phrase} from "../../survival/text.js" */
/** @import {Reason, Reply, Round, SendOptions} from "../types.js" */
import { drop, followOtherTabs, keep, keptUnder, newId } from "../../survival/browser-storage.js";
import { preference } from "../../survival/screen.js";

const DOUBLE_TAP = 400;
// What someone tapped for longer ago than this may no longer be what they want.
const EXPIRES_AFTER = 20000;
// Once it has expired, a command is kept only so that whoever comes back is told what became of it.
const [KEPT_FOR, LASTING_KEPT_FOR] = [10 * 60 * 1000, 7 * 24 * 3600 * 1000];
// These may be anonymous, so the device holds them no longer than they can be carried out.
const PRIVATE = ["question.answer"];
const READ_ONLY = [
  "look",
  "watch",
  "tables",
  "find",
  "history",
  "whom_to_help",
  "chat",
  "retry_debrief",
];

/**
 * @typedef {object} Outgoing
 * @property {{id: string, type: string, round: number, take: number, table?: number, data: Record<string, unknown>}} message
 * @property {number} written By this device's clock, which unlike others runs while it sleeps.
 * @property {number} turn Its place in the order of sending.
 * @property {number} [seat] Whose it is, since a device can pass from one seat to another.
 * @property {string} [about] What was asked for, in words.
 * @property {string} [done] What to say once it is done, if the screen would not show it.
 * @property {boolean} [lasting]
 * @property {boolean} [dated]
 * @property {Phrase} [reason] Why it was refused, if it is lasting.
 * @property {boolean} [inherited] Another tab wrote it.
 * @property {boolean} [quiet] Whoever asked will show a refusal.
 * @property {Promise<Reply>} [reply]
 * @property {(reply: Reply) => void} [settle]
 *
 * @typedef {{about?: string, reason: Phrase, seq: number}} Refused
 * @typedef {Outgoing & {reason: Phrase}} Rejected
 */

/** @param {Outgoing["message"]} message */
const meaning = ({ id, ...asked }) => JSON.stringify(asked);

export class Outbox {
  /** Why a command is waiting to be sent again. @type {Reason | null} */
  delayed = null;
  /** @type {Outgoing[]} */
  waiting = [];
  /** The lasting commands that were refused. Only `forget` takes one away. @type {Rejected[]} */
  rejected = [];
  /** @type {{text: string, at: number} | null} */
  done = null;
  /** @type {Outgoing | null} */
  #justAnswered = null;
  /** @type {number | undefined} */
  #seat;
  #start;
  #refused;
  #changed;

  /**
   * @param {string} name Tells this screen from any other that the browser may show.
   * @param {(outgoing?: Outgoing) => void} changed By another tab, perhaps with one more to send.
   */
  constructor(name, changed) {
    this.#changed = changed;
    this.#start = `${name} outbox `;
    this.#refused = preference(`refused ${name}`, /** @type {Refused[]} */ ([]), "sessionStorage");
    /** @type {{value: Outgoing}[]} */
    const left = keptUnder(this.#start);
    for (const { value } of left) this.#inherit(value);
  }

  followOtherTabs() {
    followOtherTabs(this.#start, (kept, /** @type {Outgoing | undefined} */ value) => {
      const other = (/** @type {Outgoing} */ each) =>
        this.#nameOf(each) !== kept || !(each.lasting || each.inherited);
      for (const { message, settle } of this.waiting.filter((each) => !other(each))) {
        settle?.({ id: message.id, ok: !value, elsewhere: true });
      }
      [this.waiting, this.rejected] = [this.waiting.filter(other), this.rejected.filter(other)];
      this.#changed(value?.lasting ? this.#inherit(value) : undefined);
    });
  }

  /** Kept until they are dismissed, or the next command is made. */
  get refused() {
    return this.#refused.value;
  }

  /** What was asked for from another seat on this device is not sent. @param {number} seat */
  belongTo(seat) {
    this.#seat = seat;
    const foreign = this.commands.filter((each) => (each.seat ?? seat) !== seat);
    for (const outgoing of foreign) drop(this.#nameOf(outgoing));
    this.waiting = this.waiting.filter((each) => !foreign.includes(each));
  }

  /** Those that change something, and have had no reply. */
  get commands() {
    return this.waiting.filter(({ message }) => !READ_ONLY.includes(message.type));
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
    const written = Date.now();
    const turn = Math.max(written, ...this.waiting.map((each) => each.turn + 1));
    const outgoing = awaited({ message, written, turn, seat: this.#seat, ...wording });
    this.waiting.push(outgoing);
    if (!READ_ONLY.includes(type)) {
      this.#justAnswered = this.done = null;
      this.dismiss();
      this.#keep(outgoing);
      if (PRIVATE.includes(type)) setTimeout(() => drop(this.#nameOf(outgoing)), EXPIRES_AFTER);
    }
    return { outgoing, fresh: true };
  }

  /** @param {Outgoing} outgoing @param {number} now The server's time. */
  stamped({ message, written, lasting, dated }, now) {
    const made = Math.round(now - Math.max(0, Date.now() - written));
    const data = dated ? { ...message.data, made } : message.data;
    return { ...message, data, expires: lasting ? undefined : made + EXPIRES_AFTER };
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
    const [{ lasting, quiet, about }, reason] = [outgoing, reply.reason?.phrase];
    if (reason && lasting) {
      this.rejected = [...this.rejected, { ...outgoing, reason }];
      this.#keep({ ...outgoing, reason });
    } else if (wasCommand) drop(this.#nameOf(outgoing));
    if (reason && !lasting && !quiet) this.refuse(reason, seq, about);
    outgoing.settle?.(reply);
  }

  /** @param {Phrase} reason @param {number} seq The room's, at the time. @param {string} [about] */
  refuse(reason, seq, about) {
    this.#refused.value = [...this.refused, { about, reason, seq }];
  }

  /** @param {number} [before] Only the refusals from before this event. */
  dismiss(before = Infinity) {
    this.#refused.value = this.refused.filter(({ seq }) => seq >= before);
  }

  /** @param {Rejected} rejected */
  forget(rejected) {
    this.rejected = this.rejected.filter((other) => other !== rejected);
    drop(this.#nameOf(rejected));
  }

  /** @param {Outgoing} outgoing */
  #carriedOut(outgoing) {
    if (outgoing.done) this.done = { text: outgoing.done, at: Date.now() };
    this.#justAnswered = outgoing;
    setTimeout(() => {
      if (this.#justAnswered === outgoing) this.#justAnswered = null;
    }, DOUBLE_TAP);
  }

  /** @param {Outgoing} outgoing */
  #nameOf({ message }) {
    return this.#start + message.id;
  }

  /** Not `quiet`: in another tab, whoever asked is not there to show the refusal. @param {Outgoing} outgoing */
  #keep({ quiet, reply, settle, ...kept }) {
    const brief = PRIVATE.includes(kept.message.type) ? EXPIRES_AFTER : KEPT_FOR;
    keep(this.#nameOf(kept), kept, kept.lasting ? LASTING_KEPT_FOR : brief);
  }

  /** @param {Outgoing} kept @returns {Outgoing | undefined} It, if it is still to be sent. */
  #inherit(kept) {
    if (kept.reason) {
      this.rejected = [...this.rejected, { ...kept, reason: kept.reason }];
      return;
    }
    const outgoing = awaited({ ...kept, inherited: true });
    this.waiting = [...this.waiting, outgoing].sort((one, other) => one.turn - other.turn);
    return outgoing;
  }
}

/** @param {Outgoing} outgoing */
function awaited(outgoing) {
  outgoing.reply = new Promise((settle) => Object.assign(outgoing, { settle }));
  return outgoing;
}
