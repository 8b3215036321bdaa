import { redraw } from "../../survival/screen.js";

const FRESH_MILLISECONDS = 90_000;

/** When the wall first showed each message, by its seq. @type {Map<number, number>} */
const firstShown = new Map();

/** Nobody can dismiss a message on the wall, so it goes by itself. @param {{seq: number}} message */
export function isFresh({ seq }) {
  if (!firstShown.has(seq)) {
    firstShown.set(seq, performance.now());
    setTimeout(redraw, FRESH_MILLISECONDS + 50);
  }
  return performance.now() - (firstShown.get(seq) ?? 0) < FRESH_MILLISECONDS;
}
