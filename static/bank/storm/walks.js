// Who is on the way between two pictures. Every way leads into the shelter or out of it.

/** @import {Counts, Zone} from "./places.js" */
import { redraw } from "../../survival/screen.js";
import { inZones } from "./places.js";

/** @typedef {{from: [Zone, number], to: [Zone, number]}} Way Each end is a zone, and a place in it. */
/** @typedef {Way & {key: number, until: number}} Walk */

// As long as the animations in styles/storm.css.
const WALK_MILLISECONDS = 1600;
// Any more simply appear in their places.
const MOST_AT_ONCE = 24;

/** Whether this screen asks for a picture that stands still. */
export const staysStill = () =>
  matchMedia("(prefers-reduced-motion: reduce), (forced-colors: active)").matches;

/** @param {Counts} before @param {Counts} after @returns {Way[]} */
export function waysBetween(before, after) {
  // When people come or go, all places shift, and the counts cannot tell who went where.
  if (before.players !== after.players) return [];
  const [was, now] = [inZones(before), inZones(after)];
  let [emptied, filled] = [was.shelter, now.shelter];
  /** @type {Way[]} */
  const ways = [];
  for (const zone of /** @type {const} */ (["porch", "outside"])) {
    for (let at = was[zone]; at < now[zone]; at += 1)
      ways.push({ from: ["shelter", Math.max(0, --emptied)], to: [zone, at] });
    for (let at = now[zone]; at < was[zone]; at += 1)
      ways.push({ from: [zone, at], to: ["shelter", Math.max(0, --filled)] });
  }
  return ways;
}

/**
 * A function to call on every draw of one picture, which gives those who are walking.
 * Nobody walks into the first picture of a story, such as the one after a reload.
 * @returns {(story: string, counts: Counts) => Walk[]}
 */
export function walker() {
  /** @type {{story: string, counts: Counts} | undefined} */
  let last;
  /** @type {Walk[]} */
  let walks = [];
  let keys = 0;
  return (story, counts) => {
    const [now, there] = [performance.now(), inZones(counts)];
    const before = last?.story === story && !staysStill() ? last.counts : null;
    last = { story, counts };
    const goesOn = (/** @type {Walk} */ { until, to: [zone, at] }) =>
      until > now && at < there[zone];
    walks = before?.players === counts.players ? walks.filter(goesOn) : [];
    const ways = before ? waysBetween(before, counts).slice(0, MOST_AT_ONCE - walks.length) : [];
    walks.push(...ways.map((way) => ({ ...way, key: ++keys, until: now + WALK_MILLISECONDS })));
    if (ways.length) setTimeout(redraw, WALK_MILLISECONDS + 20);
    return walks;
  };
}
