// Fields whose text stands for a value. The field is the only reader of that text, so a forecast
// and a command cannot disagree about it, and text that means nothing never becomes a value.

import { inputOf } from "./controls.js";
import { h } from "./dom.js";
import { decimalIn, plainDigits, wholeIn } from "./numbers.js";

/**
 * @template T
 * @typedef {object} Reader
 * @property {(text: string) => {value: T} | {problem: string}} read
 * @property {(value: T) => string} write
 */

/** What is typed in a form's fields. @typedef {{typed?: Record<string, Typed>}} Form */
/** @typedef {{text: string, meant: string, problem?: string}} Typed */

/**
 * A field for `target[name]`. If other code changes that value, the text follows.
 * @template T
 * @param {string} label
 * @param {Form} form
 * @param {object} target
 * @param {string} name
 * @param {Reader<T>} reader
 * @param {object} [props]
 */
export function typedField(label, form, target, name, { read, write }, props = {}) {
  const meant = () => JSON.stringify(Reflect.get(target, name) ?? null);
  form.typed ??= {};
  if (form.typed[name]?.meant !== meant()) {
    form.typed[name] = { text: write(Reflect.get(target, name)), meant: meant() };
  }
  const typed = form.typed[name];
  const oninput = (/** @type {Event} */ event) => {
    typed.text = inputOf(event).value;
    const outcome = read(plainDigits(typed.text.normalize("NFKC")).trim().toLowerCase());
    if ("value" in outcome) Reflect.set(target, name, outcome.value);
    typed.problem = "problem" in outcome ? outcome.problem : undefined;
    typed.meant = meant();
  };
  const invalid = Boolean(typed.problem);
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("input", {
      value: typed.text,
      oninput,
      autocomplete: "off",
      "aria-invalid": invalid,
      ...props,
    }),
  );
}

/** Why a form cannot be used as it stands, if it cannot. @param {Form} form */
export const problemWith = (form) =>
  Object.values(form.typed ?? {})
    .flatMap(({ problem }) => problem ?? [])
    .join(" ");

/** @param {Form} form */
export const problemNotice = (form) =>
  problemWith(form) && h("p.notice.bad", { role: "alert" }, problemWith(form));

/** @param {number} least @param {number} most @param {string} problem @returns {Reader<number>} */
export const wholeNumber = (least, most, problem) => ({
  read(text) {
    const value = wholeIn(text);
    return value >= least && value <= most ? { value } : { problem };
  },
  write: String,
});

const UNITS = [
  { seconds: 1, pattern: /^(s|secs?|sek|seg|seconds?|secondes?|sekunden?|segundos?)$/ },
  { seconds: 60, pattern: /^(m|mn|mins?|minutes?|minuten|minutos?)$/ },
  { seconds: 3600, pattern: /^(h|hrs?|std|hours?|heures?|stunden?|horas?)$/ },
];

/**
 * Seconds in a length of time such as "15", "1,5", "1:30", "15 minutes" or "1 min 30 s".
 * @param {string} text
 * @param {number} usual The seconds in a bare number's unit.
 * @returns {number} NaN if it is no length of time.
 */
export function secondsIn(text, usual) {
  const clock = text.match(/^(\d+):([0-5]\d)$/);
  if (clock) return 60 * +clock[1] + +clock[2];
  const part = /(\d+[.,٫،]?\d*|[.,٫،]\d+)\s*(?:([a-z]+)\.?)?\s*/gy;
  const parts = [...text.matchAll(part)];
  if (parts.map(([whole]) => whole).join("") !== text || !text) return Number.NaN;
  let [seconds, larger] = [0, Infinity];
  for (const [, amount, word] of parts) {
    // In "1 h 30" the second number is in the next smaller unit.
    const bare = parts.length === 1 ? usual : larger / 60;
    const unit = word ? UNITS.find(({ pattern }) => pattern.test(word))?.seconds : bare;
    if (!unit || unit < 1 || unit >= larger) return Number.NaN;
    [seconds, larger] = [seconds + unit * decimalIn(amount), unit];
  }
  return seconds;
}
