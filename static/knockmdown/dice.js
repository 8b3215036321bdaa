// Dice and spinners, and the latest throw.

/** @import {Dice, PublicView} from "./types.js" */
import { h } from "../survival/dom.js";
import { t, tn } from "../survival/text.js";

const MOST_DICE_DRAWN = 6;
// For each face of a cube, the cells of a three-by-three grid that hold a pip.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
// Seen from the front, the faces on top and to the right. Opposite faces add up to seven.
const NEIGHBOURS = ["", "32", "13", "21", "12", "31", "23"];

/** @param {number} value @param {number} sides */
export function die(value, sides) {
  if (sides !== 6) return h("span.die.polyhedron", { "data-sides": sides }, h("b", null, value));
  const [top, right] = [...NEIGHBOURS[value]].map(Number);
  const side = (/** @type {number} */ pips) =>
    h(
      "span",
      null,
      [...PIPS[pips]].map((cell) =>
        h("i", { style: { "grid-area": `${Math.floor(+cell / 3) + 1} / ${(+cell % 3) + 1}` } }),
      ),
    );
  return h("span.die.cube", null, [value, top, right, 7 - value, 7 - top, 7 - right].map(side));
}

/** With the odds hidden the wheel is blank, since even sectors would mislead. @param {Dice} dice @param {number} bin */
function spinner({ chances }, bin) {
  let turned = 0;
  const sectors = (chances ?? []).map((share) => {
    turned += share;
    return { share, from: turned - share };
  });
  const stop = chances ? sectors[bin].from + sectors[bin].share / 2 : Math.SQRT2 * bin;
  return h(
    "svg.spinner",
    { viewBox: "-50 -50 100 100" },
    h("circle.rim", { r: 48 }),
    sectors.map(({ share, from }, index) =>
      h("circle.sector", {
        class: index === bin && "landed",
        r: 22,
        pathLength: 1,
        "stroke-dasharray": `${Math.max(0.002, share - 0.006)} 1`,
        transform: `rotate(${360 * from - 90})`,
      }),
    ),
    h("path.needle", { d: "M0-40 6 8 0 14-6 8z", style: { rotate: `${stop}turn` } }),
    h("circle.rim", { r: 3 }),
  );
}

/** The dice as they fell, and the bin that they name. @param {Pick<PublicView, "dice" | "recent" | "faces" | "rolls">} view */
export function latestThrow({ dice, recent, faces, rolls }) {
  const bin = recent.at(-1);
  if (bin === undefined) return h(".throw", null, h("p", null, t("Ready to roll")));
  const drawn = faces.length <= MOST_DICE_DRAWN ? faces : [];
  return h(
    ".throw",
    { key: rolls, role: "img", "aria-label": t("Rolled: {bin}", { bin: dice.labels[bin] }) },
    h(
      ".thrown",
      { class: drawn.length > 2 && "handful" },
      dice.kind === "spinner" ? spinner(dice, bin) : drawn.map((face) => die(face, dice.sides)),
    ),
    h("strong", null, dice.labels[bin]),
  );
}

/** What is rolled, as a sentence. @param {Pick<Dice, "kind" | "count" | "sides">} dice */
export function described({ kind, count, sides }) {
  if (kind === "spinner") return t("A spinner chooses the number.");
  if (kind === "difference")
    return t("Two dice with {sides} sides are rolled, and the smaller is taken from the larger.", {
      sides,
    });
  if (count === 2 && sides === 6) return t("Two ordinary dice are rolled and added up.");
  return count === 1
    ? t("One die with {sides} sides is rolled.", { sides })
    : tn(
        "{count} die with {sides} sides is rolled.",
        "{count} dice with {sides} sides are rolled and added up.",
        count,
        { sides },
      );
}
