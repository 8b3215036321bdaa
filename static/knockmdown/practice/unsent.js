// A pupil's work that the server does not have. It outlives the tab, in storage that a whole class may
// share, so it is hidden under a pad that the server gives to that pupil alone.

/** @import {PupilView} from "../views.js" */
import { drop, keep, keptUnder } from "../../survival/browser-storage.js";

const LIFETIME = 30 * 24 * 3600 * 1000;
const NAME_LENGTH = 12;

/**
 * `waiting` is the number of the try as which `board` is to be sent. `averages` are those of the test
 * games, try by try.
 * @typedef {{board?: number[], waiting?: number, averages?: number[]}} Unsent
 */

/** For a browser that allows no storage. @type {{pad: string, work: Unsent}} */
let latest = { pad: "", work: {} };

/** @param {string} pad */
const nameUnder = (pad) => `practice ${pad.slice(0, NAME_LENGTH)}`;

/** It is its own reverse. @param {string} text @param {string} pad */
function masked(text, pad) {
  const bytes = atob(pad.slice(NAME_LENGTH));
  const flip = (/** @type {string} */ letter, /** @type {number} */ at) =>
    String.fromCharCode(letter.charCodeAt(0) ^ bytes.charCodeAt(at));
  return Array.from(text, flip).join("");
}

/** Read afresh, because another tab may have changed it. @param {PupilView} pupil @returns {Unsent} */
export function unsent({ pad }) {
  /** @type {{value: string}[]} */
  const [kept] = keptUnder(nameUnder(pad));
  if (kept) return JSON.parse(masked(atob(kept.value), pad));
  return latest.pad === pad ? latest.work : {};
}

/** @param {PupilView} pupil @param {Unsent} changes */
export function keepUnsent(pupil, changes) {
  const { pad } = pupil;
  latest = { pad, work: { ...unsent(pupil), ...changes } };
  // So that a full storage does not go on giving back the older work.
  drop(nameUnder(pad));
  keep(nameUnder(pad), btoa(masked(JSON.stringify(latest.work), pad)), LIFETIME);
}

// Drafts and averages were once stored in the open, under these names.
try {
  for (const name of Object.keys(localStorage))
    if (/^(practice|averages) \//.test(name)) localStorage.removeItem(name);
} catch {}
