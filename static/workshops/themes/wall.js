// A question's themes, or a vote's result, as one slide.

/** @import {Results} from "../../rooms/views.js" */
import { h } from "../../survival/dom.js";
import { tn } from "../../survival/text.js";
import { themeFigures, themeSize, voteCount } from "./marks.js";

// With more rows than this there is room only for their names, in two columns.
const ROOMY = 5;

/** @typedef {{name: string, value: number, figures: string, example?: string}} Row */

/** @param {Row[]} rows @param {boolean} crowded */
function ranking(rows, crowded) {
  const most = Math.max(1, ...rows.map(({ value }) => value));
  return h(
    "ol.plain.theme-bars",
    { class: crowded && "crowded" },
    rows.map(({ name, value, figures, example }) =>
      h(
        "li",
        { style: { "--share": value / most } },
        h("strong", { dir: "auto" }, name),
        h("span", null, figures),
        example && !crowded && h("p", { dir: "auto" }, example),
      ),
    ),
  );
}

/** @param {Results} results */
export function themesPicture({ themes, cards, shown }) {
  const size = themeSize(themes);
  const others = shown - themes.reduce((sum, { count }) => sum + count, 0);
  const rows = themes.map((theme, place) => ({
    name: theme.name,
    value: size(theme),
    figures: themeFigures(theme),
    example: cards[place].text,
  }));
  return [
    ranking(rows, rows.length > ROOMY),
    others > 0 &&
      h("p.more-answers", null, tn("{count} other answer", "{count} other answers", others)),
  ];
}

/** What has left the ballot has no words, and no row. @param {Results} results */
export function votesPicture({ question, overall }) {
  const rows = overall.bins
    .map(({ least, count }) => ({
      name: question.choices[least],
      value: count,
      figures: voteCount(count),
    }))
    .filter(({ name }) => name)
    .sort((a, b) => b.value - a.value);
  const rest = rows.slice(ROOMY).reduce((sum, { value }) => sum + value, 0);
  return [
    ranking(rows.slice(0, ROOMY), false),
    rest > 0 &&
      h(
        "p.more-answers",
        null,
        tn("{count} vote went to others.", "{count} votes went to others.", rest),
      ),
  ];
}

/** Under the first page of cards, which stands for all. A card that is alone may fill it. @param {Results} results */
export function notOnThisPage({ cards, shown, page }) {
  const others = shown - cards.reduce((sum, { count }) => sum + count, 0);
  return (
    !page &&
    cards.length > 1 &&
    others > 0 &&
    h("p.more-answers", null, tn("{count} other answer", "{count} other answers", others))
  );
}
