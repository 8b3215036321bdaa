// A screen's one link to its room. It keeps the latest view, resends what has had no reply, and
// falls back on HTTP for as long as websockets do not get through.

/** @import {CommonView, Frame, Reason, Reply, Seat, SendOptions} from "../types.js" */
/** @import {Outgoing} from "./outbox.js" */
import { toast } from "../../survival/alerts.js";
import { ofThisAccount } from "../../survival/browser-storage.js";
import { t } from "../../survival/text.js";
import { Feed } from "./changes.js";
import { Outbox } from "./outbox.js";
import { post, Socket } from "./transports.js";

const POLL_EVERY = 1000;
// A socket pings well before this, so a longer silence means that the screen may be out of date.
const SILENCE = 3700;
// Well within the time for which the server believes what a screen said of itself.
const REPEAT_EVERY = 3000;
const MESSAGE_BYTES = 16 * 1024;
const REMOVED = 4409;

/** @template {CommonView} [View=CommonView] The view of this screen's role. */
export class Connection {
  /** @type {View | null} */ room = null;
  /** @type {Seat | null} */ seat = null;
  /** @type {Frame["debrief"]} */ debrief = null;
  /** Why the server turned this screen away. @type {Reason | null} */ bye = null;
  seq = 0;

  /** @type {Socket<View> | null} */ #socket = null;
  /** @type {number[]} */ #offsets = [];
  /** @type {object | undefined} */ #saying;
  #repeating = 0;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #silent = false;
  #polling = false;
  #answersOverHttp = false;
  #hurry = () => {};

  /** @param {string} path @param {() => void} changed @param {string} [name] Of its outbox, if that outlasts the path. */
  constructor(path, changed, name = path) {
    this.path = path;
    this.changed = changed;
    const signedIn = /[?&](role=facilitator|seat=)/.test(path);
    this.outbox = new Outbox(signedIn ? ofThisAccount(name) : name, (outgoing) => {
      if (outgoing) this.#deliver(outgoing);
      changed();
    });
  }

  /** Nothing is sent or heard before this. */
  start() {
    this.outbox.followOtherTabs();
    // A server on this same computer still answers, and its next frame takes the doubt away.
    addEventListener("offline", () => {
      this.#doubt();
      this.#socket?.probe();
    });
    // After a screen lock a dead socket may still say that it is open.
    for (const waking of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(waking, () => document.hidden || this.#wake(), true);
    }
    this.#connect();
  }

  get online() {
    return !this.#silent && (Boolean(this.#socket?.live) || this.#answersOverHttp);
  }

  /** Turned away for good. Someone may be readmitted or sign in again, so those keep asking. */
  get #shutOut() {
    return this.bye !== null && this.bye.code !== REMOVED && !this.bye.signed_out;
  }

  /** The server's time. The least delayed of the last few frames sets it, never this device. */
  now() {
    return performance.now() + Math.max(...this.#offsets);
  }

  /** @type {import("../types.js").Send} */
  send = async (type, data = {}, options = {}) => (await this.#write(type, data, options)).ok;

  /** Have the summaries show this table's game, now and after reconnecting. @param {number | undefined} table */
  watch(table) {
    const path = this.path.replace(/&table=\d+$/, "") + (table ? `&table=${table}` : "");
    if (path !== this.path) this.ask("watch", {}, { table });
    this.path = path;
  }

  /** Have every ping tell the server this, until it is called with nothing. @param {object} [data] */
  keepSaying(data) {
    if (JSON.stringify(data) === JSON.stringify(this.#saying)) return;
    this.#saying = data;
    clearInterval(this.#repeating);
    // A socket that hears a lot has no other reason to ping.
    if (data) this.#repeating = setInterval(() => this.#socket?.probe(), REPEAT_EVERY);
    this.#socket?.probe();
  }

  #ping = () => ({ type: "ping", data: this.#saying });

  /** Like `send`, but the caller shows a refusal. @param {string} type @param {object} [data] @param {SendOptions} [options] */
  ask = (type, data = {}, options = {}) => this.#write(type, data, { ...options, quiet: true });

  /** @param {string} type @param {object} data @param {SendOptions & {quiet?: boolean}} options @returns {Promise<Reply>} */
  async #write(type, data, options) {
    // The server closes the socket on a far longer message, which would be resent for ever.
    if (new TextEncoder().encode(JSON.stringify(data)).length > MESSAGE_BYTES) {
      toast(t("That is too long to send."));
      return { id: "", ok: false };
    }
    const { outgoing, fresh } = this.outbox.write(type, data, this.room?.round ?? null, options);
    if (fresh) this.#deliver(outgoing);
    return /** @type {Promise<Reply>} */ (outgoing.reply);
  }

  /** @param {Outgoing} outgoing */
  #deliver(outgoing) {
    if (this.#socket?.live) this.#socket.send(this.outbox.stamped(outgoing, this.now()));
    else this.#hurry();
  }

  #doubt() {
    this.#silent = true;
    this.changed();
  }

  #connect() {
    clearTimeout(this.#retry);
    const feed = new Feed(this.path);
    let first = true;
    const heard = (/** @type {Frame<View>} */ frame) => {
      const opened = first && !frame.bye;
      first = false;
      this.#failures = 0;
      if (opened) this.#offsets = [];
      this.#take(feed.whole(frame));
      if (opened && this.#saying) this.#socket?.probe();
      if (opened) for (const outgoing of this.outbox.waiting) this.#deliver(outgoing);
    };
    this.#socket = new Socket(feed.address(this.path), heard, () => this.#lost(), this.#ping);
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
    const feed = new Feed(this.path);
    while (!this.#socket?.live && !this.#shutOut) {
      // A ping goes first, so that a command is stamped with the server's present time.
      const [next] = this.#answersOverHttp ? this.outbox.waiting : [];
      const message = next ? this.outbox.stamped(next, this.now()) : this.#ping();
      /** @type {Frame<View> | null} */
      const frame = await post(feed.address(this.path), message);
      if (this.#socket?.live) break;
      this.#answersOverHttp = frame !== null;
      if (frame) this.#take(feed.whole(frame));
      else this.changed();
      if (frame && !frame.bye && this.outbox.waiting.length && !this.outbox.delayed) continue;
      await new Promise((resume) => {
        this.#hurry = () => resume(null);
        setTimeout(resume, POLL_EVERY);
      });
    }
    this.#polling = this.#answersOverHttp = false;
  }

  /** @param {Frame<View>} frame */
  #take({ now, seq, room, seat, debrief, reply, bye }) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#doubt(), SILENCE);
    this.#silent = false;
    this.seq = seq;
    // "The round is paused" and its like stop being true when the round moves on.
    if (room && this.room && stageOf(room) !== stageOf(this.room)) this.outbox.dismiss(seq);
    this.#offsets = [...this.#offsets.slice(-7), now - performance.now()];
    this.bye = bye ?? null;
    this.room = room ?? this.room;
    this.seat = seat ?? this.seat;
    if (seat) this.outbox.belongTo(seat.who.seat);
    if (debrief !== undefined) this.debrief = debrief;
    const again = reply && this.outbox.answer(reply, seq);
    if (again) setTimeout(() => this.#deliver(again), POLL_EVERY);
    this.changed();
  }
}

/** @param {CommonView} room */
const stageOf = ({ round, question }) => `${round?.number} ${round?.phase} ${question?.id}`;
