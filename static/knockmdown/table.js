// A table that scrolls by itself on a narrow screen.

/** @import {Child} from "../survival/dom.js" */
import { h } from "../survival/dom.js";

/** @param {string} label @param {string[]} headings @param {Child[][]} rows Each starts with its own heading. */
export const table = (label, headings, rows) =>
  h(
    ".scrolls.race-table",
    { tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map(([first, ...cells]) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, first),
            cells.map((cell) => h("td", null, cell)),
          ),
        ),
      ),
    ),
  );
