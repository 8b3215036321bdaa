// A finding in the document: its words beside its one chart.

/** @import {ShownChart, ShownFinding} from "../../views.js" */
import { h } from "../../../survival/dom.js";
import { number, percent } from "../../../survival/text.js";

/** @param {ShownFinding} finding */
export const finding = ({ key, headline, evidence, caution, chart }) =>
  h(
    "li.key-finding",
    { key },
    h(
      ".finding-words",
      null,
      h("h3", { dir: "auto" }, headline),
      h("p", { dir: "auto" }, evidence),
      caution && h("p.caution", null, caution),
    ),
    drawn(chart),
  );

/** Every bar has its label and its figure, so the chart is its own text. @param {ShownChart} chart */
function drawn({ kind, title, categories, series, unit, most }) {
  const top = most ?? Math.max(...series.flatMap(({ values }) => values));
  /** @param {string} name @param {number} value @param {number} place */
  const bar = (name, value, place) =>
    h(
      ".finding-bar",
      { class: place > 0 && "against", style: { "--share": value / (top || 1) } },
      series.length > 1 && h("span.unseen", null, name, " "),
      h("strong", null, unit === "percent" ? percent(value / 100, 1) : number(value, 1)),
    );
  return h(
    "figure.finding-chart",
    { class: `as-${kind}` },
    h(
      "figcaption",
      null,
      h("p", null, title),
      series.length > 1 &&
        h(
          "p.finding-key",
          { "aria-hidden": true },
          series.map(({ name }, place) => h("span", { class: place > 0 && "against" }, name)),
        ),
    ),
    h(
      "dl",
      null,
      categories.map((label, at) =>
        h(
          "div",
          null,
          h("dt", null, h("bdi", null, label)),
          h(
            "dd",
            null,
            series.map(({ name, values }, place) => bar(name, values[at], place)),
          ),
        ),
      ),
    ),
  );
}
