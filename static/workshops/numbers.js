// A number as people type one.

// Each of these scripts has its ten digits in a row, from this zero.
const ZEROS = [0x660, 0x6f0, 0x966];

/**
 * "1,5" is one and a half in any language. "1,500" is read as the reader's language would.
 * @param {string} typed @param {string} language
 * @returns {number} NaN if it is no number.
 */
export function numberIn(typed, language) {
  let text = typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS.find((first) => code >= first && code <= first + 9);
      return zero ? String(code - zero) : digit;
    })
    .replace(/[−–]/, "-")
    .replace("٫", ".")
    .trim();
  const decimal = (1.5).toLocaleString(language).includes(",") ? "," : ".";
  const grouped = text.match(/^[-+]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*([.,]\d+)?$/);
  if (grouped && (grouped[1] !== decimal || grouped[2] || grouped[3]))
    text = text.split(grouped[1]).join("");
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}
