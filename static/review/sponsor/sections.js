// The parts from which the document is built.

/** @import {Child} from "../../survival/dom.js" */
import { h } from "../../survival/dom.js";

/** @param {Child} body @returns {boolean} */
const isEmpty = (body) => (Array.isArray(body) ? body.every(isEmpty) : !body);

/** Nothing, if it has no body. @param {string} title @param {Child} body @param {string} [look] */
export const section = (title, body, look) =>
  !isEmpty(body) && h("section.report-section", { class: look }, h("h2", null, title), body);

/** @param {Child} picture @param {...Child} caption */
export const figure = (picture, ...caption) =>
  h("figure.exhibit", null, h(".slide.stack", null, picture), h("figcaption", null, caption));
