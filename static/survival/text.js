// Words, numbers and dates in the reader's language.

import { asName, h } from "./dom.js";

/** @typedef {{seat: number, name: string, bot?: boolean | string}} Who A roster row has the kind of bot. */
/** @typedef {{group: number, name: string}} WhichGroup Its name is empty once that is erased. */
/** @typedef {{said: number, text: string | null}} Said A player's typed words, which are null once they are gone. */
/** @typedef {{text: string, values: Record<string, unknown>, singular?: string}} Phrase */

// The same digits in every language, so that people can compare their screens with the wall.
const language = `${globalThis.document?.documentElement.lang || "en"}-u-nu-latn`;
/** As survival/web/catalogues.py makes it. @type {Record<string, string | string[]>} */
const catalogue = Reflect.get(globalThis, "catalogue") ?? {};

/**
 * Translate a literal English sentence, and fill in its `{placeholders}`.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export const t = (text, values = {}) => say({ text, values });

/**
 * Like `t`, for a sentence whose words depend on `{count}`.
 * @param {string} singular @param {string} plural @param {number} count
 * @param {Record<string, unknown>} [values]
 */
export const tn = (singular, plural, count, values) =>
  say({ text: count === 1 ? singular : plural, singular, values: { ...values, count } });

/** A sentence that the server chose. @param {Phrase} phrase @returns {string} */
export function say({ text, values, singular = text }) {
  const entry = entryFor(singular) || text;
  const chosen = Array.isArray(entry) ? entry[formFor(Number(values.count ?? 1))] : entry;
  if (!chosen.includes("{")) return chosen;
  return chosen.replace(/\{(\w+)\}/g, (_, name) => spell(values[name]));
}

/** @type {Map<string, string | string[] | undefined>} */
const entries = new Map([["", undefined]]);

/** @param {string} text */
function entryFor(text) {
  if (!entries.has(text)) entries.set(text, catalogue[keyOf(text)]);
  return entries.get(text);
}

/** As `key_of` in survival/web/catalogues.py. @param {string} text */
function keyOf(text) {
  let key = 0;
  for (const character of text) key = (key * 131 + Number(character.codePointAt(0))) % 999999937;
  return key;
}

/** A fraction takes the same form as 100. @param {number} count */
function formFor(count) {
  const whole = Number.isInteger(count) ? Math.abs(count) : 100;
  return Number(catalogue[""][whole < 100 ? whole : 100 + (whole % 100)]);
}

/** @param {unknown} value @returns {string} */
function spell(value) {
  if (Array.isArray(value)) return list(value.map(spell));
  if (typeof value === "number") return number(value, decimals(value));
  if (!value || typeof value !== "object") return String(value ?? "");
  if ("text" in value) return say(/** @type {Phrase} */ (value));
  if ("seat" in value) return nameOf(/** @type {Who} */ (value));
  return "group" in value ? groupName(/** @type {WhichGroup} */ (value)) : String(value);
}

/** @param {WhichGroup} which */
export const groupName = ({ group, name }) =>
  name ? asName(name) : t("Group {number}", { number: group });

/** @param {Who} who */
const nameOf = ({ name, bot }) =>
  bot && !name.startsWith("Bot ") ? `${asName(name)} (${t("bot")})` : asName(name);

const lists = new Intl.ListFormat(language);

/** @param {string[]} items */
export const list = (items) => lists.format(items);

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {"decimal" | "percent"} style @param {number} digits */
function format(style, digits) {
  const made =
    formats.get(style + digits) ??
    new Intl.NumberFormat(language, { style, maximumFractionDigits: digits, useGrouping: true });
  formats.set(style + digits, made);
  return made;
}

/** Later digits are the noise of arithmetic, which must not decide a half. @param {number} value */
const meant = (value) => (Number.isInteger(value) ? value : Number(Number(value).toPrecision(15)));

/** As survival/engine/figures.py writes it. @param {number} value */
export const number = (value, digits = 0) => format("decimal", digits).format(meant(value));

export const MOST_DECIMALS = 9;

/** How many a figure of any size needs: two, or enough for two digits of a small one. @param {number} value */
export const decimals = (value) =>
  Math.min(MOST_DECIMALS, Math.max(2, 1 - Math.floor(Math.log10(Math.abs(meant(value)) || 1))));

/** The figure that `number` shows, for choosing words that agree with it. @param {number} value */
export const rounded = (value, digits = 0) =>
  (Math.sign(value) * Math.round(meant(Math.abs(value) * 10 ** digits))) / 10 ** digits;

/** @param {number} fraction */
export const percent = (fraction, digits = 0) => format("percent", digits).format(meant(fraction));

/** In the reader's own time zone. @param {string} moment @param {Intl.DateTimeFormatOptions} [style] */
export const date = (moment, style = { dateStyle: "long" }) =>
  new Date(moment).toLocaleString(language, style);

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
    h("bdi", { translate: "no" }, who.name),
    who.bot && [" ", h("span.tag", null, t("bot"))],
  );
