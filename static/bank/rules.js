// The rules as pictures, for the phone, the projector and the printed card.

/** @import {Child} from "../survival/dom.js" */
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { anyChip, piece, pile } from "./pieces.js";

export const title = () => t("Survival");

/** @param {Child} before @param {Child} after */
export const becomes = (before, after) =>
  h(
    "span.becomes",
    null,
    before,
    h("span.arrow", { role: "img", "aria-label": t("buys") }, "→"),
    after,
  );

/** @param {1 | 2} rule @param {boolean} jokers */
export function rulePicture(rule, jokers) {
  const chip = jokers ? piece("joker") : anyChip();
  return rule === 1
    ? becomes(pile({ red: 1, blue: 1, yellow: 1 }), h("span.pile", null, piece("domino"), chip))
    : becomes(pile({ domino: 3 }), h("span.many", null, chip, "×7"));
}

/** @param {1 | 2} rule */
export const ruleName = (rule) => (rule === 1 ? t("Rule 1") : t("Rule 2"));

/** @param {1 | 2} rule @param {boolean} jokers */
export function ruleText(rule, jokers) {
  if (rule === 2) {
    return jokers
      ? t("Three dominoes buy seven jokers.")
      : t("Three dominoes buy seven chips of your choice.");
  }
  return jokers
    ? t("One chip of each colour buys a domino and a joker, which stands for any colour.")
    : t("One chip of each colour buys a domino and a chip of your choice.");
}

/** @param {{jokers: boolean} | null} [variant] */
export const rules = (variant) => [
  h(
    "p",
    null,
    t("Hold a domino when time is called, and you survive. The group wins only if everyone does."),
  ),
  h(
    ".rules",
    null,
    /** @type {const} */ ([1, 2]).map((rule) =>
      h(
        ".rule",
        null,
        h("h3", null, ruleName(rule)),
        rulePicture(rule, Boolean(variant?.jokers)),
        h("p", null, ruleText(rule, Boolean(variant?.jokers))),
      ),
    ),
  ),
  h("p", null, t("You start with two chips. Talk, give, swap, and go to the bank together.")),
];

/** Joker mining: the same three dominoes come back, and one chip more. @param {boolean} jokers */
export function mining(jokers) {
  /** @param {number} count */
  const chips = (count) => h("span.many", null, jokers ? piece("joker") : anyChip(), `×${count}`);
  /** @param {string} label @param {number} dominoes @param {number} count */
  const step = (label, dominoes, count) =>
    h(
      "li",
      null,
      h("span.quiet", null, label),
      h("span.pile", null, dominoes > 0 && pile({ domino: dominoes }), chips(count)),
    );
  return h(
    "ol.plain.mining",
    null,
    step(t("Start"), 3, 1),
    step(ruleName(2), 0, 8),
    [1, 2, 3].map((done) => step(ruleName(1), done, 8 - 2 * done)),
  );
}
