// Questions to the solver (knockmdown/views.py), asked while someone types.

/** @import {Child} from "../survival/dom.js" */
/** @import {Setup} from "./types.js" */
import { h } from "../survival/dom.js";
import { redraw } from "../survival/screen.js";
import { t } from "../survival/text.js";

const RETRY_MILLISECONDS = 2000;

/** @type {Record<string, {query?: string, answer?: any, busy?: boolean}>} */
const topics = {};

/**
 * The answer to this question, or for the time being, nothing. Each topic has one question under
 * way at most, so that typing cannot pile up slow work on the server.
 * @param {"presets" | "dice" | "optimum" | "score" | "approach"} name
 * @param {Setup & {board?: string}} [question]
 * @returns {{answer: any, stale: boolean}}
 */
export function ask(name, { dice, weights, tokens, board } = {}) {
  const given = Object.entries({ dice, weights, tokens, board }).filter(([, v]) => v !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  topics[name] ??= {};
  const topic = topics[name];
  if (topic.query !== query && !topic.busy) fetchAnswer(name, query);
  return { answer: topic.answer, stale: topic.query !== query };
}

/** @param {string} name @param {string} query */
async function fetchAnswer(name, query) {
  const topic = topics[name];
  topic.busy = true;
  try {
    const response = await fetch(`/games/knockmdown/${name}.json?${query}`);
    Object.assign(topic, { answer: await response.json(), query });
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  topic.busy = false;
  redraw();
}

/** The last answer stays up until the next arrives. @param {{answer: any, stale: boolean}} asked @param {(answer: any) => Child} draw */
export function drawn({ answer, stale }, draw) {
  if (!answer) return h("p.quiet", null, t("Working it out…"));
  if (answer.error) return h("p.notice.bad", { role: "alert" }, answer.error);
  return h(".stack", { "aria-busy": stale }, draw(answer));
}
