// The rest of Survival's set-up, which is folded under "More".

/** @import {More} from "../../engine/game/plans.js" */
/** @import {Plan, Planning} from "../types.js" */
import { menu, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { duration, t, tn } from "../../survival/text.js";
import { CLASSIC } from "../rulebooks/rulebook.js";
import { chosenRulebook } from "../rulebooks/saved.js";
import { otherDeals, unusualLevel } from "../solver/deal-form.js";
import { figures, finerChoices, ownPace } from "../solver/planner.js";
import { groupOf } from "./setup.js";

const PAPERS_GROUP = 48;
const QUEUE_SECONDS = [2, 3, 5, 10, 15, 30];
const BREAK_SECONDS = [60, 120, 180, 300];
const PLAIN = { queue_seconds: 0, offer_board: false, open_hands: false, pooled_counts: false };

/** The switches in this set-up, by name. @param {Plan} plan @returns {[string, string][]} */
const switchesOf = ({ setup }) =>
  Object.entries({
    pooled_counts: t("Show everyone what the group holds"),
    ...(!setup.real_chips && {
      offer_board: t("Let players post offers that anyone can take"),
      open_hands: t("Let players see each other’s pieces"),
    }),
  });

const silosLabel = () => t("Silos: no table can win alone, and nobody is told");

/** @param {number} seconds */
const queueText = (seconds) =>
  tn("One bank trade every {count} second", "One bank trade every {count} seconds", seconds);

/** @param {Planning} planning @returns {More} */
export function moreSetup(planning) {
  const { plan, hidden, inAgenda } = planning;
  const { setup } = plan;
  const [players, tables] = groupOf(planning);
  const phones = !setup.real_chips;
  const silos = (/** @type {boolean} */ on) => Object.assign(plan, { silos: on });
  const form = [
    !inAgenda && otherDeals(plan, players, hidden, tables),
    phones && presets(plan),
    finerChoices(plan, players, hidden, tables),
    h(
      ".columns.switches",
      null,
      switchesOf(plan).map(([name, label]) =>
        toggle(label, Boolean(Reflect.get(setup, name)), (on) =>
          Object.assign(setup, { [name]: on }),
        ),
      ),
      realChipsSwitch(planning),
      phones &&
        (tables.length > 0 || plan.silos || inAgenda) &&
        !hidden &&
        toggle(silosLabel(), Boolean(plan.silos), silos),
    ),
    h(".row.ends", null, phones && queue(plan), planningBreak(plan)),
    !hidden && figures(plan, players, tables),
  ];
  return { form, changes: changesIn(planning) };
}

/** @param {Planning} planning */
function changesIn({ plan, hidden, inAgenda }) {
  const { setup, break_seconds } = plan;
  const rulebook = chosenRulebook(setup.rules);
  const pace = ownPace(plan);
  return [
    !inAgenda && !hidden && unusualLevel(plan),
    rulebook && rulebook !== CLASSIC && (Reflect.get(rulebook, "title") || t("Own rules")),
    pace && tn("{count} second for each bank trade", "{count} seconds for each bank trade", pace),
    setup.jokers && t("The bank pays jokers"),
    ...switchesOf(plan).map(([name, label]) => Reflect.get(setup, name) && label),
    setup.real_chips && t("Real chips"),
    plan.silos && !hidden && silosLabel(),
    setup.queue_seconds && queueText(setup.queue_seconds),
    break_seconds &&
      t("A break of {time} after the round", { time: duration(break_seconds * 1000) }),
  ];
}

/** @param {Planning} planning */
function realChipsSwitch({ plan, players }) {
  const { setup } = plan;
  const change = (/** @type {boolean} */ on) => {
    Object.assign(setup, {
      real_chips: on || undefined,
      players: on ? players || PAPERS_GROUP : undefined,
    });
    delete plan.silos;
    delete plan.typed?.players;
    if (setup.deal.level !== "custom") delete setup.deal.chips;
  };
  return toggle(
    t("Play with real chips and a banker. Nobody needs a phone."),
    Boolean(setup.real_chips),
    change,
  );
}

/** @param {Plan} plan */
function presets(plan) {
  /** @param {string} label @param {number} seconds @param {object} changes */
  const preset = (label, seconds, changes, break_seconds = 0) => {
    const wanted = { ...PLAIN, ...changes };
    const inUse = Object.entries(wanted).every(
      ([name, value]) => (Reflect.get(plan.setup, name) || 0) === (value || 0),
    );
    const onclick = () => {
      Object.assign(plan, { seconds, break_seconds });
      delete plan.typed?.seconds;
      Object.assign(plan.setup, wanted);
    };
    return h("button", { "aria-pressed": inUse && plan.seconds === seconds, onclick }, label);
  };
  return h(
    ".row",
    { role: "group", "aria-labelledby": "presets" },
    h("span.quiet", { id: "presets" }, t("Presets")),
    preset(t("The original workshop"), 15 * 60, { queue_seconds: 5 }),
    preset(t("One-minute sprints"), 60, {}, 120),
    preset(t("Remote call"), 20 * 60, { offer_board: true, open_hands: true, pooled_counts: true }),
  );
}

/** @param {Plan} plan */
function queue({ setup }) {
  /** @type {[number, string][]} */
  const queues = including(setup.queue_seconds, QUEUE_SECONDS).map((seconds) => [
    seconds,
    queueText(seconds),
  ]);
  return menu(
    t("Queue at the bank"),
    [[0, t("No queue")], ...queues],
    setup.queue_seconds ?? 0,
    (queue_seconds) => Object.assign(setup, { queue_seconds }),
  );
}

/** @param {Plan} plan */
function planningBreak(plan) {
  /** @type {[number, string][]} */
  const breaks = including(plan.break_seconds, BREAK_SECONDS).map((seconds) => [
    seconds,
    duration(seconds * 1000),
  ]);
  return menu(
    t("Planning break after the round"),
    [[0, t("No break")], ...breaks],
    plan.break_seconds ?? 0,
    (break_seconds) => Object.assign(plan, { break_seconds }),
  );
}

/** A program may have set a value that is not on the list. @param {number | undefined} chosen @param {number[]} usual */
const including = (chosen, usual) =>
  [...new Set([...usual, chosen || usual[0]])].sort((a, b) => a - b);
