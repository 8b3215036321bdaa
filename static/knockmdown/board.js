// Piles of tokens on their bins, alone or drawn over the outline of another board.

import { h } from "../survival/dom.js";
import { number, t } from "../survival/text.js";

const TALLEST_IN_TOKENS = 12;
const FEW_BINS = 16;

/**
 * @typedef {{label: string, values: number[], text?: (value: number) => string}} Layer
 * @typedef {object} Picture
 * @property {string[]} labels
 * @property {Layer} solid
 * @property {Layer} [outline]
 * @property {Layer} [tick]
 * @property {boolean} [tokens] Whether `solid` counts tokens, which are then drawn one by one.
 * @property {boolean} [plain] Leaves out the rows' names, and all figures but those of `solid`.
 * @property {number} [tallest] The value at the top, for pictures that share one scale.
 * @property {{bin: number, roll: number, taken: boolean}} [hit] The latest roll.
 */

/** What the rolls so far have left of a board. @param {number[]} board @param {number[]} hits */
export const leftOf = (board, hits) => board.map((pile, bin) => Math.max(0, pile - hits[bin]));

/** In digits. A decimal mark is half as wide. @param {string[]} texts */
const widest = (texts) =>
  Math.max(2, ...texts.map((text) => text.length - (/[.,]/.test(text) ? 0.5 : 0)));

/** @param {Picture} picture */
export function boardPicture({
  labels,
  solid,
  outline,
  tick,
  tokens,
  plain,
  hit,
  tallest: top = 0,
}) {
  const layers = Object.entries({ solid, outline, tick }).flatMap(([look, layer]) =>
    layer ? [{ look, text: (/** @type {number} */ value) => number(value, 1), ...layer }] : [],
  );
  const tallest = Math.max(top, ...layers.flatMap(({ values }) => values)) || 1;
  const oneByOne = tokens && tallest <= TALLEST_IN_TOKENS;
  const written = plain ? layers.slice(0, 1) : layers;
  const many = labels.length > FEW_BINS;
  // Many bins wrap onto several lines, where only one figure can stay under each.
  const inRows = !plain && !many;
  const inWords = written.map(
    ({ label, values, text }) =>
      `${label}: ${labels.map((name, bin) => `${name}: ${text(values[bin])}`).join("; ")}`,
  );
  const column = (/** @type {string} */ name, /** @type {number} */ bin) =>
    h(
      ".bin",
      { class: hit?.bin === bin && "hit" },
      h(
        ".bin-plot",
        null,
        layers.map(({ look, values }) =>
          h(
            `.as-${look}`,
            { hidden: !values[bin], style: { "--pile": values[bin] } },
            oneByOne && look === "solid" && Array.from({ length: values[bin] }, () => h("i.token")),
          ),
        ),
        hit?.bin === bin &&
          hit.taken && [
            h("i.token.taken", { key: hit.roll, style: { "--pile": solid.values[bin] } }),
          ],
      ),
      h("b.bin-name", null, name),
      !inRows && !(plain && oneByOne) && h("span", null, layers[0].text(solid.values[bin])),
    );
  const key = (/** @type {string} */ look, /** @type {string} */ label) =>
    h(`span.row-name.of-${look}`, null, h(`i.as-${look}`), h("bdi", null, label));
  const figures = inRows
    ? layers.map(({ values, text }) => values.map((value) => text(value)))
    : [];
  return h(
    "figure.board-picture",
    {
      class: [oneByOne ? "in-tokens" : "in-bars", many && "many-bins", inRows && "in-rows"]
        .filter(Boolean)
        .join(" "),
      style: { "--tallest": tallest, "--bins": labels.length, "--widest": widest(labels) },
    },
    h(
      ".bins",
      { role: "img", "aria-label": inWords.join(". ") },
      inRows && h("b.names-name", null, h("bdi", null, t("Number on the board"))),
      labels.map(column),
      figures.map((row, at) => [
        key(layers[at].look, layers[at].label),
        row.map((text) =>
          h(`span.bin-figure.of-${layers[at].look}`, { style: { "--widest": widest(row) } }, text),
        ),
      ]),
    ),
    !plain &&
      many &&
      h(
        "figcaption.board-key",
        null,
        layers.map(({ look, label }, at) =>
          key(look, at ? label : t("{label} (also written under each number)", { label })),
        ),
      ),
  );
}
