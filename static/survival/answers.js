// Questions to a solver on the server, asked while someone types.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { redraw } from "./screen.js";
import { t } from "./text.js";

const RETRY_MILLISECONDS = 2000;

/** @type {Record<string, {query?: string, answer?: any, busy?: boolean}>} */
const topics = {};

/** @param {object} question */
export function queryOf(question) {
  const given = Object.entries(question).filter(([, value]) => (value ?? null) !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/**
 * The answer to this question, or for the time being, the last one. Each path has one question
 * under way at most, so that typing cannot pile up slow work on the server.
 * @param {string} path
 * @param {object} question
 * @returns {{answer: any, stale: boolean}}
 */
export function askServer(path, question) {
  const query = queryOf(question);
  topics[path] ??= {};
  const topic = topics[path];
  if (topic.query !== query && !topic.busy) fetchAnswer(path, query);
  return { answer: topic.answer, stale: topic.query !== query };
}

/** @param {string} path @param {string} query */
async function fetchAnswer(path, query) {
  const topic = topics[path];
  topic.busy = true;
  try {
    const response = await fetch(`${path}?${query}`);
    Object.assign(topic, { answer: await response.json(), query });
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  topic.busy = false;
  redraw();
}

/** @param {{answer: any, stale: boolean}} asked @param {(answer: any) => Child} draw */
export function drawn({ answer, stale }, draw) {
  if (!answer) return h("p.quiet", null, t("Working it out…"));
  if (answer.error) return h("p.notice.bad", { role: "alert" }, answer.error);
  return h(".stack", { "aria-busy": stale }, draw(answer));
}
