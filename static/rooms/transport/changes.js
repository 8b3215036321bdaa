// The lean feed, which sends a dashboard what changed in `room`. See survival/rooms/transport/changes.py.

/** @import {Frame} from "../types.js" */
/** @typedef {{at: (string | number)[], to?: unknown, remove?: number, insert?: unknown[]}} Change */

/** The frames of one socket, or of one run of polls, each made whole from those before it. */
export class Feed {
  /** What a poll calls the view that it has. */
  version = "";
  /** As text, so that nothing a screen does to its own copy can alter it. */
  #room = "null";

  /** @param {string} path */
  constructor(path) {
    this.lean = path.includes("role=facilitator");
  }

  /** @param {string} path */
  address(path) {
    return this.lean ? `${path}&changes=1${this.version && `&since=${this.version}`}` : path;
  }

  /** @template View @param {Frame<View> & {changes?: Change[], version?: string}} frame @returns {Frame<View>} */
  whole(frame) {
    if (frame.changes) frame.room = apply(JSON.parse(this.#room), frame.changes);
    if (this.lean && frame.room) {
      this.#room = JSON.stringify(frame.room);
      this.version = frame.version ?? "";
    }
    return frame;
  }
}

/** @template View @param {View} view @param {Change[]} changes @returns {View} */
export function apply(view, changes) {
  const root = [view];
  for (const change of changes) {
    const way = [0, ...change.at];
    const last = /** @type {string | number} */ (way.pop());
    const parent = way.reduce((/** @type {any} */ part, key) => part[key], root);
    if ("to" in change) parent[last] = change.to;
    else parent.splice(last, change.remove, ...(change.insert ?? []));
  }
  return root[0];
}
