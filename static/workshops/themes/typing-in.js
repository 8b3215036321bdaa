// Typing in, or pasting, what people wrote on paper.

/** @import {Answer} from "../../survival/saving.js" */
import { keptUnder, ofThisAccount } from "../../survival/browser-storage.js";
import { passageField } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { wholeIn } from "../../survival/numbers.js";
import { save } from "../../survival/saving.js";
import { redraw } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { linesOf, TypedAnswers } from "./typed-answers.js";

// A request that is too large for the server to read is never refused, and would wait for ever.
const LONGEST_PASTE = 400_000;

/** By question. @type {Record<number, TypedAnswers>} */
const boxes = {};

/** @param {string} code */
const inRoom = (code) => ofThisAccount(`typed in ${code} `);

/**
 * The dashboard's outbox is no use here, because what it holds expires.
 * @param {string} code The room's. @param {number} question @param {(answer: Answer) => void} [heard]
 */
function boxFor(code, question, heard) {
  const post = async (/** @type {import("./typed-answers.js").Batch} */ { id, lines }) => {
    const change = { id, type: "question.type_in", data: { text: lines.join("\n") } };
    const answer = await save(`/rooms/${code}/themes/${question}/change/`, JSON.stringify(change));
    heard?.(answer);
    return answer;
  };
  boxes[question] ??= new TypedAnswers(`${inRoom(code)}${question}.`, post, redraw);
  return boxes[question];
}

/** What an earlier page left unsent, since the room may never return to its question. @param {string} code */
export function sendLeftAnswers(code) {
  const start = inRoom(code);
  for (const { name } of keptUnder(start)) boxFor(code, wholeIn(name.slice(start.length, -1)));
}

/** @param {string} code The room's. @param {number} question @param {(answer: Answer) => void} [heard] */
export function typingIn(code, question, heard) {
  const typed = boxFor(code, question, heard);
  const { waiting, sending, problem } = typed;
  const count = linesOf(typed.text).length + (sending ? 0 : waiting.length);
  return h(
    "form.stack",
    { onsubmit: () => typed.add() },
    passageField(t("What people wrote, one answer on each line"), typed, "text", {
      maxlength: LONGEST_PASTE,
    }),
    h(
      ".row",
      null,
      h("p.grow.quiet", null, t("They are marked as typed in, and have no names.")),
      h(
        "button",
        { type: "submit", disabled: !count },
        count ? tn("Add {count} answer", "Add {count} answers", count) : t("Add"),
      ),
    ),
    problem && !sending && h("p.notice.bad", { role: "alert" }, problem),
    waiting.length > 0 &&
      h(
        "p.notice",
        { role: "status" },
        sending && [
          h("strong", null, problem ? t("Waiting for the connection.") : t("Sending…")),
          " ",
        ],
        h("bdi.wraps", null, waiting.join(" · ")),
      ),
  );
}
