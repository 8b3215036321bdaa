// The odds of each number: in percent, as "6 in 36", or as the grid of every throw of two dice.

/** @import {Dice} from "./types.js" */
import { menu } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { percent, t } from "../survival/text.js";
import { boardPicture } from "./board.js";

const MOST_SIDES_IN_A_GRID = 12;

/** @param {Dice} dice */
export const hasGrid = ({ count, sides }) => count === 2 && sides <= MOST_SIDES_IN_A_GRID;

/** @param {Dice} dice */
export const showsGrid = (dice) => dice.odds_as === "grid" && Boolean(dice.ways) && hasGrid(dice);

/** @param {Dice} dice */
export const countsWays = ({ ways, odds_as }) => Boolean(ways) && odds_as !== "percent";

/** @param {Dice} dice @param {number} bin */
export function oddsText(dice, bin) {
  const { chances, ways } = dice;
  if (!chances) return "?";
  if (!ways || !countsWays(dice)) return percent(chances[bin], chances[bin] < 0.01 ? 2 : 0);
  return t("{ways} in {all}", { ways: ways[bin], all: ways.reduce((sum, each) => sum + each) });
}

/** Each bin's chance, or only the bins if the odds are hidden. @param {Dice} dice */
export function oddsBars(dice) {
  const values = dice.chances ?? dice.labels.map(() => 0);
  const solid = {
    label: t("The odds of each number"),
    values,
    text: (/** @type {number} */ share) => oddsText(dice, values.indexOf(share)),
  };
  return h(
    "div",
    { class: countsWays(dice) && "in-ways" },
    boardPicture({ labels: dice.labels, solid, plain: true }),
  );
}

/** @param {Dice} dice */
export const oddsPicture = (dice) =>
  showsGrid(dice) ? h(".grid-and-bars", null, oddsGrid(dice), oddsBars(dice)) : oddsBars(dice);

/** One die runs down and the other across. The likelier a result, the stronger its colour. @param {Dice} dice */
export function oddsGrid({ kind, sides, labels, ways }) {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  const most = Math.max(...(ways ?? [1]));
  /** @param {number} down @param {number} across */
  const cell = (down, across) => {
    const result = kind === "difference" ? Math.abs(down - across) : down + across;
    const share = (ways?.[labels.indexOf(String(result))] ?? 0) / most;
    return h("td", { style: { "--share": share * share } }, result);
  };
  return h(
    "table.odds-grid",
    { "aria-label": t("Every way that the two dice can land") },
    h(
      "tr",
      null,
      h("td", null, kind === "difference" ? "−" : "+"),
      faces.map((face) => h("th", { scope: "col" }, face)),
    ),
    faces.map((down) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, down),
        faces.map((across) => cell(down, across)),
      ),
    ),
  );
}

/**
 * How the odds are written. It offers only the forms that suit these dice.
 * @param {Dice | undefined} dice With their odds.
 * @param {Dice["odds_as"] | undefined} chosen @param {(form: Dice["odds_as"]) => unknown} choose
 */
export function oddsMenu(dice, chosen, choose) {
  /** @type {[Dice["odds_as"], string][]} */
  const forms = [
    ["percent", t("In percent")],
    ["ways", t("As counts, such as 6 in 36")],
    ["grid", t("As counts, with a grid of all throws")],
  ];
  if (!dice?.ways) return null;
  const suitable = forms.filter(([form]) => form !== "grid" || hasGrid(dice) || form === chosen);
  return menu(t("How to write the odds"), suitable, chosen ?? "percent", choose);
}
