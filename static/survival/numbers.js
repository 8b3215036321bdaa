// Numbers as people type them. No other script reads digits, and text.js writes them.

const DIGIT = /\p{Nd}/u;
// In threes, or in India's twos before the last three.
const GROUPED = /^[-+]?[1-9]\d{0,2}([ ,.'’])(?:\d\d\1)*\d{3}(?:\1\d{3})*(?:([.,٫])\d+)?$/;

/** The text with any script's digits as 0 to 9. @param {string} typed */
export const plainDigits = (typed) =>
  typed.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's ten digits in a row, from its zero.
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });

/** @param {string} typed */
const plain = (typed) =>
  plainDigits(typed.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–]/, "-")
    .replace(/،/g, ",")
    .trim();

/** Its one mark, if it has any, is the decimal point. @param {string} typed @returns {number} NaN if it is no number. */
export function decimalIn(typed) {
  const text = plain(typed).replace(/[,٫]/, ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
}

/** @param {string} typed @returns {number} NaN unless it has its thousands marked. */
function groupedIn(typed) {
  const text = plain(typed);
  const [, group, point] = text.replace(/٬/g, ",").match(GROUPED) ?? [];
  if (!group || group === point) return Number.NaN;
  return decimalIn(text.replaceAll("٬", "").replaceAll(group, ""));
}

/** A count, in which "1.500" can mean only one thing. @param {string} typed @returns {number} NaN if it is none. */
export function wholeIn(typed) {
  const value = groupedIn(typed) || decimalIn(typed);
  return Number.isSafeInteger(value) && value >= 0 ? value : Number.NaN;
}

/**
 * What a number can mean. "1,5" is one and a half anywhere, and "1,500" is what it is in the
 * person's region, whatever the language of the page.
 * @param {string} typed @param {readonly string[]} [languages] The browser's.
 * @returns {number[]} None if it is no number, and two if the person has to be asked.
 */
export function readingsOf(typed, languages = navigator.languages) {
  const readings = [groupedIn(typed), decimalIn(typed)].filter(Number.isFinite);
  if (readings.length < 2) return readings;
  const mark = plain(typed).at(-4);
  const uses = regions(languages).map(
    (region) => region.formatToParts(12345.6).find(({ value }) => value === mark)?.type,
  );
  if (uses.every((use) => use === "group")) return [readings[0]];
  return uses.every((use) => use === "decimal") ? [readings[1]] : readings;
}

/** A number as its field shows it: one that `readingsOf` reads back. @param {number} value */
export function asTyped(value, languages = navigator.languages) {
  const text = regions(languages, { useGrouping: false })[0].format(value);
  return readingsOf(text, languages).length > 1 ? `${text}0` : text;
}

/**
 * Browsers add "de" after "de-CH", and English after anything, so those say nothing of a person.
 * @param {readonly string[]} languages @param {Intl.NumberFormatOptions} [options]
 */
function regions(languages, options) {
  const style = { numberingSystem: "latn", maximumFractionDigits: 9, ...options };
  const seen = new Set();
  const found = languages.flatMap((tag, place) => {
    const [language] = tag.split("-");
    if (seen.has(language) || (place && language === "en")) return [];
    seen.add(language);
    try {
      return [new Intl.NumberFormat(tag, style)];
    } catch {
      return []; // Some systems give a name such as "en-US@posix".
    }
  });
  return found.length ? found : [new Intl.NumberFormat(undefined, style)];
}
