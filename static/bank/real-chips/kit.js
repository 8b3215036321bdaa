// The printed kit for play with real chips: what to pack, the banker's crib, and the rules card.

/** @import {Pieces} from "../types.js" */
/** @import {Kit} from "../views.js" */
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/html-tables.js";
import { page, show } from "../../survival/screen.js";
import { number, t, tn } from "../../survival/text.js";
import { HIGHER, piece, pieceName, pile } from "../pieces.js";
import { hintsInFull } from "../rulebooks/hints-in-full.js";
import { rules, title } from "../rules.js";
import { dealPicture } from "../solver/deal-picture.js";

/** @type {Kit} */
const kit = page.kit;
/** As a percentage of the rules card’s usual type. */
const SMALLEST_TYPE = 30;
/** In pixels, 245 mm: what fits inside the margins of Letter, which is shorter than A4. */
const PAGE_HEIGHT = 926;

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
      h(
        "h1",
        null,
        page.error
          ? t("The kit")
          : tn("The kit for {count} player", "The kit for {count} players", page.plan.players),
      ),
      h("button.primary.screen-only", { "data-print": "" }, t("Print")),
    ),
    page.error
      ? h("p.notice.bad", null, page.error)
      : [
          card(t("For the facilitator only"), dealPicture(page.plan, !page.rules)),
          packing(),
          h("section.card.stack.own-page", null, crib()),
          otherColours(),
          card(
            t("Questions for the debrief"),
            h(
              "ol.stack",
              null,
              page.questions.map((/** @type {string} */ text) => h("li", null, text)),
            ),
          ),
          page.hands.length > 0 &&
            h(
              "section.stack.hands-list",
              null,
              h("h2", null, t("Two chips each")),
              paragraph(
                t("Let everyone draw two from a bag without looking, or fill envelopes like this."),
              ),
              h("ol.plain.envelopes", null, page.hands.map(envelope)),
            ),
          h("section.card.stack.rules-card.own-page", null, h("h2", null, title()), rules(page)),
        ],
  ),
);

/** The largest type in which the rules card fits one page, whichever its rules and its language. */
function fitRulesCard() {
  const card = document.querySelector(".rules-card");
  if (!(card instanceof HTMLElement)) return;
  card.classList.add("on-paper");
  for (let size = 100; size >= SMALLEST_TYPE; size -= 2) {
    card.style.setProperty("--fit", String(size / 100));
    if (card.offsetHeight <= PAGE_HEIGHT) break;
  }
}

addEventListener("beforeprint", fitRulesCard);
addEventListener("afterprint", () =>
  document.querySelector(".rules-card")?.classList.remove("on-paper"),
);

function packing() {
  const rows = kit.packing.map(({ piece: name, dealt, needed, margin }) => [
    [piece(name, { "aria-hidden": true }), " ", pieceName(name)],
    number(dealt),
    number(needed),
    number(margin),
    h("strong", null, number(dealt + needed + margin)),
  ]);
  return card(
    t("What to pack"),
    wideTable(
      t("What to pack"),
      [t("Piece"), t("To hand out"), t("For the bank"), t("Spares"), t("In all")],
      rows,
    ),
    paragraph(
      t(
        "Pack the numbers in the last column, and give the banker all that you do not hand out. The bank pays out again what it takes in, so its share is enough for a group that plays well. The spares are for a group that does not. If the bank still runs out, write the piece on a slip of paper.",
      ),
    ),
  );
}

const otherColours = () =>
  card(
    t("If your chips have other colours"),
    paragraph(
      t(
        "Any colours will do. Choose one for each piece below, and write it in. Tell the group, and tape a real piece over its picture on the rules card and beside the banker’s screen. The screens keep their own colours.",
      ),
    ),
    h(
      "ul.plain.stand-ins",
      null,
      kit.packing
        .filter(({ piece: name }) => name !== HIGHER[0])
        .map(({ piece: name }) => h("li", null, piece(name), "=", h("span"))),
    ),
  );

function crib() {
  const rows = kit.solution.map(({ rule, times, pays, gets, dominoes }) => [
    tn("one trade with Rule {rule}", "{count} trades with Rule {rule}", times, { rule }),
    pile(pays, 0),
    pile(gets, 0),
    number(dominoes),
  ]);
  return [
    h("h2", null, t("Notes for the banker")),
    h(
      "p",
      null,
      h("strong", null, t("Keep this page out of sight.")),
      " ",
      t(
        "Make any trade that the rules allow, one at a time, and give no advice. Count the pieces before you pay out.",
      ),
    ),
    page.rules && h("h3", null, page.puzzle),
    page.lesson.map(paragraph),
    page.rules && page.hints.length > 0 && hintsInFull(page.hints),
    h("h3", null, kit.wins ? t("A way to save everyone") : t("How far the group can get")),
    !page.rules &&
      paragraph(
        t(
          "Use Rule 1 whenever it is possible, and otherwise Rule 2. Always ask for the colour of which the group has fewest.",
        ),
      ),
    rows.length > 0
      ? wideTable(
          t("Notes for the banker"),
          [
            t("In this order"),
            t("The group pays"),
            t("The bank pays"),
            t("Dominoes that the group then has"),
          ],
          rows,
          "solution",
        )
      : paragraph(t("There is no move to suggest now.")),
    kit.unlisted > 0 &&
      paragraph(
        tn(
          "One more trade follows, which is not listed.",
          "{count} more trades follow, which are not listed.",
          kit.unlisted,
        ),
      ),
  ];
}
