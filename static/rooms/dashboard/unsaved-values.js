// What is shown is what is used. A value that is typed and not saved is saved before the room moves on.

import { toast } from "../../survival/alerts.js";
import { aroundRedraws } from "../../survival/screen.js";

/** @typedef {{problem: string, save: () => Promise<boolean>}} Unsaved */

// A clicker may be pressed in another window, so a value is also saved once the typing stops.
export const TYPING_PAUSE = 700;

/** @type {Unsaved[]} */
let shown = [];
aroundRedraws(() => {
  shown = [];
  return () => {};
});

/** Call it on every draw in which a field shows something that the room does not have. @param {Unsaved} unsaved */
export function saveBeforeMoving(unsaved) {
  shown.push(unsaved);
}

/**
 * @param {import("../transport/connection.js").Connection} connection Its room is up to date afterwards.
 * @returns {Promise<boolean>} Whether the room may move on. If not, the facilitator has been told why.
 */
export async function saveWhatIsShown(connection) {
  const unsaved = shown;
  for (const { problem, save } of unsaved) {
    if (problem) toast(problem);
    if (problem || !(await save())) return false;
  }
  if (unsaved.length) await connection.ask("look");
  return true;
}
