// How a group that can still win is getting on: stalled, short of time, or on its way.

/** @import {Dashboard} from "../types.js" */
/** @import {StallView} from "../views.js" */
import { STALLED } from "../../engine/rounds/stall.js";
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { duration, say, t } from "../../survival/text.js";

// How many of the latest exchanges the server remembers the times of.
const RECENT_EXCHANGES = 10;
// Until then the coach recommends silence.
const LONG_STALL = 120_000;

/** How long the group has been stalled, or 0. The clock stands still in a pause. @param {Dashboard} scene */
export function stalledFor({ view: { stall }, elapsed }) {
  const quiet = elapsed - (stall?.since ?? elapsed);
  return quiet >= STALLED ? quiet : 0;
}

/**
 * It is `good` only for a group that is moving, has found the trick, and has the time.
 * @param {Dashboard} scene @param {number} left
 * @returns {{words: string, look: "good" | "neutral" | "warn"}}
 */
export function pace(scene, left) {
  const { view, round, elapsed } = scene;
  const recent = view.recent_exchanges;
  const remaining = (round.clock.limit ?? Infinity) - elapsed;
  // Whatever the group's pace, the bank serves one exchange at a time.
  const firstServed = view.queue[0]?.served_at ?? elapsed + view.queue_seconds * 1000;
  const atTheBank = firstServed - elapsed + (left - 1) * view.queue_seconds * 1000;
  if (left && atTheBank > remaining) {
    const words = t("But the bank’s queue needs {needed} for that, with {left} left. Add time.", {
      needed: duration(atTheBank),
      left: duration(remaining),
    });
    return { words, look: "warn" };
  }
  if (stalledFor(scene)) return { words: "", look: "neutral" };
  if (!left) return { words: "", look: "good" };
  if (!recent.length) return { words: "", look: "neutral" };
  // Over the latest exchanges and the wait since, so that slowing down shows at once.
  const each =
    recent.length === RECENT_EXCHANGES
      ? (elapsed - recent[0]) / (recent.length - 1)
      : elapsed / recent.length;
  const needed = Math.max(left * each, atTheBank);
  if (view.trick_is_ahead && needed <= remaining) {
    const words = t(
      "No domino has gone back to the bank yet, so expect them to stall before the end.",
    );
    return { words, look: "neutral" };
  }
  const times = { needed: duration(needed), left: duration(remaining) };
  const words =
    remaining === Infinity
      ? t("At the present pace that takes {needed}.", times)
      : t("At the present pace that takes {needed}, with {left} left.", times);
  return { words, look: needed > remaining ? "warn" : "good" };
}

/** Its length is no secret, but its cause is. @param {Dashboard} scene */
export function stallNotice(scene) {
  const [{ stall }, lasted] = [scene.view, stalledFor(scene)];
  if (!stall || !lasted) return null;
  const headline = h("strong", null, t("No progress for {time}.", { time: duration(lasted) }));
  return h(
    ".notice.stack.stall",
    null,
    h("p", null, headline, " ", !scene.hidden && stall.reasons.map(say).join(" ")),
    !scene.hidden &&
      scene.send && [
        h("ul", null, options(scene, stall, lasted)),
        h("p", null, helpLink("craft#when-to-stay-silent", t("When to stay silent"))),
      ],
  );
}

/** From the lightest touch to the heaviest. @param {Dashboard} scene @param {StallView} stall @param {number} lasted */
function options({ view, round, elapsed, send }, stall, lasted) {
  const hint = view.hints.find(({ level }) => level === stall.hint);
  const onclick = () =>
    send?.("bank.hint", { level: stall.hint }, { done: t("The hint was sent.") });
  const endsSoon = (round.clock.limit ?? Infinity) - elapsed < LONG_STALL;
  return [
    lasted < LONG_STALL
      ? t("Say nothing yet. Being stuck is what gets a group talking.")
      : t("Stay silent if they are still talking it over. If they have given up, step in."),
    t("Ask: “{question}”", { question: say(stall.question) }),
    hint &&
      h(
        ".row",
        null,
        h("span.grow", null, t("Give a hint: “{hint}”", { hint: say(hint.text) })),
        h("button", { onclick }, t("Send it")),
      ),
    stall.hinted && t("They have had the hint for this. Give it a minute before a stronger one."),
    endsSoon && t("Add a minute, or let the time run out. A loss makes a good debrief too."),
  ].map((option) => option && h("li", null, option));
}
