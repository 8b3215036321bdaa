// The hints that a facilitator can send, each shown in the words that the players will read.

/** @import {Dashboard} from "../types.js" */
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { tradeLine } from "../trades.js";

/** @param {Dashboard} scene */
export const hintsToAll = (scene) =>
  hintList(
    scene.round.table ? t("Send a hint to this table") : t("Send a hint to everyone"),
    scene,
    { sent: scene.view.hint?.level },
  );

/**
 * @param {string} label @param {Dashboard} scene
 * @param {{sent?: string, seat?: number, allTables?: boolean}} to `sent` is the level on show.
 */
export function hintList(label, { view, send, hidden }, { sent, seat, allTables }) {
  if (!send) return null;
  /** @param {Dashboard["view"]["hints"][number]} hint */
  const row = ({ level, text, gives_answer }) => {
    const onclick = () => send("bank.hint", { level, seat }, { done: t("The hint was sent.") });
    const words = h(
      ".row",
      null,
      h(
        ".grow",
        null,
        h("p", null, say(text)),
        level === "move" && !allTables && !hidden && view.best && tradeLine(view.best),
      ),
      h("button", { onclick }, level === sent ? t("Send it again") : t("Send this hint")),
    );
    const warning =
      gives_answer && h("strong.gives-answer", null, t("This gives the answer away."));
    // The room may be reading this screen, so an answer stays folded until it is asked for.
    const folded = hidden && gives_answer;
    return h(
      "li",
      { key: level },
      folded
        ? h("details", null, h("summary", null, warning, " ", t("Read the hint")), words)
        : [warning, words],
    );
  };
  // The verdict on a dead end has its own button for telling them.
  const hints = view.hints.filter(({ level }) => level !== "dead_end");
  return h("details.hints", null, h("summary", null, label), h("ol.plain", null, hints.map(row)));
}
