// Draws the recommendations as survival/review/sponsor/recommendations.py has parsed them.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Paragraph, Run} from "../views.js" */
import { h } from "../../survival/dom.js";

/** @param {Paragraph[]} paragraphs */
export const recommendations = (paragraphs) =>
  paragraphs.length > 0 && h(".recommendations", null, blocks([...paragraphs], 0));

/** Takes from the front all that lies in this many lists, up to the next item. @param {Paragraph[]} rest @param {number} depth @returns {Child[]} */
function blocks(rest, depth) {
  const drawn = [];
  while (rest.length && (rest[0].depth > depth || (rest[0].depth === depth && !rest[0].item))) {
    drawn.push(rest[0].depth > depth ? list(rest, depth + 1) : paragraph(rest));
  }
  return drawn;
}

/** @param {Paragraph[]} rest @param {number} depth */
function list(rest, depth) {
  const start = rest[0].number;
  const next = (/** @type {number} */ count) => (start === null ? null : start + count);
  const items = [];
  do items.push(h("li", null, paragraph(rest), blocks(rest, depth)));
  while (rest[0]?.depth === depth && rest[0].number === next(items.length));
  return h(start === null ? "ul" : "ol", { start, dir: "auto" }, items);
}

/** @param {Paragraph[]} rest */
const paragraph = (rest) =>
  h("p.passage", { dir: rest[0].depth ? undefined : "auto" }, rest.shift()?.runs.map(run));

/** @param {Run} run */
function run({ text, bold, italic }) {
  const inner = italic ? h("em", null, text) : text;
  return bold ? h("strong", null, inner) : inner;
}
