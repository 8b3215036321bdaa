// Sending an editor's work to the server without leaving the page, so that a failure loses nothing.

import { t } from "./text.js";

const DEADLINE = 30000;

/** What a save is answered with, which differs from page to page. @typedef {Record<string, any> & {error?: string}} Answer */

/**
 * @param {string} path
 * @param {BodyInit} body
 * @returns {Promise<Answer>} The server's answer, or why there is none.
 */
export async function save(path, body) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value") ?? "";
  const cookie = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), DEADLINE);
  // The cookie is newer than the page if someone has signed in again in another tab.
  const headers = { "X-CSRFToken": cookie ?? token, "Content-Type": "application/octet-stream" };
  const options = { method: "POST", headers, body, signal: deadline.signal };
  const response = await fetch(path, options).catch(() => null);
  clearTimeout(timer);
  if (response?.redirected || response?.status === 403)
    return {
      error: t("Not saved, because you are signed out. Sign in in another tab, and try again."),
    };
  if (response?.status === 413) return { error: t("That is too long to send.") };
  if (response?.status === 404) return { error: t("Not saved, because it has been deleted.") };
  const answer = await response?.json().catch(() => null);
  const error = t("Not saved, because the server cannot be reached. Try again.");
  return answer ?? { error, unanswered: true };
}

/** Have the browser ask before it leaves the page. @param {() => boolean} isUnsaved */
export function guard(isUnsaved) {
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}
