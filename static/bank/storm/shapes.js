// The outlines in the picture of the storm. A crowd is many of them in one path, which is cheap.

/** @import {Place} from "./places.js" */

/**
 * An outline that is one unit high and stands on 0,0, as a function that draws it at a place.
 * @param {...[number, number, string]} parts Where each starts, and its relative steps.
 */
function shape(...parts) {
  /** @param {number} value */
  const short = (value) => Math.round(value * 10) / 10;
  // Only lengths have a decimal point, so an arc's flags are left as they are.
  const split = parts.map(([x, y, steps]) => ({ x, y, steps: steps.split(/(-?\d*\.\d+)/) }));
  return (/** @type {Place} */ place) =>
    split
      .map(({ x, y, steps }) => {
        const scaled = steps.map((step, at) => (at % 2 ? short(+step * place.size) : step));
        return `M${short(place.x + x * place.size)} ${short(place.y + y * place.size)}${scaled.join("")}`;
      })
      .join("");
}

/** @param {number} x @param {number} y @param {number} radius @returns {[number, number, string]} */
function disc(x, y, radius) {
  const [r, across] = [radius, 2 * radius];
  return [x - radius, y, `a${r} ${r} 0 1 1 ${across} 0a${r} ${r} 0 1 1 -${across} 0z`];
}

/** @type {[number, number, string]} */
const BODY = [
  -0.21,
  -0.26,
  "v-.16q0 -.2 .21 -.2q.21 0 .21 .2v.16h-.06v.26h-.12v-.2h-.06v.2h-.12v-.26z",
];
const HEAD = disc(0, -0.8, 0.145);

export const person = shape(BODY, HEAD);

export const lanternBearer = shape(BODY, HEAD, [-0.18, -0.44, "l-.2 -.24l.07 -.06l.21 .18z"]);
export const lantern = shape([-0.44, -0.74, "l-.02 -.17l.11 -.09l.11 .09l-.02 .17z"]);
export const glow = shape(disc(-0.35, -0.86, 0.27));

export const domino = shape([
  -0.24,
  -0.1,
  "v-.8q0 -.06 .06 -.06h.36q.06 0 .06 .06v.8q0 .06 -.06 .06h-.36q-.06 0 -.06 -.06z",
]);
/** Someone in their place. The head is the domino's upper pip. */
export const sheltered = shape(disc(0, -0.69, 0.115), [
  -0.17,
  -0.12,
  "v-.22q0 -.18 .17 -.18q.17 0 .17 .18v.22z",
]);
export const pips = shape(disc(0, -0.73, 0.06), disc(-0.09, -0.36, 0.06), disc(0.09, -0.18, 0.06), [
  -0.18,
  -0.515,
  "h.36v.03h-.36z",
]);
