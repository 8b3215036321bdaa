// Choosing a deal, with the solver's picture of it. It serves the dashboard and the page with no room.

/** @import {Plan} from "../rooms/types.js" */
import { timeLimit } from "../rooms/time-limit.js";
import { askServer, drawn } from "../survival/answers.js";
import { choice, inputOf, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { dealPicture } from "./deal-picture.js";

const PAPER_PACE = 5;

/** @returns {Plan} */
export const defaults = () => ({
  game: "bank",
  seconds: 15 * 60,
  setup: { deal: { level: "easy", pace: PAPER_PACE } },
});

const typed = { chips: "", pace: "", paceMeant: 0 };
/** The deal last pictured, from which one's own counts start. @type {number[] | undefined} */
let pictured;

/** @param {Plan} plan @param {number} players */
export function question({ seconds, setup: { deal, jokers } }, players) {
  const chips = typed.chips || deal.chips?.join(" ");
  return { players, seconds, jokers, chips, level: deal.level, pace: deal.pace };
}

/** @param {Plan} plan */
export function dealForm(plan) {
  const { setup } = plan;
  setup.deal = { level: "easy", pace: PAPER_PACE, ...setup.deal };
  const { deal } = setup;
  /** @type {[string, string][]} */
  const levels = [
    ["easy", t("Easy")],
    ["medium", t("Medium")],
    ["hard", t("Hard")],
    ["brutal", t("Brutal")],
    ["impossible", t("Impossible")],
    ["fit", t("Hardest that fits")],
    ["custom", t("My own counts")],
  ];
  const chooseLevel = (/** @type {string} */ level) => {
    Object.assign(deal, { level, chips: level === "custom" ? pictured : undefined });
    typed.chips = deal.chips?.join(" ") ?? "";
  };
  const typeChips = (/** @type {Event} */ event) => {
    typed.chips = inputOf(event).value;
    const counts = typed.chips
      .split(/[\s,;+/]+/)
      .filter(Boolean)
      .map(Number);
    deal.chips = counts.length === 3 && counts.every(Number.isInteger) ? counts : undefined;
  };
  const typePace = (/** @type {Event} */ event) => {
    typed.pace = inputOf(event).value;
    deal.pace = typed.paceMeant = Number(typed.pace.replace(",", ".") || PAPER_PACE) || 0;
  };
  if (typed.paceMeant !== deal.pace)
    Object.assign(typed, { pace: String(deal.pace), paceMeant: deal.pace });
  /** @param {string} label @param {object} props */
  const input = (label, props) => h("label.field", null, h("span", null, label), h("input", props));
  return [
    choice(t("Difficulty"), levels, deal.level, chooseLevel),
    h(
      ".row.ends",
      null,
      deal.level === "custom" &&
        input(t("Red, blue, yellow"), {
          value: typed.chips || (deal.chips ?? []).join(" "),
          oninput: typeChips,
        }),
      timeLimit(plan),
      input(t("Seconds an exchange"), {
        value: typed.pace,
        inputmode: "decimal",
        oninput: typePace,
      }),
      toggle(t("The bank pays jokers"), Boolean(setup.jokers), (jokers) =>
        Object.assign(setup, { jokers }),
      ),
    ),
  ];
}

/** @param {Plan} plan @param {number} players */
export const forecast = (plan, players) =>
  drawn(askServer("/games/bank/plan.json", question(plan, players)), (answer) => {
    pictured = answer.chips;
    return dealPicture(answer);
  });
