// One place on the table for each player, filled with a domino once someone is safe.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { pictureOf } from "./piece-pictures.js";

/** @param {number} safe @param {number} players @param {number} aspect Width over height. @param {string | null} [label] */
export function survivors(safe, players, aspect, label) {
  const [width, height] = [30, 52];
  const href = pictureOf("domino");
  const rows = Math.max(1, Math.round(Math.sqrt((players * width) / (aspect * height))));
  const columns = Math.max(1, Math.ceil(players / rows));
  const place = (/** @type {number} */ index) => {
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    return index < safe
      ? h("image", { href, x: x - 9, y, width: 48, height: 48 })
      : h("rect", { x: x + 3, y: y + 1, width: 24, height: 45, rx: 4 });
  };
  return h(
    "svg.survivors",
    {
      viewBox: `0 0 ${columns * width} ${rows * height}`,
      role: "img",
      "aria-label": label ?? t("{safe} of {players} safe", { safe, players }),
    },
    Array.from({ length: players }, (_, index) => place(index)),
  );
}
