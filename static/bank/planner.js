// Choosing a deal, with the solver's picture of it. It serves the dashboard and the page with no room.

/** @import {Plan} from "../rooms/types.js" */
import { timeLimit } from "../rooms/time-limit.js";
import { choice, inputOf, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { redraw } from "../survival/screen.js";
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
/** @type {{query: string, answer: any}} */
const latest = { query: "", answer: null };

/** @param {Plan} plan @param {number} players */
export function planQuery({ seconds, setup }, players) {
  const { level, pace, chips } = setup.deal;
  const values = { players, level, pace, seconds: seconds ?? "", jokers: Boolean(setup.jokers) };
  const pairs = Object.entries({ ...values, chips: typed.chips || (chips ?? []).join(" ") });
  return new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])).toString();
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
    Object.assign(deal, { level, chips: level === "custom" ? latest.answer?.chips : undefined });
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
    deal.pace = typed.paceMeant = Number(typed.pace.replace(",", ".")) || PAPER_PACE;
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
export function forecast(plan, players) {
  const query = planQuery(plan, players);
  if (query !== latest.query) ask(query);
  const { answer } = latest;
  if (answer?.error) return h("p.notice.bad", { role: "alert" }, answer.error);
  return answer && dealPicture(answer);
}

/** @param {string} query */
async function ask(query) {
  latest.query = query;
  const answer = await fetch(`/games/bank/plan.json?${query}`)
    .then((response) => response.json())
    .catch(() => null);
  if (latest.query !== query) return;
  latest.answer = answer ?? latest.answer;
  if (answer) redraw();
  else setTimeout(() => latest.query === query && ask(query), 2000);
}
