// A screen's one link to its room. It keeps the latest view, resends what has had no reply, and
// falls back on HTTP for as long as websockets do not get through.

/** @import {Frame, Reason, Reply, Room, Seat} from "./types.js" */
import { toast } from "../survival/alerts.js";
import { say } from "../survival/text.js";
import { post, Socket } from "./transports.js";

const POLL_EVERY = 1000;
const DOUBLE_TAP = 400;
const REMOVED = 4409;

/** @typedef {{message: object, settle: (reply: Reply) => void}} Pending */

export class Connection {
  /** @type {Room | null} */ room = null;
  /** @type {Seat | null} */ seat = null;
  /** @type {Frame["debrief"]} */ debrief = null;
  /** Why the server turned this screen away. @type {Reason | null} */ bye = null;
  /** Why a command is waiting to be sent again. @type {Reason | null} */ delayed = null;

  /** @type {Socket | null} */ #socket = null;
  /** @type {Map<string, Pending>} */ #pending = new Map();
  /** @type {Map<string, Promise<Reply>>} */ #recent = new Map();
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

  /** The server's time. The least delayed of the last few frames sets it, never this device. */
  now() {
    return performance.now() + Math.max(...this.#offsets);
  }

  /** @type {import("./types.js").Send} */
  send = async (type, data) => {
    const { ok, reason } = await this.ask(type, data);
    if (reason) toast(say(reason.phrase));
    return ok;
  };

  /** @param {string} type @param {object} [data] @returns {Promise<Reply>} */
  ask = (type, data = {}) => {
    const { number = 0, take = 1 } = this.room?.round ?? {};
    const same = JSON.stringify([type, data, number, take]);
    const earlier = this.#recent.get(same);
    if (earlier) return earlier;
    // Not `randomUUID`, which plain http lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const message = { id, type, round: number, take, data };
    /** @type {Promise<Reply>} */
    const reply = new Promise((settle) => this.#pending.set(id, { message, settle }));
    // Only the very last request can be repeated by accident.
    this.#recent = new Map([[same, reply]]);
    const forget = () => this.#recent.get(same) === reply && this.#recent.delete(same);
    reply.then(() => setTimeout(forget, DOUBLE_TAP));
    this.#deliver(message);
    return reply;
  };

  /** @param {object} message */
  #deliver(message) {
    if (this.#socket?.live) this.#socket.send(message);
    else this.#hurry();
  }

  #connect() {
    clearTimeout(this.#retry);
    let first = true;
    const heard = (/** @type {Frame} */ frame) => {
      if (first && !frame.bye) {
        this.#failures = 0;
        this.#offsets = [];
        for (const { message } of this.#pending.values()) this.#socket?.send(message);
      }
      first = false;
      this.#take(frame);
    };
    this.#socket = new Socket(this.path, heard, () => this.#lost());
  }

  #lost() {
    this.#socket = null;
    this.changed();
    if (this.bye && this.bye.code !== REMOVED) return;
    this.#failures += 1;
    if (this.#failures > 1 && !this.bye) this.#poll();
    // The jitter keeps a whole hall from knocking at the same moment.
    const longest = this.#answersOverHttp ? 30000 : 3000;
    const wait = Math.min(longest, 150 * 2 ** this.#failures) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #wake() {
    this.#offsets = this.#offsets.slice(-1);
    if (this.#socket) this.#socket.probe();
    else if (!this.bye) this.#connect();
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    while (!this.#socket?.live && !this.bye) {
      const [waiting] = this.#pending.values();
      const frame = await post(this.path, waiting?.message ?? { type: "ping" });
      if (this.#socket?.live) break;
      this.#answersOverHttp = frame !== null;
      if (frame) this.#take(frame);
      else this.changed();
      if (frame && this.#pending.size && !this.delayed) continue;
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
    const pending = reply && this.#pending.get(reply.id);
    if (reply && pending) {
      this.delayed = reply.retry ? (reply.reason ?? null) : null;
      if (reply.retry) setTimeout(() => this.#deliver(pending.message), POLL_EVERY);
      else {
        this.#pending.delete(reply.id);
        pending.settle(reply);
      }
    }
    this.changed();
  }
}
