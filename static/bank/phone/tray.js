/** @import {Piece} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { piece, pieceName } from "../pieces.js";

/**
 * Buttons that add pieces, and beside them the pieces added, which a tap takes out again.
 * @param {Piece[]} kinds
 * @param {Piece[]} added Changed in place.
 * @param {(name: Piece) => boolean} available
 */
export function tray(kinds, added, available) {
  if (!kinds.length) return h("p.quiet", null, t("Your hand is empty."));
  return h(
    ".tray",
    null,
    kinds.map((name) =>
      h(
        "button.piece-button",
        {
          key: name,
          "aria-label": t("Add: {piece}", { piece: pieceName(name) }),
          disabled: !available(name),
          onclick: () => added.push(name),
        },
        piece(name),
      ),
    ),
    h(
      ".added",
      { "aria-live": "polite" },
      !added.length && h("span", null, t("Tap to add")),
      added.map((name, index) =>
        h(
          "button.piece-button",
          {
            "aria-label": t("Take back: {piece}", { piece: pieceName(name) }),
            onclick: () => added.splice(index, 1),
          },
          piece(name),
        ),
      ),
    ),
  );
}
