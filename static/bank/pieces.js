// Chips and dominoes, drawn. Each chip has a symbol and a name as well as its colour.

/** @import {Piece, Pieces} from "./types.js" */
import { h } from "../survival/dom.js";
import { list, number, t, tn } from "../survival/text.js";
import { classOf } from "./piece-pictures.js";

/** @type {Piece[]} */
export const COLOURS = ["red", "blue", "yellow", "green", "white"];
/** @type {Piece[]} */
export const HIGHER = ["domino", "key", "crown"];
/** @type {Piece[]} */
const PIECES = [...COLOURS, "joker", ...HIGHER];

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
  h(`i.piece.${classOf(name)}`, { role: "img", "aria-label": pieceName(name), ...props });

/** A chip whose colour is yet to be chosen. */
export const anyChip = (label = t("chip of your choice"), sign = "?") =>
  h(
    "svg.piece.any",
    { viewBox: "0 0 48 48", role: "img", "aria-label": label },
    h("circle", { cx: 24, cy: 24, r: 20 }),
    h("text", { x: 24, y: 33, "text-anchor": "middle" }, sign),
  );

/** The kinds of which there are any. @param {Pieces} pieces */
export const kindsInHand = (pieces) => PIECES.filter((name) => (pieces[name] ?? 0) > 0);

/** @param {Pieces} pieces */
export const isEmpty = (pieces) => !kindsInHand(pieces).length;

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

/** The opposite of `counted`. @param {Pieces} [pieces] @returns {Piece[]} */
export const each = (pieces = {}) =>
  kindsInHand(pieces).flatMap((name) => Array(pieces[name]).fill(name));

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
  return kindsInHand(pieces).map((name) => {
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
