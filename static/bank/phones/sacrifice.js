// A few seconds on the wall for those who give up their only domino.

/** @import {ProjectorView} from "../types.js" */
import { playCue } from "../../engine/rounds/sound.js";
import { onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { tn } from "../../survival/text.js";

const SHOWN_MILLISECONDS = 5000;

const sacrificeChanged = onChange();
let shownUntil = 0;

/** Call it on every draw. @param {ProjectorView} view @param {number} players */
export function sacrificeMoment({ sacrifice }, players) {
  sacrificeChanged(sacrifice?.seq ?? 0, (before) => {
    if (!sacrifice || sacrifice.seq < Number(before)) return;
    shownUntil = performance.now() + SHOWN_MILLISECONDS;
    setTimeout(redraw, SHOWN_MILLISECONDS + 50);
    playCue("gift");
  });
  if (!sacrifice || performance.now() > shownUntil) return null;
  const [names, count] = [sacrifice.who, sacrifice.who.length];
  // Naming half of a group would point at the other half.
  const text =
    2 * count < players
      ? tn(
          "{names} gave up a domino for the group.",
          "{names} each gave up a domino for the group.",
          count,
          { names },
        )
      : tn(
          "{count} person gave up a domino for the group.",
          "{count} people each gave up a domino for the group.",
          count,
        );
  return h("p.moment", { role: "status" }, text);
}
