// Every board against the optimum: one by one in a small room, and all in one picture in a large one.

/** @import {Entrant, Report} from "../types.js" */
import { h } from "../../survival/dom.js";
import { number, percent, t } from "../../survival/text.js";
import { miniature } from "../miniature.js";
import { aboveText } from "../score.js";

const ONE_BY_ONE = 48;
const MOST_LABELS = 22;

/** @param {Report} report */
export function everyBoard(report) {
  if (report.boards <= ONE_BY_ONE) {
    const key = t("Best first. The line is the optimum. Your phone says which board is yours.");
    return [gallery(report), h("p.quiet.centred", null, key)];
  }
  return [
    crowd(report),
    report.gallery.length > 0 &&
      h("details.screen-only", null, h("summary", null, t("Every board")), gallery(report)),
  ];
}

/** @param {Report} report */
function gallery({ gallery: entrants, optimum }) {
  const peak = Math.max(...optimum);
  const tile = (/** @type {Entrant} */ entrant, /** @type {number} */ index) =>
    h(
      "li",
      { class: !entrant.percent_above && "home" },
      // One huge pile must not flatten everyone else's board, so each has its own scale.
      miniature(entrant.board, entrant.nearest_optimum, Math.max(1.4 * peak, ...entrant.board)),
      h(
        "p",
        null,
        h("b", null, index + 1),
        h("bdi", null, entrant.who?.name),
        h("span", null, entrant.percent_above ? aboveText(entrant.percent_above) : percent(0)),
      ),
    );
  const down = Math.round(Math.sqrt(0.7 * entrants.length));
  const style = { "--down": down, "--across": Math.max(2, Math.ceil(entrants.length / down)) };
  return h("ol.plain.board-gallery", { style }, entrants.map(tile));
}

/** @param {Report} report */
function crowd({ piles, pile_ceiling: ceiling, optimum, dice: { labels }, average }) {
  const [left, right, top, bottom] = [50, 796, 22, 270];
  const tallest = Math.max(...optimum, ...piles.map(([, height]) => height));
  const commonest = Math.max(...piles.map(([, , count]) => count));
  const width = (right - left) / labels.length;
  const y = (/** @type {number} */ height) => bottom - (height / tallest) * (bottom - top);
  const x = (/** @type {number} */ bin) => left + (bin + 0.5) * width;
  const every = Math.ceil(labels.length / MOST_LABELS);
  const thickness = Math.min(22, (bottom - top) / Math.min(tallest, 16) - 2);
  const summary = labels.map((bin, at) =>
    t("On {bin}, the average is {average} and the optimum is {optimum}.", {
      bin,
      average: average[at],
      optimum: optimum[at],
    }),
  );
  return h(
    "figure.chart.board-crowd",
    null,
    h(
      "svg",
      { viewBox: "0 0 800 310", role: "img", "aria-label": summary.join(" ") },
      [...new Set([0, Math.round(ceiling / 2), tallest])].map((level) => [
        h("line.grid", { x1: left, x2: right, y1: y(level), y2: y(level) }),
        h(
          "text",
          { x: left - 8, y: y(level) + 5, "text-anchor": "end" },
          level > ceiling ? `>${number(ceiling)}` : number(level),
        ),
      ]),
      labels.map(
        (name, bin) =>
          bin % every === 0 && h("text", { x: x(bin), y: 304, "text-anchor": "middle" }, name),
      ),
      piles.map(([bin, height, count]) => {
        const across = Math.max(Math.min(5, width / 4), (0.94 * width * count) / commonest);
        const corner = { x: x(bin) - across / 2, y: y(height) - thickness / 2 };
        return h("rect", { ...corner, width: across, height: thickness, rx: 2 });
      }),
      h("path.against", {
        d: `M${left} ${y(optimum[0])}${optimum.map((pile) => `V${y(pile)}h${width}`).join("")}`,
      }),
    ),
    h(
      "figcaption.quiet.centred",
      null,
      t(
        "The wider the bar, the more players chose a pile of that height. The line is the optimum.",
      ),
    ),
  );
}
