// The sentences with which every offer begins, and the note that may go with it.

/** @import {OfferNoteView} from "../views.js" */
/** @import {Phone} from "../types.js" */
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";

/** @typedef {{phrase: OfferNoteView["phrase"], note: string}} Note */

// As OFFER_NOTE_LENGTH in survival/engine/limits.py.
const NOTE_LENGTH = 140;

/** As READY_PHRASES in bank/sentences.py. */
const readyPhrases = () => ({
  please: t("Please help me."),
  thanks: t("Thank you!"),
  trust_me: t("Trust me."),
  talk: t("Let’s talk first."),
  hurry: t("Quick, time is running out!"),
});

/** @param {ReturnType<typeof import("./meaning.js").meaning>} meant @param {string} [condition] */
export const inWords = ({ terms, safety, exposed }, condition) =>
  h(
    "p.meaning",
    null,
    condition && [h("span.quiet", null, condition), " "],
    terms.join(" "),
    " ",
    h("strong", { class: exposed && "exposed" }, safety),
  );

/** @param {string} words */
export const promiseLine = (words) => words && h("p.promised", null, words);

/** Empty if its words are gone, or its writer is muted. @param {Phone} phone @param {OfferNoteView | null} note */
export function noteText({ own, muted }, note) {
  if (!note || [...own.muted, ...muted].some(({ seat }) => seat === note.who.seat)) return "";
  return [note.phrase && readyPhrases()[note.phrase], note.typed?.text].filter(Boolean).join(" ");
}

/** @param {Phone} phone @param {OfferNoteView | null} note */
export function noteLine(phone, note) {
  const text = noteText(phone, note);
  const theirs = note?.who.seat !== phone.me.seat && [t("{name} says:", { name: note?.who }), " "];
  return text && h("p.said", null, theirs, h("bdi", null, text));
}

/** Folded away, so that it costs no tap unless it is wanted. @param {Phone} phone @param {Note} written Changed in place. */
export const noteFields = ({ silenced }, written) =>
  h(
    "details.add-note",
    null,
    h("summary", null, t("Add a note")),
    h(
      ".stack",
      null,
      h(
        ".choice",
        null,
        Object.entries(readyPhrases()).map(([phrase, text]) => {
          const chosen = written.phrase === phrase;
          const onclick = () => Object.assign(written, { phrase: chosen ? null : phrase });
          return h("button", { "aria-pressed": chosen, onclick }, text);
        }),
      ),
      !silenced && field(t("Your own words"), written, "note", { maxlength: NOTE_LENGTH }),
    ),
  );
