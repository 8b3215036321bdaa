// The rules as pictures, for the phone, the projector and the printed card.

/** @import {Child} from "../survival/dom.js" */
/** @import {Game} from "./rulebooks/rulebook.js" */
/** @import {Payout, Price, Rule} from "./views.js" */
import { h } from "../survival/dom.js";
import { list, t, tn } from "../survival/text.js";
import { anyChip, isEmpty, piece, pile, spokenParts } from "./pieces.js";
import { buysDomino, CLASSIC, named, rulebookOf } from "./rulebooks/rulebook.js";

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

/** @param {number} count @param {Child} picture */
const several = (count, picture) =>
  count > 2 ? h("span.many", null, picture, `×${count}`) : Array(count).fill(picture);

/** A chip that a rule leaves open. @param {"any" | "same" | "choice"} kind @param {boolean} [jokers] */
export function openChip(kind, jokers) {
  if (kind === "choice") return jokers ? piece("joker") : anyChip();
  return kind === "any"
    ? anyChip(t("chip of any colour"))
    : anyChip(t("chip of the same colour"), "=");
}

/** @param {Price & Payout} side @param {boolean} jokers */
export const sidePicture = (side, jokers) =>
  h(
    "span.pile",
    null,
    !isEmpty(named(side)) && pile(named(side), Object.keys(side).length > 3 ? 1 : 3),
    /** @type {const} */ (["same", "any", "choice"]).map((kind) =>
      several(side[kind] ?? 0, openChip(kind, jokers)),
    ),
  );

/** @param {Rule} rule @param {boolean} jokers */
export const rulePicture = ({ pays, gets }, jokers) =>
  becomes(sidePicture(pays, jokers), sidePicture(gets, jokers));

/** @param {number} rule */
export const ruleName = (rule) => t("Rule {rule}", { rule });

/** What a rule's button says. @param {Rule} rule */
export const ruleAction = (rule) =>
  buysDomino(rule)
    ? tn("Get a domino", "Get {count} dominoes", rule.gets.domino ?? 1)
    : t("Make this trade");

/** @param {Price & Payout} side @param {boolean} [jokers] */
export function sideParts(side, jokers = false) {
  const { any = 0, same = 0, choice: count = 0 } = side;
  const anyColour = (/** @type {number} */ chips) =>
    tn("a chip of any colour", "{count} chips of any colours", chips);
  const open = [
    same &&
      (same > 1
        ? tn("{count} chip of one colour", "{count} chips of one colour", same)
        : anyColour(1)),
    any && anyColour(any),
    !jokers && count && tn("a chip of your choice", "{count} chips of your choice", count),
  ];
  const fixed = spokenParts({ joker: jokers ? count : 0, ...named(side) });
  return [...fixed, ...open.filter((words) => typeof words === "string")];
}

/** @param {Price & Payout} side @param {boolean} jokers */
const sideText = (side, jokers) => list(sideParts(side, jokers)) || t("nothing");

/** The classic two have sentences of their own, in whichever rulebook they stand. @param {Rule} rule @param {boolean} jokers @param {number} colours */
export function ruleText(rule, jokers, colours) {
  const written = [
    jokers
      ? t("One chip of each colour buys a domino and a joker, which stands for any colour.")
      : t("One chip of each colour buys a domino and a chip of your choice."),
    jokers
      ? t("Three dominoes buy seven jokers.")
      : t("Three dominoes buy seven chips of your choice."),
  ];
  const classic = CLASSIC.rules.findIndex((each) => JSON.stringify(each) === JSON.stringify(rule));
  const [pays, gets] = [sideText(rule.pays, jokers), sideText(rule.gets, jokers)];
  return (
    (colours === CLASSIC.colours.length && written[classic]) ||
    t("Pay {pays}, and get {gets}.", { pays, gets })
  );
}

/** What each rule's card or button holds. @param {Game | null | undefined} game */
export function ruleCards(game) {
  const [{ colours, rules: all }, jokers] = [rulebookOf(game), Boolean(game?.jokers)];
  return all.map((rule, index) => ({
    number: index + 1,
    picture: rulePicture(rule, jokers),
    text: ruleText(rule, jokers, colours.length),
  }));
}

export const goal = () =>
  t("Hold a domino when the time is up, and you survive. The group wins only if everyone does.");

/** @param {Game | null} [variant] */
export const ruleList = (variant) =>
  h(
    ".rules",
    null,
    ruleCards(variant).map(({ number, picture, text }) =>
      h(".rule", null, h("h3", null, ruleName(number)), picture, h("p", null, text)),
    ),
  );

/** @param {Game | null} [variant] */
export const rules = (variant) => [
  h("p", null, goal()),
  ruleList(variant),
  h(
    "p",
    null,
    t("You start with two chips. Talk, give, swap, and go to the bank together."),
    variant?.jokers && variant.rules && [" ", t("A joker stands for any colour.")],
  ),
];

/** Joker mining: the same three dominoes come back, and one chip more. @param {boolean} jokers */
export function mining(jokers) {
  /** @param {number} count */
  const chips = (count) => h("span.many", null, jokers ? piece("joker") : anyChip(), `×${count}`);
  /** @param {string} label @param {number} dominoes @param {number} count */
  const stage = (label, dominoes, count) =>
    h(
      "li",
      null,
      h("span.quiet", null, label),
      h("span.pile", null, dominoes > 0 && pile({ domino: dominoes }), chips(count)),
    );
  return h(
    "ol.plain.mining",
    null,
    stage(t("Start"), 3, 1),
    stage(ruleName(2), 0, 8),
    [1, 2, 3].map((done) => stage(ruleName(1), done, 8 - 2 * done)),
  );
}
