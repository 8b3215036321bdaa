// Tables. Each row starts with its own heading.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/** @param {Child[]} headings @param {Child[][]} rows @param {string} [look] */
export function table(headings, rows, look) {
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([first, ...rest]) => {
    const cells = rest.map((cell) => h("td", null, cell));
    return h("tr", null, h("th", { scope: "row" }, first), cells);
  });
  return h("table", { class: look }, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}

/**
 * One that scrolls by itself on a narrow screen.
 * @param {string} label @param {Child[]} headings @param {Child[][]} rows @param {string} [look]
 */
export const wideTable = (label, headings, rows, look) =>
  h(".scrolls", { tabindex: 0, role: "group", "aria-label": label }, table(headings, rows, look));
