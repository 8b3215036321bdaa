// For play with real chips: who gets which two, and a rules card for the tables.

/** @import {Pieces} from "./types.js" */
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page, show } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { hintsInFull } from "./crib.js";
import { dealPicture } from "./deal-picture.js";
import { pile } from "./pieces.js";
import { rules, title } from "./rules.js";

/** @param {Pieces} hand @param {number} index */
const envelope = (hand, index) => h("li", null, h("span.seat-number", null, index + 1), pile(hand));

/** @param {string} words */
const paragraph = (words) => h("p", null, words);

show(() =>
  h(
    "main.page.deal-sheet",
    null,
    h(
      ".row.spread",
      null,
      h("h1", null, t("Deal sheet")),
      h("button.primary.screen-only", { "data-print": "" }, t("Print")),
    ),
    page.error
      ? h("p.notice.bad", null, page.error)
      : [
          card(t("For the facilitator’s eyes"), dealPicture(page.plan, !page.rules)),
          page.rules && card(page.puzzle, page.lesson.map(paragraph), hintsInFull(page.hints)),
          h("ol.plain.envelopes", null, page.hands.map(envelope)),
          h("section.card.stack.rules-card", null, h("h2", null, title()), rules(page)),
        ],
  ),
);
