// Each piece is one image, since a drawing in the page would be styled and laid out shape by shape.

/** @import {Piece} from "./types.js" */

const IVORY = "#fffaf0";
// A chip's face, its side and its markings.
const INKS = {
  red: ["#c62f2a", "#771c19", IVORY],
  blue: ["#2360c4", "#153a76", IVORY],
  yellow: ["#f5c518", "#93760e", "#6b4e00"],
  green: ["#1f8a4c", "#13532e", IVORY],
  white: ["#f4f4f0", "#929290", "#4a4a46"],
  joker: ["#7b3fb5", "#4a266d", IVORY],
};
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

/** @param {keyof typeof INKS} name */
function chip(name) {
  const [face, side, mark] = INKS[name];
  const ring = `cx="24" cy="23.5" fill="none" stroke="${mark}"`;
  return [
    `<circle cx="24" cy="25.5" r="22" fill="${side}"/>`,
    `<circle cx="24" cy="23.5" r="22" fill="${face}" stroke="#00000059" stroke-width=".7"/>`,
    `<circle ${ring} r="19.3" pathLength="48" stroke-width="4.6" stroke-dasharray="2.6 5.4"/>`,
    `<circle ${ring} r="13.5" stroke-width=".9" stroke-dasharray="2 1.4"/>`,
    `<path d="${SYMBOLS[name]}" fill="${mark}"/>`,
  ];
}

const domino = () => [
  '<rect x="13" y="2.5" width="24" height="45" rx="4" fill="#a79d86"/>',
  `<rect x="12" y="1" width="24" height="45" rx="4" fill="${IVORY}" stroke="#5c5646"/>`,
  '<path d="M15 23.300h18v1.200H15z"/>',
  ...PIPS.map(([x, y]) => `<circle cx="${x}" cy="${y - 0.3}" r="2.2"/>`),
];

/** @param {keyof typeof OUTLINES} name @param {string} fill @param {string} edge */
const treasure = (name, fill, edge) => [
  `<g fill="${fill}" fill-rule="evenodd" stroke="${edge}" stroke-width="1.5" stroke-linejoin="round">`,
  `<path d="${OUTLINES[name]}"/></g>`,
];

/** @param {Piece} name */
function shapes(name) {
  if (name === "key") return treasure(name, "#c9ced6", "#3d4148");
  if (name === "crown") return treasure(name, "#f0a81c", "#5e3f00");
  return name === "domino" ? domino() : chip(name);
}

/** The address of a piece's image. @param {Piece} name */
export function pictureOf(name) {
  const opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" fill="#1d1d1b">';
  return `data:image/svg+xml,${encodeURIComponent(`${opening}${shapes(name).join("")}</svg>`)}`;
}

/** @type {Set<Piece>} */
const styled = new Set();

/** The class that has a piece's image as its background. The first call defines it. @param {Piece} name */
export function classOf(name) {
  if (!styled.has(name)) {
    const sheet = globalThis.document?.styleSheets?.[0];
    const rule = `.piece.is-${name} { background-image: url("${pictureOf(name)}") }`;
    sheet?.insertRule(rule, sheet.cssRules.length);
    styled.add(name);
  }
  return `is-${name}`;
}
