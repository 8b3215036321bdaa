// Who traded with whom. People sit round a table, each circle together, joined by their trades.

/** @import {Phrase} from "../../survival/text.js" */
/** @import {Network, Node} from "../views.js" */
import { h } from "../../survival/dom.js";
import { say, t, tn } from "../../survival/text.js";

const RADIUS = 200;
const HUES = 6;
// A dot this large holds a figure that can be read on the wall.
const READABLE = 25;
const MOST_READABLE = 13;

/** @param {Network} data @param {string} finding @param {Phrase | null} clusters */
export function network(data, finding, clusters) {
  const { hubs, left_out, summarised } = data;
  return h(
    ".network",
    null,
    h("figure.chart", null, drawing(data, finding)),
    h(
      ".stack",
      null,
      h(
        "p",
        null,
        summarised
          ? t(
              "Each dot is a cluster of people, and its figure says how many. The smallest clusters may share one dot.",
            )
          : t("Each dot is a person, and each line joins two who traded with each other."),
      ),
      clusters && h("p", null, say(clusters)),
      left_out > 0 && h("p", null, t("A hollow dot stands for those who traded with nobody else.")),
      hubs.map(([name, count]) =>
        h(
          "p",
          null,
          h("span.seat-number", null, name.seat),
          " ",
          h(
            "strong",
            null,
            tn("{name} traded with {count} person.", "{name} traded with {count} people.", count, {
              name,
            }),
          ),
        ),
      ),
    ),
  );
}

/** @param {Network} data @param {string} finding */
function drawing(data, finding) {
  const { nodes, edges, summarised } = data;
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
  const labelled = nodes.filter((node) => summarised || node.who).length;
  /** @param {Node} node @param {number} index */
  const dot = (node, index) => {
    const [x, y] = points[index];
    const label = summarised ? node.size : node.who?.seat;
    const natural = summarised
      ? READABLE + 18 * Math.sqrt(node.size / largest)
      : room * Math.min(1.25, 0.7 + node.partners / 16);
    const r = label && labelled <= MOST_READABLE ? Math.max(natural, READABLE) : natural;
    const style = { "font-size": `${Math.min(READABLE, r) * 1.15}px` };
    return h(
      "g.dot",
      { class: hue(node) },
      node.who && h("title", null, node.who.name),
      h("circle", { cx: x, cy: y, r }),
      label && h("text", { x, y, dy: "0.35em", style }, label),
    );
  };
  return h(
    "svg",
    { viewBox: "-245 -245 490 490", role: "img", "aria-label": finding },
    edges.map(([a, b, trades]) => {
      const [[x1, y1], [x2, y2]] = [points[a], points[b]];
      const within = nodes[a].circle === nodes[b].circle;
      return h("path.tie", {
        class: within && hue(nodes[a]),
        d: `M${x1} ${y1}Q${(x1 + x2) * 0.27} ${(y1 + y2) * 0.27} ${x2} ${y2}`,
        "stroke-width": 1.2 + (4 * trades) / Math.max(busiest, 4),
      });
    }),
    // Those with a figure come last, so that no neighbour covers it.
    nodes.map((node, index) => !node.who && dot(node, index)),
    nodes.map((node, index) => node.who && dot(node, index)),
  );
}
