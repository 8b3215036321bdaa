// Sorting and searching people's names.

import { plainDigits } from "../../survival/numbers.js";

const collator = new Intl.Collator(globalThis.document?.documentElement.lang || "en", {
  numeric: true,
});

/** @template {{name: string}} T @param {T[]} people */
export const byName = (people) => [...people].sort((a, b) => collator.compare(a.name, b.name));

/** @param {string} text */
const likeness = (text) =>
  plainDigits(text).normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();

/** It says whether every word that was typed is part of one of some texts. @param {string} typed */
export function finder(typed) {
  const words = likeness(typed).split(/\s+/).filter(Boolean);
  return (/** @type {string[]} */ ...texts) => {
    const whole = words.length ? likeness(texts.join(" ")) : "";
    return words.every((word) => whole.includes(word));
  };
}
