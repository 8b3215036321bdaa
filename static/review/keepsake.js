// What only the device knows of a participant's page: its time zone, for the day in the saved file, and
// a commitment that was typed and never sent, which joins the page without leaving the device.

import { directionOf } from "../survival/dom.js";
import { Drafts, sameWords } from "../workshops/questions/drafts.js";

const { room = "", seat = "" } = /** @type {HTMLElement} */ (document.querySelector("[data-room]"))
  .dataset;
const reworded = document.querySelector("[data-reworded]")?.getAttribute("data-reworded");
const unsent = new Drafts(room, seat)
  .all()
  .filter(({ question, text }) => question.commitment && text.trim());

/** @param {Document} page */
function fill(page) {
  for (const { question, text } of unsent) {
    const section = page.querySelector(`[data-question="${question.id}"]`);
    const stored = section?.querySelector("p")?.textContent;
    if (stored && sameWords(stored, text)) continue;
    if (stored) section?.append(Object.assign(page.createElement("h3"), { textContent: reworded }));
    section?.querySelector(".blank")?.remove();
    section?.append(
      Object.assign(page.createElement("p"), { dir: directionOf(text), textContent: text }),
    );
  }
}

/** The file that the server makes lacks them too. @param {HTMLAnchorElement} link */
async function addToTheFile(link) {
  const response = await fetch(link.href);
  if (!response.ok) return;
  const html = await response.text();
  // The page's policy forbids a style sheet in the text, even in a document that is never shown.
  const [head, body] = html.split(/(?=<body)/);
  const file = new DOMParser().parseFromString(body, "text/html");
  fill(file);
  link.href = URL.createObjectURL(new Blob([head, file.body.outerHTML], { type: "text/html" }));
}

const download = /** @type {HTMLAnchorElement} */ (document.querySelector("a[download]"));
const played = new Date(document.querySelector("time")?.dateTime ?? "");
download.search += `&offset=${-played.getTimezoneOffset()}`;
if (unsent.length) {
  fill(document);
  await addToTheFile(download).catch(() => null);
}
