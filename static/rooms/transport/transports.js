// Two ways to reach the room. Both carry the same messages and the same frames.

/** @import {Frame} from "../types.js" */

const CONNECT_DEADLINE = 6000;
const ANSWER_DEADLINE = 4000;
const QUIET_BEFORE_PING = 2000;
const HTTP_DEADLINE = 10000;

/**
 * One websocket. It gives up by itself when the server goes quiet: a phone will not say so.
 * @template View
 */
export class Socket {
  live = false;
  #deadline = 0;
  #ping = 0;

  /** @param {string} path @param {(frame: Frame<View>) => void} heard @param {() => void} lost @param {() => object} ping */
  constructor(path, heard, lost, ping) {
    this.lost = lost;
    this.ping = ping;
    this.socket = new WebSocket(location.origin.replace("http", "ws") + path);
    this.socket.onclose = () => this.close();
    this.socket.onmessage = ({ data }) => {
      this.live = true;
      this.#stopTimers();
      this.#ping = setTimeout(() => this.probe(), QUIET_BEFORE_PING);
      heard(JSON.parse(data));
    };
    this.#expect(CONNECT_DEADLINE);
  }

  /** @param {object} message */
  send(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    this.#expect(ANSWER_DEADLINE);
  }

  probe() {
    if (this.live) this.send(this.ping());
  }

  close() {
    this.#stopTimers();
    this.live = false;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.lost();
  }

  /** @param {number} milliseconds */
  #expect(milliseconds) {
    this.#deadline ||= setTimeout(() => this.close(), milliseconds);
  }

  #stopTimers() {
    clearTimeout(this.#deadline);
    clearTimeout(this.#ping);
    this.#deadline = 0;
  }
}

/**
 * One message over HTTP. The frame that comes back holds the whole view.
 * @template [View=import("../types.js").CommonView]
 * @param {string} path
 * @param {object} message
 * @returns {Promise<Frame<View> | null>} null if the server could not be reached.
 */
export async function post(path, message) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), HTTP_DEADLINE);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
      signal: deadline.signal,
    });
    const frame = await response.json();
    return frame.now ? frame : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
