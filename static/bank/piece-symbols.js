// Each piece is drawn once, and used wherever it appears.

/** @import {Piece} from "./types.js" */
import { h, patch } from "../survival/dom.js";

const SYMBOLS = {
  red: "M24 32.500c-5-3.700-8-6.500-8-10.200a4.300 4.300 0 0 1 8-2.100 4.300 4.300 0 0 1 8 2.100c0 3.700-3 6.500-8 10.200z",
  blue: "M17.500 17.500h13v13h-13z",
  yellow: "M24 15l8.300 14.500H15.700z",
  green: "M24 14l8.500 9.500L24 33l-8.500-9.500z",
  white: "M21.300 15h5.400v5.800h5.800v5.400h-5.800V32h-5.400v-5.800h-5.800v-5.400h5.800z",
  joker:
    "M24 14.500l2.700 6.200 6.700.6-5 4.400 1.400 6.600-5.800-3.500-5.800 3.500 1.400-6.600-5-4.400 6.700-.6z",
};
const OUTLINES = {
  key: "M24 2a11.500 11.500 0 0 1 3.500 22.500V32h8v5h-8v3h6v5h-13V24.500A11.500 11.500 0 0 1 24 2zm0 7a4.500 4.500 0 1 0 0 9 4.500 4.500 0 0 0 0-9z",
  crown: "M3 12l11 11 10-17 10 17 11-11-5 24H8zM8 39h32v5H8z",
};
const PIPS = [
  [19, 8],
  [24, 13],
  [29, 18],
  [19, 30],
  [29, 30],
  [24, 35],
  [19, 40],
  [29, 40],
];

const symbols = () =>
  h(
    "svg.unseen",
    { "aria-hidden": true },
    Object.entries(SYMBOLS).map(([name, d]) =>
      h(
        `symbol.chip.${name}`,
        { id: `piece-${name}`, viewBox: "0 0 48 48" },
        h("circle.side", { cx: 24, cy: 25.5, r: 22 }),
        h("circle.face", { cx: 24, cy: 23.5, r: 22 }),
        h("circle.spots", { cx: 24, cy: 23.5, r: 19.3, pathLength: 48 }),
        h("circle.inlay", { cx: 24, cy: 23.5, r: 13.5 }),
        h("path.mark", { d }),
      ),
    ),
    h(
      "symbol.tile",
      { id: "piece-domino", viewBox: "0 0 48 48" },
      h("rect.side", { x: 13, y: 2.5, width: 24, height: 45, rx: 4 }),
      h("rect.face", { x: 12, y: 1, width: 24, height: 45, rx: 4 }),
      h("path", { d: "M15 23.300h18v1.200H15z" }),
      PIPS.map(([cx, cy]) => h("circle", { cx, cy: cy - 0.3, r: 2.2 })),
    ),
    Object.entries(OUTLINES).map(([name, d]) =>
      h(`symbol.treasure.${name}`, { id: `piece-${name}`, viewBox: "0 0 48 48" }, h("path", { d })),
    ),
  );

let onThePage = false;

/** The address of a piece's drawing. The first call puts them all on the page. @param {Piece} name */
export function symbolOf(name) {
  if (!onThePage && globalThis.document?.body) {
    patch(document.body.appendChild(document.createElement("div")), symbols(), () => {});
    onThePage = true;
  }
  return `#piece-${name}`;
}
