// Charts as SVG. Each takes a `summary`: the same facts in words, for those who cannot see it.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { number } from "./text.js";

/** @typedef {{label: string, points: number[][], look: "main" | "second" | "ideal"}} Series */

/**
 * Lines that hold each value until the next.
 * @param {{summary: string, series: Series[], most: number, xText: (x: number) => string}} chart
 */
export function stepChart({ summary, series, most, xText }) {
  const [left, right, top, bottom] = [44, 776, 14, 290];
  const longest = Math.max(1, ...series.map(({ points }) => points.at(-1)?.[0] ?? 0));
  const x = (/** @type {number} */ value) => left + (value / longest) * (right - left);
  const y = (/** @type {number} */ value) => bottom - (value / most) * (bottom - top);
  const levels = [...new Set([0, Math.round(most / 2), most])];
  return h(
    "figure.chart",
    null,
    h(
      "svg",
      { viewBox: "0 0 800 320", role: "img", "aria-label": summary },
      levels.map((level) => [
        h("line.grid", { x1: left, x2: right, y1: y(level), y2: y(level) }),
        h("text", { x: left - 8, y: y(level) + 5, "text-anchor": "end" }, number(level)),
      ]),
      [0, 0.5, 1].map((part) =>
        h("text", { x: x(part * longest), y: 312, "text-anchor": "middle" }, xText(part * longest)),
      ),
      series.map(({ points, look }) =>
        h(`path.line.${look}`, {
          d: `M${left} ${bottom}${points.map(([at, value]) => `H${x(at)}V${y(value)}`).join("")}`,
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
