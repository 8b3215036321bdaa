// Counting out pieces. The tray never changes size, so quick taps all land where they were aimed.

/** @import {Piece} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { counted, inWords, piece, pieceName } from "../pieces.js";

/**
 * @param {Piece[]} kinds
 * @param {Piece[]} added Changed in place.
 * @param {(name: Piece) => boolean} available
 * @param {number} [left] How many are still to be chosen, if that is fixed. One tap then adds them all.
 */
export function tray(kinds, added, available, left) {
  const counts = counted(added);
  const column = (/** @type {Piece} */ name) => {
    const [count, values] = [counts[name] ?? 0, { piece: pieceName(name) }];
    const add = { disabled: !available(name), onclick: () => added.push(name) };
    const takeBack = { disabled: !count, onclick: () => added.splice(added.indexOf(name), 1) };
    return h(
      "div",
      { key: name, class: count > 0 && "picked" },
      h(
        "button.add",
        { "aria-label": t("Add: {piece}", values), "data-repeats": "", ...add },
        piece(name),
      ),
      h("strong", { "aria-hidden": true }, count || "+"),
      h(
        "button.take-back",
        { "aria-label": t("Take back: {piece}", values), "data-repeats": "", ...takeBack },
        "−",
      ),
      left !== undefined &&
        h(
          "button",
          {
            "aria-label": t("The rest: {piece}", values),
            disabled: !left,
            onclick: () => added.push(...Array(left).fill(name)),
          },
          t("The rest"),
        ),
    );
  };
  return h(".tray", null, kinds.map(column), h("p.unseen", { role: "status" }, inWords(counts)));
}
