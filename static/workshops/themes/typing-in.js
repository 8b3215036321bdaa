// Typing in, or pasting, what people wrote on paper.

/** @import {Change} from "./sorting.js" */
import { passageField } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { unsent } from "../../survival/unsent.js";
import { firstBatch, linesOf } from "./batches.js";

/** By question. @type {Record<string, string>} */
const drafts = unsent(`typed in ${page.code ?? ""}`, { byQuestion: {} }).byQuestion;
let sending = false;

/** @param {number} question @param {Change} change */
export function typingIn(question, change) {
  const count = linesOf(drafts[question] ?? "").length;
  const onsubmit = async () => {
    if (sending) return;
    sending = true;
    // Each batch leaves the box once it is stored. Whatever is typed meanwhile stays.
    for (let left = linesOf(drafts[question] ?? ""); left.length; ) {
      const batch = firstBatch(left);
      if (!(await change("question.type_in", { text: batch.join("\n") }))) break;
      left = left.slice(batch.length);
      for (const line of batch) drafts[question] = drafts[question].replace(line, "").trimStart();
    }
    sending = false;
  };
  return h(
    "form.stack",
    { onsubmit },
    passageField(t("What people wrote, one answer on each line"), drafts, String(question)),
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
  );
}
