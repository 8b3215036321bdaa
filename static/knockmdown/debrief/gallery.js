// Every board against the optimum: one by one in a small room, and all in one picture in a large one.

/** @import {Entrant, Report} from "../types.js" */
import { PLOT_UNITS, plot } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { number, t } from "../../survival/text.js";
import { miniature } from "../miniature.js";
import { rollsText } from "../score.js";

const ONE_BY_ONE = 48;
const MOST_LABELS = 11;
// With more boards than this, a tile on the wall has room only for its figures.
const ROOMY = 12;

/** @param {Report} report */
export function everyBoard(report) {
  if (report.boards <= ONE_BY_ONE) {
    const key = t(
      "Each board has its number, and the rolls that it needs on average. The line shows the best board, and ★ marks those that match it. Your phone says which is yours.",
    );
    return [gallery(report), h("p.centred", null, key)];
  }
  return [
    crowd(report),
    report.gallery.length > 0 &&
      h("details.screen-only", null, h("summary", null, t("Every board")), gallery(report)),
  ];
}

/** @param {Report} report */
function gallery({ gallery: entrants, optimum }) {
  const [peak, crowded] = [Math.max(...optimum), entrants.length > ROOMY];
  const tile = (/** @type {Entrant} */ entrant, /** @type {number} */ index) =>
    h(
      "li",
      { class: !entrant.percent_above && "home" },
      // One huge pile must not flatten everyone else's board, so each has its own scale.
      miniature(entrant.board, entrant.nearest_optimum, Math.max(1.4 * peak, ...entrant.board)),
      h(
        "p",
        null,
        h("b", null, !entrant.percent_above && "★", index + 1),
        h("bdi", null, entrant.who?.name),
        h(
          "span",
          null,
          crowded ? number(entrant.expected_rolls, 1) : rollsText(entrant.expected_rolls),
        ),
      ),
    );
  const down = Math.round(Math.sqrt(0.7 * entrants.length));
  const style = { "--down": down, "--across": Math.max(2, Math.ceil(entrants.length / down)) };
  return h("ol.plain.board-gallery", { style, class: crowded && "crowded" }, entrants.map(tile));
}

/** @param {Report} report */
function crowd({ piles, pile_ceiling: ceiling, optimum, dice: { labels }, average }) {
  const tallest = Math.max(...optimum, ...piles.map(([, height]) => height));
  const commonest = Math.max(...piles.map(([, , count]) => count));
  const width = PLOT_UNITS / labels.length;
  // Half a bar is drawn below its height, so the axis starts a little under nothing.
  const thickness = Math.min(0.1, 0.85 / Math.min(tallest + 1, 17));
  const share = (/** @type {number} */ height) =>
    thickness / 2 + ((1 - thickness) * height) / tallest;
  const y = (/** @type {number} */ height) => PLOT_UNITS * (1 - share(height));
  const every = Math.ceil(labels.length / MOST_LABELS);
  const summary = labels.map((bin, at) =>
    t("On number {bin}, the average pile is {average} high, and the best board’s is {best}.", {
      bin,
      average: average[at],
      best: optimum[at],
    }),
  );
  const levels = [...new Set([0, Math.round(ceiling / 2), tallest])];
  return h(
    "figure.chart.board-crowd",
    null,
    plot(
      {
        summary: summary.join(" "),
        up: {
          name: t("Tokens in the pile"),
          marks: levels.map((level) => [
            share(level),
            level > ceiling ? `>${number(ceiling)}` : number(level),
          ]),
        },
        across: {
          name: t("Number on the board"),
          marks: [...labels.keys()]
            .filter((bin) => bin % every === 0)
            .map((bin) => [(bin + 0.5) / labels.length, labels[bin]]),
        },
      },
      [
        piles.map(([bin, height, count]) => {
          const across = Math.max(Math.min(6, width / 4), (0.94 * width * count) / commonest);
          const up = PLOT_UNITS * thickness;
          const corner = { x: (bin + 0.5) * width - across / 2, y: y(height) - up / 2 };
          return h("rect", { ...corner, width: across, height: up });
        }),
        h("path.against", {
          d: `M0 ${y(optimum[0])}${optimum.map((pile) => `V${y(pile)}h${width}`).join("")}`,
        }),
      ],
    ),
    h(
      "figcaption.centred",
      null,
      t(
        "The wider the bar, the more players chose a pile of that height. The line is the best board.",
      ),
    ),
  );
}
