// Who traded with whom. People sit round a table, each circle together, joined by their trades.

/** @import {Network, Node} from "../views.js" */
import { stat } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { number, person, t } from "../../survival/text.js";

const RADIUS = 200;
const HUES = 6;

/** @param {Network} data */
export function network(data) {
  const { circles, hubs, left_out, summarised } = data;
  return h(
    ".network",
    null,
    h("figure.chart", null, drawing(data)),
    h(
      ".stack",
      null,
      stat(
        number(circles.length),
        t("circles that traded mostly among themselves (the largest: {size})", {
          size: circles[0] ?? 0,
        }),
      ),
      stat(number(left_out), t("traded with nobody (the hollow dots)")),
      hubs.length > 0 && h("h3", null, t("Hubs")),
      hubs.map(([who, count]) =>
        h("p", null, person(who), " ", h("span.quiet", null, t("partners: {count}", { count }))),
      ),
      summarised &&
        h(
          "p.quiet",
          null,
          t("Each dot is a whole circle, with its size. The last gathers the smallest ones."),
        ),
    ),
  );
}

/** @param {Network} data */
function drawing({ nodes, edges, summarised, circles, left_out }) {
  // A gap of one place parts each circle from the next.
  let place = 0;
  const places = nodes.map((node, index) => {
    place += index && !summarised && node.circle !== nodes[index - 1].circle ? 1.6 : 1;
    return place;
  });
  const points = places.map((at) => {
    const angle = (2 * Math.PI * at) / (place + (summarised ? 0 : 0.6));
    return [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
  });
  const hue = (/** @type {Node} */ { circle }) => (circle ? `hue-${circle % HUES}` : "alone");
  const room = Math.min(24, (Math.PI * RADIUS) / (place + 1));
  const [largest, busiest] = [nodes.map((node) => node.size), edges.map((edge) => edge[2])].map(
    (all) => Math.max(1, ...all),
  );
  const summary = t("Circles: {circles}. People who traded with nobody: {alone}.", {
    circles: circles.length,
    alone: left_out,
  });
  return h(
    "svg",
    { viewBox: "-245 -245 490 490", role: "img", "aria-label": summary },
    edges.map(([a, b, trades]) => {
      const [[x1, y1], [x2, y2]] = [points[a], points[b]];
      const within = nodes[a].circle === nodes[b].circle;
      return h("path.tie", {
        class: within && hue(nodes[a]),
        d: `M${x1} ${y1}Q${(x1 + x2) * 0.27} ${(y1 + y2) * 0.27} ${x2} ${y2}`,
        "stroke-width": 1.2 + (4 * trades) / Math.max(busiest, 4),
      });
    }),
    nodes.map((node, index) => {
      const [x, y] = points[index];
      const r = summarised
        ? 17 + 24 * Math.sqrt(node.size / largest)
        : room * Math.min(1.25, 0.7 + node.partners / 16);
      const label = summarised ? node.size : node.who?.seat;
      return h(
        "g.dot",
        { class: hue(node) },
        node.who && h("title", null, node.who.name),
        h("circle", { cx: x, cy: y, r }),
        label &&
          h(
            "text",
            { x, y, dy: "0.35em", style: { "font-size": `${Math.min(18, r * 1.15)}px` } },
            label,
          ),
      );
    }),
  );
}
