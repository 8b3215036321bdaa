// What surrounds the people: the land, the weather and the shelter.

import { h } from "../../survival/dom.js";
import { VIEW } from "./places.js";

const DROPS = 110;
const BILLOWS = 13;

/** One sheet of the picture. All have the same view, and run on past its sides. @param {string} name @param {...import("../../survival/dom.js").Child} drawn */
export const layer = (name, ...drawn) =>
  h(`svg.layer.${name}`, { viewBox: VIEW, preserveAspectRatio: "xMidYMax meet" }, drawn);

export const land = () =>
  layer(
    "land",
    h("circle.halo", { cx: 640, cy: 168, r: 96 }),
    h("circle.sun", { cx: 640, cy: 168, r: 58 }),
    h("path.far", {
      d: "M-3000 190H-500q200-70 420-20T260 176T600 190T980 150T1500 180H4200V400H-3000z",
    }),
    h("path.near", { d: "M-3000 215H-300q300-34 600-16T900 204T1500 215H4200V400H-3000z" }),
  );

/** A bank of cloud that thins towards its front. @param {string} name @param {number} front @param {number} depth */
function cloud(name, front, depth) {
  const billows = Array.from({ length: BILLOWS }, (_, at) => {
    const [across, up] = [90 + 50 * ((at * 0.618 + depth / 7) % 1), (depth * at ** 2) / 620];
    return `a${across * 0.62} ${across * 0.5} 0 0 1 ${-across} ${at < 4 ? depth / 4 - up : 9 * (-1) ** at}`;
  });
  return h(`path.${name}`, { d: `M${front} -10${billows.join("")}H-2000V-10z` });
}

// The upper half repeats the lower, so that the fall has no seam.
const RAIN = Array.from({ length: DROPS }, (_, at) => {
  const [x, y] = [Math.round((1200 * at) / DROPS), Math.round(400 * ((at * at * 0.618) % 1))];
  return [y - 400, y, y + 400].map((top) => `M${x} ${top}v${16 + (at % 3) * 7}`).join("");
}).join("");

export const weather = () => [
  h(".gloom"),
  h(
    ".front",
    null,
    h(
      ".rain",
      null,
      h("svg", { viewBox: "0 0 1200 800", preserveAspectRatio: "none" }, h("path", { d: RAIN })),
    ),
    h(
      "svg.clouds",
      { viewBox: "0 0 1500 220", preserveAspectRatio: "xMaxYMin slice" },
      cloud("high", 1490, 168),
      cloud("middle", 1410, 132),
      cloud("low", 1300, 92),
    ),
  ),
];

export const house = () => [
  h("path.spill", { d: "M744 372h422l70 28H640z" }),
  h("path.chimney", { d: "M1068 46h36v60h-36zM1062 38h48v12h-48z" }),
  h("path.walls", { d: "M738 128L955 40l217 88v246H738z" }),
  h("rect.hall", { x: 750, y: 134, width: 410, height: 234, rx: 8 }),
  h("path.roof", { d: "M716 130L955 32l239 98" }),
  h("circle.lamp", { cx: 955, cy: 94, r: 17 }),
  h("rect.step", { x: 726, y: 370, width: 458, height: 10, rx: 4 }),
];
