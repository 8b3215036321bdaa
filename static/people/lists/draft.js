// A list on its way in. The server reads it again after every choice, and once more to save it.

/** @import {Preview} from "../views.js" */
import { announce } from "../../survival/alerts.js";
import { save } from "../../survival/saving.js";
import { page, redraw } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";

/** @typedef {{sheet?: number, header?: number, roles?: string[]}} Choices */

export const draft = {
  text: "",
  /** What was read from the disk, so that the file may be edited meanwhile. @type {Blob | null} */
  file: null,
  /** @type {Choices} */
  choices: {},
  /** @type {Preview | null} */
  preview: null,
  /** The saved list that this one replaces. @type {number | null} */
  corrects: page.corrects ?? null,
  title: String(page.title ?? ""),
  leaveOut: false,
  busy: false,
  saved: false,
  error: "",
};

// Only the answer to the latest question counts.
let asked = 0;

/** @param {string} action @param {object} question */
async function send(action, question) {
  const [mine, { file, text, corrects }] = [++asked, draft];
  const first = JSON.stringify({ pasted: !file, corrects, ...question });
  Object.assign(draft, { busy: true, error: "" });
  redraw();
  const content = file ?? new Blob([text]);
  const answer =
    content.size > page.most_bytes
      ? { error: tooLarge() }
      : await save(`/lists/${action}/?permit=${page.permit}`, new Blob([first, "\n", content]));
  if (mine !== asked) return null;
  Object.assign(draft, { busy: false, error: answer.error ?? "" });
  return answer;
}

const tooLarge = () => t("A list can be up to {limit} MB.", { limit: page.most_bytes / 2 ** 20 });

/** @param {Choices} choices */
export async function read(choices) {
  const before = draft.preview ? draft.choices : {};
  draft.choices = choices;
  const answer = await send("preview", { choices });
  if (answer?.preview) {
    Object.assign(draft, { preview: answer.preview, leaveOut: false });
    const count = answer.preview.people.length;
    announce(tn("{count} person was read.", "{count} people were read.", count));
  } else if (answer) draft.choices = before;
}

export function readText() {
  draft.file = null;
  return read({});
}

/** @param {File} file */
export async function readFile(file) {
  const bytes = await file
    .slice(0, page.most_bytes + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) {
    draft.error = t("That file cannot be opened.");
    return;
  }
  draft.file = new Blob([bytes]);
  draft.title ||= file.name.replace(/\.\w+$/, "").slice(0, page.title_length);
  await read({});
}

export function startAgain() {
  asked += 1;
  const corrects = page.corrects ?? null;
  Object.assign(draft, { preview: null, file: null, busy: false, error: "", corrects });
}

export async function keep() {
  const { choices, title, leaveOut, preview } = draft;
  const question = { choices, title, leave_out: leaveOut, version: preview?.version };
  const answer = await send("save", question);
  if (answer?.id) {
    Object.assign(draft, { saved: true, busy: true });
    moveOn(answer.id);
  } else if (answer?.preview) Object.assign(draft, { preview: answer.preview, leaveOut: false });
}

/** To wherever the list was wanted. @param {number} id */
function moveOn(id) {
  const form = document.getElementById("for-room");
  if (form instanceof HTMLFormElement) {
    const list = { type: "hidden", name: "list", value: id };
    form.append(Object.assign(document.createElement("input"), list));
    form.submit();
  } else location.assign(page.back ? page.back + id : `/lists/${id}/`);
}
