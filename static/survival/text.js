// Words and numbers in the reader's language.

import { h } from "./dom.js";

/** @typedef {{seat: number, name: string, bot?: boolean | string}} Who A roster row has the kind of bot. */
/** @typedef {{text: string, values: Record<string, unknown>}} Phrase */

const language = document.documentElement.lang || "en";
/** @type {Record<string, string>} */
const catalogue = Reflect.get(globalThis, "catalogue") ?? {};
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Translate a literal English sentence, and fill in its `{placeholders}`.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(text, values = {}) {
  return (catalogue[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => spell(values[name]));
}

/** A sentence that the server chose. @param {Phrase} phrase */
export const say = ({ text, values }) => t(text, values);

/** @param {any} value @returns {string} */
function spell(value) {
  if (Array.isArray(value)) return list(value.map(spell));
  if (typeof value === "number") return number(value, 2);
  if (value?.text !== undefined) return say(value);
  if (value?.seat === undefined) return String(value ?? "");
  // Isolated, so that a name in Arabic or Hebrew does not reorder the words around it.
  const name = RIGHT_TO_LEFT.test(value.name) ? `\u2068${value.name}\u2069` : value.name;
  return value.bot && !name.startsWith("Bot ") ? `${name} (${t("bot")})` : name;
}

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {"decimal" | "percent"} style @param {number} digits */
function format(style, digits) {
  const made =
    formats.get(style + digits) ??
    new Intl.NumberFormat(language, { style, maximumFractionDigits: digits });
  formats.set(style + digits, made);
  return made;
}

/** @param {number} value */
export const number = (value, digits = 0) => format("decimal", digits).format(value);

/** @param {number} fraction */
export const percent = (fraction, digits = 0) => format("percent", digits).format(fraction);

/** As a clock shows it: 4:05, or 1:04:05. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const head = hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60);
  return `${head}:${two(seconds)}`;
}

/** A person, as every screen shows one. @param {Who} who */
export const person = (who) =>
  h(
    "span.person",
    null,
    h("span.seat-number", null, who.seat),
    " ",
    h("bdi", null, who.name),
    who.bot && [" ", h("span.tag", null, t("bot"))],
  );
