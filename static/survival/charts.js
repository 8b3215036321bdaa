// Charts as SVG. Each takes a `summary`: the same facts in words, for those who cannot see it.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { number } from "./text.js";

/** @typedef {{label: string, points: number[][], look: "main" | "second" | "ideal"}} Series */

/** The drawing in a `plot` is this many units across, and this many up. */
export const PLOT_UNITS = 1000;

/**
 * A drawing between two axes. It stretches to any size, while its words keep that of the text.
 * A mark is a share of its axis, from 0 to 1, and what is written there.
 * @typedef {{name: string, marks: [number, string][]}} Axis
 * @param {{summary: string, across: Axis, up: Axis}} chart @param {Child} drawing
 */
export const plot = ({ summary, across, up }, drawing) => [
  h("p.axis-name", null, h("bdi", null, up.name)),
  h(
    ".plot",
    null,
    h(
      "svg",
      { role: "img", "aria-label": summary },
      up.marks.map(([share, text]) => {
        const y = `${100 * (1 - share)}%`;
        return [
          h("line.grid", { x1: 0, x2: "100%", y1: y, y2: y }),
          h("text", { y, dx: "-0.4em", dy: "0.35em", "text-anchor": "end" }, text),
        ];
      }),
      across.marks.map(([share, text]) =>
        h("text", { x: `${100 * share}%`, y: "100%", dy: "1.4em", "text-anchor": "middle" }, text),
      ),
      h(
        "svg",
        { viewBox: `0 0 ${PLOT_UNITS} ${PLOT_UNITS}`, preserveAspectRatio: "none" },
        drawing,
      ),
    ),
  ),
  h("p.axis-name.centred", null, across.name),
];

/**
 * Lines that hold each value until the next.
 * @param {{summary: string, series: Series[], most: number, xText: (x: number) => string,
 *   xName?: string, yName?: string}} chart
 */
export function stepChart({ summary, series, most, xText, xName = "", yName = "" }) {
  const longest = Math.max(1, ...series.map(({ points }) => points.at(-1)?.[0] ?? 0));
  const x = (/** @type {number} */ value) => (PLOT_UNITS * value) / longest;
  const y = (/** @type {number} */ value) => PLOT_UNITS * (1 - value / most);
  const levels = [...new Set([0, Math.round(most / 2), most])];
  return h(
    "figure.chart",
    null,
    plot(
      {
        summary,
        across: { name: xName, marks: [0, 0.5, 1].map((part) => [part, xText(part * longest)]) },
        up: { name: yName, marks: levels.map((level) => [level / most, number(level)]) },
      },
      series.map(({ points, look }) =>
        h(`path.line.${look}`, {
          d: `M0 ${y(0)}${points.map(([at, value]) => `H${x(at)}V${y(value)}`).join("")}`,
        }),
      ),
    ),
    h(
      "figcaption.legend",
      null,
      series.map(({ label, look }) => h(`span.${look}`, null, label)),
    ),
  );
}

/**
 * Bars that are their own text equivalent: each has its label and its figure.
 * @param {{label: Child, value: number, text?: string, look?: string}[]} rows
 * @param {number} [most]
 */
export const bars = (rows, most = Math.max(...rows.map((row) => row.value))) =>
  h(
    "ul.bars",
    null,
    rows.map(({ label, value, text = number(value), look = "main" }) =>
      h(
        "li",
        null,
        h("span", null, label),
        h(
          "svg",
          { "aria-hidden": true },
          h(`rect.${look}`, { width: `${(100 * value) / (most || 1)}%`, height: "100%", rx: 4 }),
        ),
        h("strong", null, text),
      ),
    ),
  );
