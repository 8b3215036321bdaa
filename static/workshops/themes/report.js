// One question's written answers as a page of the report (survival/workshops/themes/written.py).

/** @import {Card, Theme} from "../../rooms/views.js" */
/** @import {Written} from "../../rooms/views.js" */
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { onOnePage } from "./fitting.js";
import { marks, themeFigures, themeSize } from "./marks.js";

// Up to this many answers are set large, as quotations.
const FEW = 8;

/** Its heading, and as much as fits on one page. @param {Written} written @param {boolean} withNames */
export function writtenAnswers(written, withNames) {
  const { question, themes, quotes } = written;
  const { fitting, left } = onOnePage(written);
  const inTheme = (/** @type {number | null} */ theme) =>
    fitting.filter((card) => card.theme === theme);
  const others = inTheme(null);
  const size = themeSize(themes);
  const most = Math.max(1, ...themes.map(size));
  return h(
    ".written",
    { class: !themes.length && quotes.length <= FEW && "few" },
    h("h3", { dir: "auto" }, question.text),
    h("p.quiet.selection", null, basis(written, left)),
    themes.map((theme) =>
      h(
        ".written-theme",
        null,
        heading(theme, size(theme) / most),
        list(inTheme(theme.number), withNames),
      ),
    ),
    themes.length > 0 && others.length > 0 && h("h4", null, t("Other answers")),
    list(others, withNames, question.commitment),
  );
}

/** For the appendix: the ticked answers that found no room on the page. @param {Written} written @param {boolean} withNames */
export function furtherAnswers(written, withNames) {
  const { left } = onOnePage(written);
  return (
    left.length > 0 &&
    h(
      ".written.further",
      null,
      h("h3", { dir: "auto" }, written.question.text),
      list(left, withNames),
    )
  );
}

/** @param {Card[]} cards */
const total = (cards) => cards.reduce((sum, { count }) => sum + count, 0);

/** @param {Written} written @param {Card[]} left */
function basis({ answers, typed_in, themes, quotes, voters }, left) {
  const chosen = total(quotes.map(({ card }) => card));
  const grouped = themes.reduce((sum, { count }) => sum + count, 0);
  return [
    grouped > 0 &&
      tn(
        "The facilitator grouped {grouped} of {count} answer into themes.",
        "The facilitator grouped {grouped} of the {count} answers into themes.",
        answers,
        { grouped },
      ),
    chosen > 0 &&
      chosen < answers &&
      tn(
        "The facilitator chose {chosen} of {count} answer.",
        "The facilitator chose {chosen} of the {count} answers.",
        answers,
        { chosen },
      ),
    voters > 0 &&
      tn(
        "{count} person voted for what matters most.",
        "{count} people voted for what matters most.",
        voters,
      ),
    typed_in > 0 &&
      tn(
        "The facilitator typed in {count} answer.",
        "The facilitator typed in {count} answers.",
        typed_in,
      ),
    left.length > 0 &&
      tn(
        "{count} more answer is in the appendix.",
        "{count} more answers are in the appendix.",
        total(left),
      ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Theme} theme @param {number} share */
const heading = (theme, share) =>
  h(
    "h4",
    { style: { "--share": share } },
    h("bdi.wraps", null, theme.name),
    h("span", null, themeFigures(theme)),
  );

/** @param {Card[]} cards @param {boolean} withNames @param {boolean} [commitments] */
const list = (cards, withNames, commitments) =>
  cards.length > 0 &&
  h(
    "ul.plain.written-answers",
    { class: commitments ? "commitments" : "quotes" },
    cards.map((card) =>
      h(
        "li",
        null,
        h("p.passage", { dir: "auto" }, card.text),
        withNames && card.who && [" ", h("bdi.quiet", null, card.who.name)],
        marks(card),
      ),
    ),
  );
