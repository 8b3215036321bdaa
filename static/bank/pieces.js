// Chips and dominoes, drawn. Each chip has a symbol and a name as well as its colour.

/** @import {Piece, Pieces} from "./types.js" */
import { h, patch } from "../survival/dom.js";
import { list, number, t, tn } from "../survival/text.js";

/** @type {Piece[]} */
export const COLOURS = ["red", "blue", "yellow", "green", "white"];
/** @type {Piece[]} */
export const HIGHER = ["domino", "key", "crown"];
/** @type {Piece[]} */
const PIECES = [...COLOURS, "joker", ...HIGHER];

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

// Each piece is drawn once, and used wherever it appears.
patch(
  document.body.appendChild(document.createElement("div")),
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
  ),
  () => {},
);

/** @param {Piece} name */
export const pieceName = (name) =>
  ({
    red: t("red chip"),
    blue: t("blue chip"),
    yellow: t("yellow chip"),
    green: t("green chip"),
    white: t("white chip"),
    key: t("key"),
    crown: t("crown"),
    joker: t("joker"),
    domino: t("domino"),
  })[name];

/** @param {Piece} name @param {object} [props] */
export const piece = (name, props) =>
  h(
    `svg.piece.is-${name}`,
    { role: "img", "aria-label": pieceName(name), ...props },
    h("use", { href: `#piece-${name}` }),
  );

/** A chip whose colour is yet to be chosen. */
export const anyChip = (label = t("chip of your choice"), sign = "?") =>
  h(
    "svg.piece.any",
    { viewBox: "0 0 48 48", role: "img", "aria-label": label },
    h("circle", { cx: 24, cy: 24, r: 20 }),
    h("text", { x: 24, y: 33, "text-anchor": "middle" }, sign),
  );

/** The kinds of which there are any. @param {Pieces} pieces */
export const kindsHeld = (pieces) => PIECES.filter((name) => (pieces[name] ?? 0) > 0);

/** @param {Pieces} pieces */
export const isEmpty = (pieces) => !kindsHeld(pieces).length;

/** How many jokers a hand must use to pay this, or Infinity if it cannot. @param {Pieces} hand @param {Pieces} price */
export function jokersToPay(hand, price) {
  const left = minus(hand, price);
  const lacking = COLOURS.reduce((sum, colour) => sum + Math.max(0, -(left[colour] ?? 0)), 0);
  return lacking <= (left.joker ?? 0) && HIGHER.every((name) => (left[name] ?? 0) >= 0)
    ? lacking
    : Infinity;
}

/** @param {Piece[]} names @returns {Pieces} */
export function counted(names) {
  /** @type {Pieces} */
  const pieces = {};
  for (const name of names) pieces[name] = (pieces[name] ?? 0) + 1;
  return pieces;
}

/** @param {Pieces} pieces @param {Pieces} taken @returns {Pieces} */
export const minus = (pieces, taken) =>
  Object.fromEntries(PIECES.map((name) => [name, (pieces[name] ?? 0) - (taken[name] ?? 0)]));

/** @param {Pieces} pieces @param {Pieces} more */
export const plus = (pieces, more) => minus(pieces, minus({}, more));

/** @param {Pieces} pieces */
export const inWords = (pieces) =>
  PIECES.filter((name) => pieces[name])
    .map((name) => `${pieces[name]} × ${pieceName(name)}`)
    .join(", ") || t("nothing");

/** As part of a sentence: "a red chip and 2 dominoes". @param {Pieces} pieces */
export const spoken = (pieces) => list(spokenParts(pieces)) || t("nothing");

/** @param {Pieces} pieces */
export function spokenParts(pieces) {
  return kindsHeld(pieces).map((name) => {
    const count = pieces[name] ?? 0;
    return {
      red: tn("a red chip", "{count} red chips", count),
      blue: tn("a blue chip", "{count} blue chips", count),
      yellow: tn("a yellow chip", "{count} yellow chips", count),
      green: tn("a green chip", "{count} green chips", count),
      white: tn("a white chip", "{count} white chips", count),
      key: tn("a key", "{count} keys", count),
      crown: tn("a crown", "{count} crowns", count),
      joker: tn("a joker", "{count} jokers", count),
      domino: tn("a domino", "{count} dominoes", count),
    }[name];
  });
}

/** Pieces side by side. More than `most` of a kind become one with a number. @param {Pieces} pieces */
export const pile = (pieces, most = 3) =>
  h(
    "span.pile",
    { role: "img", "aria-label": inWords(pieces) },
    PIECES.flatMap((name) => {
      const count = pieces[name] ?? 0;
      if (count > most) return h("span.many", { key: name }, piece(name), `×${number(count)}`);
      return Array.from({ length: count }, (_, index) => piece(name, { key: name + index }));
    }),
  );

/** How many of each kind there are, none included. @param {Pieces} pieces @param {Piece[]} kinds */
export const tally = (pieces, kinds) =>
  h(
    "ul.plain.tally",
    null,
    kinds.map((name) => h("li", null, piece(name), h("strong", null, number(pieces[name] ?? 0)))),
  );

/** A count for each colour, in their order. @param {number[]} counts @returns {Pieces} */
export const ofChips = (counts) =>
  Object.fromEntries(counts.map((count, at) => [COLOURS[at], count]));
