// A screen's one link to its room. It keeps the latest view, resends what has had no reply, and
// falls back on HTTP for as long as websockets do not get through.

/** @import {Letter} from "./outbox.js" */
/** @import {Frame, Reason, Reply, Room, Seat} from "./types.js" */
import { toast } from "../survival/alerts.js";
import { say } from "../survival/text.js";
import { Outbox } from "./outbox.js";
import { post, Socket } from "./transports.js";

const POLL_EVERY = 1000;
const REMOVED = 4409;

export class Connection {
  /** @type {Room | null} */ room = null;
  /** @type {Seat | null} */ seat = null;
  /** @type {Frame["debrief"]} */ debrief = null;
  /** Why the server turned this screen away. @type {Reason | null} */ bye = null;
  outbox = new Outbox();

  /** @type {Socket | null} */ #socket = null;
  /** @type {number[]} */ #offsets = [];
  #failures = 0;
  #retry = 0;
  #polling = false;
  #answersOverHttp = false;
  #hurry = () => {};

  /** @param {string} path @param {() => void} changed */
  constructor(path, changed) {
    this.path = path;
    this.changed = changed;
    // After a screen lock a dead socket may still say that it is open.
    for (const waking of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(waking, () => document.hidden || this.#wake(), true);
    }
    this.#connect();
  }

  get online() {
    return Boolean(this.#socket?.live) || this.#answersOverHttp;
  }

  /** Turned away for good. A removed seat may be readmitted, so it keeps asking. */
  get #shutOut() {
    return this.bye !== null && this.bye.code !== REMOVED;
  }

  /** The server's time. The least delayed of the last few frames sets it, never this device. */
  now() {
    return performance.now() + Math.max(...this.#offsets);
  }

  /** @type {import("./types.js").Send} */
  send = async (type, data, options) => {
    const { ok, reason } = await this.ask(type, data, options);
    if (reason) toast(say(reason.phrase));
    return ok;
  };

  /** @param {string} type @param {object} [data] @param {{repeatable?: boolean}} [options] @returns {Promise<Reply>} */
  ask = (type, data = {}, { repeatable = false } = {}) => {
    const { letter, fresh } = this.outbox.write(type, data, this.room?.round ?? null, repeatable);
    if (fresh) {
      this.#deliver(letter);
      setTimeout(this.changed, POLL_EVERY + 50); // To say so if it is slow.
    }
    return letter.reply;
  };

  /** @param {Letter} letter */
  #deliver(letter) {
    if (this.#socket?.live) this.#socket.send(this.outbox.stamped(letter, this.now()));
    else this.#hurry();
  }

  #connect() {
    clearTimeout(this.#retry);
    let first = true;
    const heard = (/** @type {Frame} */ frame) => {
      const opened = first && !frame.bye;
      first = false;
      this.#failures = 0;
      if (opened) this.#offsets = [];
      this.#take(frame);
      if (opened) for (const letter of this.outbox.waiting) this.#deliver(letter);
    };
    this.#socket = new Socket(this.path, heard, () => this.#lost());
  }

  #lost() {
    this.#socket = null;
    this.changed();
    if (this.#shutOut) return;
    this.#failures += 1;
    if (this.#failures > 1) this.#poll();
    // The jitter keeps a whole hall from knocking at the same moment.
    const longest = this.#answersOverHttp ? 30000 : 3000;
    const wait = Math.min(longest, (this.bye ? 1000 : 150) * 2 ** this.#failures);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
  }

  #wake() {
    this.#offsets = this.#offsets.slice(-1);
    if (this.#socket) this.#socket.probe();
    else if (!this.#shutOut) this.#connect();
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    while (!this.#socket?.live && !this.#shutOut) {
      // A ping goes first, so that a command is stamped with the server's present time.
      const [letter] = this.#answersOverHttp ? this.outbox.waiting : [];
      const message = letter ? this.outbox.stamped(letter, this.now()) : { type: "ping" };
      const frame = await post(this.path, message);
      if (this.#socket?.live) break;
      this.#answersOverHttp = frame !== null;
      if (frame) this.#take(frame);
      else this.changed();
      if (frame && !frame.bye && this.outbox.waiting.length && !this.outbox.delayed) continue;
      await new Promise((resume) => {
        this.#hurry = () => resume(null);
        setTimeout(resume, POLL_EVERY);
      });
    }
    this.#polling = this.#answersOverHttp = false;
  }

  /** @param {Frame} frame */
  #take({ now, room, seat, debrief, reply, bye }) {
    this.#offsets = [...this.#offsets.slice(-7), now - performance.now()];
    this.bye = bye ?? null;
    this.room = room ?? this.room;
    this.seat = seat ?? this.seat;
    if (debrief !== undefined) this.debrief = debrief;
    const again = reply && this.outbox.answer(reply);
    if (again) setTimeout(() => this.#deliver(again), POLL_EVERY);
    this.changed();
  }
}
