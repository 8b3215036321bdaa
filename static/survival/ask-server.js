// Questions to a solver on the server, asked while someone types.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { redraw } from "./screen.js";
import { t } from "./text.js";

const RETRY = 2000;
const DEADLINE = 20000;
// For this long the last answer stays, dimmed, so that the page does not jump with each key.
const BLINK = 700;

/**
 * @typedef {{query?: string, answer?: unknown, error?: string, busy?: boolean, overdue?: boolean,
 *   failure?: "signed out" | "unreachable"}} Topic
 */

/**
 * `error` is why the server refused the question, and there is then no `answer`.
 * @template Answer
 * @typedef {{answer?: Answer, error?: string, stale: boolean, failure?: Topic["failure"]}} Asked
 */

/** @type {Record<string, Topic>} */
const topics = {};

/** @param {object} question */
export function queryOf(question) {
  const given = Object.entries(question).filter(([, value]) => (value ?? null) !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/**
 * The answer to this question, or for a blink, the last one. Each path has one question under way
 * at most, so that typing cannot pile up slow work on the server.
 * @template Answer
 * @param {string} path
 * @param {object} question
 * @returns {Asked<Answer>}
 */
export function askServer(path, question) {
  const query = queryOf(question);
  topics[path] ??= {};
  const topic = topics[path];
  const last = { answer: /** @type {Answer | undefined} */ (topic.answer), error: topic.error };
  if (topic.query === query) return { ...last, stale: false };
  if (!topic.busy) fetchAnswer(path, query);
  return { ...(!topic.overdue && last), stale: true, failure: topic.failure };
}

/** @param {string} path @param {string} query */
async function fetchAnswer(path, query) {
  const [topic, deadline] = [topics[path], new AbortController()];
  const fail = (/** @type {Topic["failure"]} */ failure) => {
    Object.assign(topic, { overdue: true, failure: failure ?? topic.failure });
    redraw();
  };
  const timers = [setTimeout(fail, BLINK), setTimeout(() => deadline.abort(), DEADLINE)];
  topic.busy = true;
  const response = await fetch(`${path}?${query}`, { signal: deadline.signal }).catch(() => null);
  const answer = response?.ok && (await response.json().catch(() => null));
  timers.forEach(clearTimeout);
  if (answer) topics[path] = answer.error ? { error: answer.error, query } : { answer, query };
  else {
    fail(response?.redirected ? "signed out" : "unreachable");
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    topic.busy = false;
  }
  redraw();
}

/** @template Answer @param {Asked<Answer>} asked @param {(answer: Answer) => Child} draw */
export function drawn({ answer, error, stale, failure }, draw) {
  if (failure === "signed out") {
    const signIn = `/sign-in/?next=${encodeURIComponent(location.pathname)}`;
    const text = t("There is no answer, because you have been signed out.");
    return h("p.notice.bad", { role: "alert" }, text, " ", h("a", { href: signIn }, t("Sign in")));
  }
  if (failure) {
    const text = t("There is no answer, because the server cannot be reached. Trying again…");
    return h("p.notice.bad", { role: "alert" }, text);
  }
  if (error && !stale) return h("p.notice.bad", { role: "alert" }, error);
  if (!answer) return h("p.quiet", null, t("Working it out…"));
  return h(".stack", { "aria-busy": stale }, draw(answer));
}
