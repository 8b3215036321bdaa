// A round's positions (survival/review/replay.py), fetched a batch at a time and kept a while.

/** @import {RosterRow} from "../rooms/types.js" */
import { page } from "../survival/screen.js";

/**
 * @typedef {import("./views.js").Timeline} Timeline
 * @typedef {import("./views.js").Position & {roster: RosterRow[]}} Position `keep` fills in a roster
 *   that the server left out.
 */

const KEPT_BATCHES = 12;
const table = page.positions[0].round.table;
/** The part of an address that names the table on show, in a round at tables. */
export const ofTable = table ? `&table=${table}` : "";

/** @type {Timeline} */
export const timeline = page.timeline;
export const last = timeline.first + timeline.times.length - 1;

/** @type {Map<number, Position>} */
const kept = new Map();
keep(page.positions);

/** @param {number} seq */
export const positionAt = (seq) => kept.get(seq);

/** Fetch the first batch of these that is not here yet. @param {number[]} seqs */
export async function fetchPositions(seqs) {
  const missing = seqs.filter((seq) => !kept.has(seq)).slice(0, timeline.batch);
  const response = await fetch(`positions/?at=${missing.join(",")}${ofTable}`);
  keep(await response.json());
}

/** @param {Position[]} positions */
function keep(positions) {
  for (const [index, position] of positions.entries()) {
    position.roster ??= positions[index - 1].roster;
    kept.set(position.seq, position);
  }
  for (const seq of kept.keys()) {
    if (kept.size > KEPT_BATCHES * timeline.batch) kept.delete(seq);
  }
}
