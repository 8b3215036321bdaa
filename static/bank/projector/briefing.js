// The wall before a round: a line of story, the rules, and one trade played out stage by stage.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Game} from "../rulebooks/rulebook.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { isEmpty, pile, plus } from "../pieces.js";
import { firstTrade } from "../rulebooks/rulebook.js";
import { goal, ruleList, sidePicture } from "../rules.js";

const PERSON = "M24 4a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 45a16 20 0 0 1 32 0z";
const BANK = "M24 3L3 15v4h42v-4zM7 22h6v16H7zM21 22h6v16h-6zM35 22h6v16h-6zM3 41h42v5H3z";

/** @param {Game | null} [variant] */
export const briefing = (variant) => [
  h(
    "p",
    null,
    h("strong", null, t("A storm is coming, and each domino is a place in the shelter.")),
    " ",
    goal(),
  ),
  ruleList(variant),
  variant?.jokers && variant.rules && h("p", null, t("A joker stands for any colour.")),
  example(variant),
];

/** @param {string} d @param {Child} pieces */
const holder = (d, pieces) =>
  h(
    "span.holder",
    null,
    h("svg", { viewBox: "0 0 48 48", "aria-hidden": true }, h("path", { d })),
    pieces,
  );

/** @param {Game | null} [variant] */
function example(variant) {
  const trade = firstTrade(variant);
  if (!trade || isEmpty(trade.theirs)) return null;
  const { mine, theirs, rule } = trade;
  /** @param {Child} picture @param {string} text */
  const stage = (picture, text) => h("li", null, h(".row", null, picture), h("p", null, text));
  return h(
    "ol.plain.example-trade",
    { "aria-label": t("An example of a trade") },
    stage(
      [holder(PERSON, pile(mine)), holder(PERSON, pile(theirs))],
      t("Find someone with the chips that you lack."),
    ),
    stage(holder(BANK, pile(plus(mine, theirs))), t("Pay the bank together.")),
    stage(
      holder(PERSON, sidePicture(rule.gets, Boolean(variant?.jokers))),
      t("Agree who gets what comes back."),
    ),
  );
}
