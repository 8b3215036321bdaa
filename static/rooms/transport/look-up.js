// Things that a phone is sent only when it asks, kept up to date while they are on the screen.

/** @import {Reply} from "../types.js" */
import { redraw } from "../../survival/screen.js";

const SOONEST_AGAIN = 1000;

/** @typedef {{data?: string, version?: unknown, busy?: boolean, result?: unknown[]}} Topic */
/** By the connection's own function for asking. @type {Map<unknown, Record<string, Topic>>} */
const asked = new Map();

/**
 * The latest answer, which is undefined at first.
 * @template Item
 * @param {(type: string, data?: object) => Promise<Reply>} ask
 * @param {string} type
 * @param {object} data
 * @param {unknown} version The question is asked again when this changes.
 * @returns {Item[] | undefined}
 */
export function lookUp(ask, type, data, version) {
  const topics = asked.get(ask) ?? {};
  asked.set(ask, topics);
  const [last, question] = [topics[type] ?? {}, JSON.stringify(data)];
  const known = /** @type {Item[] | undefined} */ (last.result);
  if (last.data === question && (last.busy || last.version === version)) return known;
  const topic = { data: question, version, busy: true, result: last.result };
  topics[type] = topic;
  ask(type, data).then(({ result }) => {
    topic.result = Array.isArray(result) ? result : [];
    redraw();
    setTimeout(() => {
      topic.busy = false;
      redraw();
    }, SOONEST_AGAIN);
  });
  return known;
}
