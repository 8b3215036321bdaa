// Choosing the difficulty and the minutes. The dashboard offers three difficulties and folds the rest.

/** @import {Reader} from "../../survival/typed.js" */
/** @import {Plan} from "../types.js" */
import { timeLimit } from "../../engine/rounds/time-limit.js";
import { choice } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { wholeIn } from "../../survival/numbers.js";
import { t } from "../../survival/text.js";
import { problemNotice, typedField } from "../../survival/typed.js";
import { COLOURS, pieceName } from "../pieces.js";
import { chosenRulebook } from "../rulebooks/saved.js";
import { allowForPeople, askForecast, defaults, PAPER_PACE } from "./planner.js";

// In a string, because a slash within a regex literal hides the sentences after it from Babel.
const SEPARATORS = ",;+/、،؛";

/** @returns {[string, string][]} */
const usual = () => [
  ["easy", t("Easy")],
  ["medium", t("Medium")],
  ["hard", t("Hard")],
];

/** @returns {[string, string][]} */
const unusual = () => [
  ["brutal", t("Brutal")],
  ["impossible", t("Impossible")],
  ["fit", t("Hardest that fits the time")],
  ["custom", t("My own counts")],
];

/** The whole form, where there is room for it. @param {Plan} plan @param {number} players */
export function dealForm(plan, players) {
  fillIn(plan);
  allowForPeople(plan, players);
  return [
    levels(t("Difficulty"), [...usual(), ...unusual()], plan, players, []),
    fields(plan, false),
    problemNotice(plan),
  ];
}

/** @param {Plan} plan @param {number} players @param {boolean} hidden The difficulty is an answer too. @param {number[]} sizes */
export function usualLevels(plan, players, hidden, sizes) {
  fillIn(plan);
  allowForPeople(plan, players, sizes);
  return [
    hidden
      ? h("p.quiet", null, t("The difficulty is hidden with the answers."))
      : levels(t("Difficulty"), usual(), plan, players, sizes),
    problemNotice(plan),
  ];
}

/** What `usualLevels` leaves out. @param {Plan} plan @param {number} players @param {boolean} hidden @param {number[]} sizes */
export function otherDeals(plan, players, hidden, sizes) {
  fillIn(plan);
  return [
    !hidden && levels(t("Other deals"), unusual(), plan, players, sizes),
    fields(plan, hidden),
  ];
}

/** Its name, if the plan has one. @param {Plan} plan */
export const unusualLevel = ({ setup, silos }) =>
  !silos && unusual().find(([level]) => level === setup.deal.level)?.[1];

/** An agenda's file may leave any of the deal out, which means the usual one. @param {Plan} plan */
function fillIn({ setup }) {
  setup.deal ??= defaults().setup.deal;
  setup.deal.level ??= "easy";
  setup.deal.pace ??= PAPER_PACE;
  // The colours are drawn here and not at the start, so that what is pictured is what is dealt.
  // Real chips keep one order, so that a kit which was printed earlier still matches.
  setup.deal.chips ??= setup.real_chips ? [3, 2, 1] : shuffled([3, 2, 1]);
}

/** @param {string} label @param {[string, string][]} offered @param {Plan} plan @param {number} players @param {number[]} sizes */
function levels(label, offered, plan, players, sizes) {
  const { deal } = plan.setup;
  const choose = (/** @type {string} */ level) => {
    if (level === "custom") {
      // One's own counts start from the deal that is pictured.
      const { answer } = askForecast(plan, players, sizes);
      deal.chips = (answer?.sizes?.at(-1) ?? answer)?.chips ?? deal.chips;
    }
    deal.level = level;
    delete plan.typed?.chips;
  };
  return (
    !plan.silos &&
    h(
      ".field",
      null,
      h("span", { "aria-hidden": true }, label),
      choice(label, offered, deal.level, choose),
    )
  );
}

/** @param {Plan} plan @param {boolean} hidden */
function fields(plan, hidden) {
  const { deal, rules } = plan.setup;
  const colours = chosenRulebook(rules)?.colours.length ?? deal.chips?.length ?? 3;
  return h(
    ".row.ends.deal-fields",
    null,
    deal.level === "custom" &&
      !plan.silos &&
      !hidden &&
      typedField(countsLabel(colours), plan, deal, "chips", counts(colours)),
    timeLimit(plan),
  );
}

/** @param {number} colours @returns {Reader<number[]>} */
const counts = (colours) => ({
  read(text) {
    const found = text
      .replace(new RegExp(`[ ${SEPARATORS}]*$`), "")
      .split(new RegExp(` *[${SEPARATORS}] *|\\s+`))
      .map(wholeIn);
    if (found.length === colours && found.every((count) => count < 1e6)) return { value: found };
    return {
      problem:
        colours === 3
          ? t("Give three counts of chips, for red, blue and yellow, such as 92, 3, 1.")
          : t("Give a count for each of these, in this order: {names}.", {
              names: COLOURS.slice(0, colours).map(pieceName),
            }),
    };
  },
  write: (chips) => chips.join(" "),
});

/** @param {number} colours */
const countsLabel = (colours) =>
  [
    t("Red, blue"),
    t("Red, blue, yellow"),
    t("Red, blue, yellow, green"),
    t("Red, blue, yellow, green, white"),
  ][colours - 2];

/** @param {number[]} items */
const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
