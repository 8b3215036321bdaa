// The wall's big moments: the last ten seconds, confetti and a podium, and the sound of each.

/** @import {Round} from "../../rooms/types.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Cue} from "./sound.js" */
import { countIn, secondsLeft } from "../../rooms/live.js";
import { onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { tn } from "../../survival/text.js";
import { playCue, setMood } from "./sound.js";

const LAST_SECONDS = 10;
const HURRY_SECONDS = 60;
const CONFETTI = 60;
const PLACES = [1, 2, 3];
const MOST_ON_A_BLOCK = 4;

const [stageChanged, secondChanged] = [onChange(), onChange()];

/** How many of the last ten seconds are left, or null. @param {Round} round */
function finalCount(round) {
  const left = round.phase === "running" && !countIn(round) ? secondsLeft(round) : null;
  return left !== null && left <= LAST_SECONDS ? left : null;
}

/**
 * Call it on every draw.
 * @param {Round | null} round @param {Cue} ending What this round sounds like, once it has ended.
 * @param {"lobby" | "round" | "slide"} showing
 */
export function accompany(round, ending, showing) {
  const [count, left] = round ? [countIn(round), finalCount(round)] : [0, null];
  const stage = round?.phase === "ended" ? ending : round && (count ? "count" : round.phase);
  stageChanged(`${round?.number} ${stage}`, (before) => {
    if (stage === "running") playCue(String(before).endsWith("paused") ? "resume" : "go");
    else if (stage === "paused") playCue("pause");
    else if (stage && stage !== "count" && showing === "round") playCue(stage);
  });
  secondChanged(count || left, () => {
    if (count) playCue("count");
    else if (left) playCue(left > 3 ? "tick" : "lastTick");
  });
  if (showing !== "round" || !round) setMood(showing === "lobby" ? "waiting" : null);
  else if (stage !== "running" || left !== null) setMood(null);
  else setMood((secondsLeft(round) ?? Infinity) <= HURRY_SECONDS ? "hurrying" : "playing");
}

/** @param {Round} round @param {() => Child} atStake How the game stands, in a line. */
export function lastSeconds(round, atStake) {
  const left = finalCount(round);
  return (
    left !== null &&
    h(
      "aside.stack.centred.last-seconds",
      { "aria-hidden": true },
      h("p.big-count", null, [h("b", { key: left }, left)]),
      h("p", null, tn("second left", "seconds left", left)),
      h("p.at-stake", null, atStake()),
    )
  );
}

/** It falls once. Strides of irrational size scatter it the same way at every draw. */
export const confetti = () =>
  h(
    ".confetti",
    { "aria-hidden": true },
    Array.from({ length: CONFETTI }, (_, at) =>
      h("i", { style: { "--across": (at * 0.618) % 1, "--late": (at * Math.SQRT2) % 1 } }),
    ),
  );

/**
 * The first three places. Those who tie share a block.
 * @param {{place: number, who: Child, figure: string}[]} ranked
 * @param {number} [unnamed] How many more share the last of these places.
 */
export function podium(ranked, unnamed = 0) {
  const block = (/** @type {number} */ place) => {
    const here = ranked.filter((each) => each.place === place);
    const named = here.slice(0, MOST_ON_A_BLOCK);
    const more = here.length - named.length + (place === ranked.at(-1)?.place ? unnamed : 0);
    const alike = here.every(({ figure }) => figure === here[0].figure);
    return (
      here.length > 0 &&
      h(
        `li.place-${place}`,
        null,
        named.map(({ who }) => h("p", null, who)),
        more > 0 && h("p", null, tn("and {count} other", "and {count} others", more)),
        h(".block", null, h("b", null, place), alike && h("span", null, here[0].figure)),
      )
    );
  };
  return h("ol.plain.podium", null, PLACES.map(block));
}
