// A long paste goes to the server in several messages (survival/engine/limits.py).

const MOST_LINES = 100;
const MOST_BYTES = 12_000;

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** It has at least one line, so that the server says what is wrong with one that is too long. @param {string[]} lines */
export function firstBatch(lines) {
  let bytes = 0;
  return lines.slice(0, MOST_LINES).filter((line, index) => {
    bytes += new TextEncoder().encode(JSON.stringify(line)).length;
    return !index || bytes <= MOST_BYTES;
  });
}
