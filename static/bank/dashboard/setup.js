// The form for the next round of Survival.

/** @import {Planning} from "../../rooms/types.js" */
import { menu, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { duration, t } from "../../survival/text.js";
import { problemWith } from "../../survival/typed.js";
import { dealForm, defaults, forecast, playersField } from "../planner.js";
import { kitLink } from "../real-chips/dashboard.js";

const EXAMPLE_GROUP = 12;
const PAPERS_GROUP = 48;
const MOST_PLAYERS = 2000;
const QUEUE_SECONDS = [2, 3, 5, 10, 15, 30];
const BREAK_SECONDS = [60, 120, 180, 300];
const PLAIN = { queue_seconds: 0, offer_board: false, open_hands: false, pooled_counts: false };

/** @param {Planning} planning */
export function setup(planning) {
  const { plan, players, hidden, tables } = planning;
  // An agenda's file may leave the deal out, which means the usual one.
  plan.setup.deal ??= defaults().setup.deal;
  if (plan.setup.real_chips) return withRealChips(planning);
  const silos = (/** @type {boolean} */ on) => Object.assign(plan, { silos: on });
  return [
    dealForm(plan, players || EXAMPLE_GROUP, hidden, tables),
    realChipsSwitch(planning),
    (tables.length > 0 || plan.silos || planning.inAgenda) &&
      !hidden &&
      toggle(t("Silos: no table can win alone, and nobody is told"), Boolean(plan.silos), silos),
    ownPace(planning),
    !players &&
      h(
        "p.quiet",
        null,
        t("Until people join, this shows a group of {count}.", { count: EXAMPLE_GROUP }),
      ),
    !hidden && forecast(plan, players || EXAMPLE_GROUP, tables),
    presets(planning),
    options(plan),
  ];
}

/** @param {Planning} planning */
function withRealChips(planning) {
  const { plan, hidden } = planning;
  const { players } = plan.setup;
  return [
    dealForm(plan, players, hidden),
    realChipsSwitch(planning),
    h(
      ".row.ends",
      null,
      playersField(plan, plan.setup, MOST_PLAYERS),
      !problemWith(plan) && kitLink(plan),
    ),
    ownPace(planning),
    !hidden && forecast(plan, players),
    h(
      ".row.ends",
      null,
      option(plan, "pooled_counts", t("Show everyone the pooled counts")),
      planningBreak(plan),
    ),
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

/** @param {Planning} planning */
function ownPace({ plan, recaps }) {
  const last = recaps.filter(({ game, recap }) => game === "bank" && recap.exchanges).at(-1);
  if (!last) return null;
  const pace = Math.max(0.1, Math.round(last.elapsed / last.recap.exchanges / 100) / 10);
  return h(
    "button",
    {
      "aria-pressed": plan.setup.deal.pace === pace,
      onclick: () => {
        plan.setup.deal.pace = pace;
        delete plan.typed?.pace;
      },
    },
    t("Use this room’s own pace: {pace} seconds an exchange", { pace }),
  );
}

/** @param {Planning} planning */
function presets({ plan }) {
  /** @param {string} label @param {number} seconds @param {object} changes */
  const preset = (label, seconds, changes, break_seconds = 0) => {
    const wanted = { ...PLAIN, ...changes };
    const inUse = Object.entries(wanted).every(
      ([name, value]) => (plan.setup[name] || 0) === (value || 0),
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
    preset(t("The paper’s workshop"), 15 * 60, { queue_seconds: 5 }),
    preset(t("One-minute sprints"), 60, {}, 120),
    preset(t("Remote call"), 20 * 60, { offer_board: true, open_hands: true, pooled_counts: true }),
  );
}

/** @param {Planning["plan"]} plan */
function options(plan) {
  const chosen = plan.setup;
  /** @type {[number, string][]} */
  const queues = including(chosen.queue_seconds, QUEUE_SECONDS).map((seconds) => [
    seconds,
    t("One exchange every {seconds} seconds", { seconds }),
  ]);
  return h(
    ".row.ends",
    null,
    option(plan, "pooled_counts", t("Show everyone the pooled counts")),
    option(plan, "offer_board", t("Board of open offers")),
    option(plan, "open_hands", t("Open hands")),
    menu(
      t("Queue at the bank"),
      [[0, t("No queue")], ...queues],
      chosen.queue_seconds ?? 0,
      (queue_seconds) => Object.assign(chosen, { queue_seconds }),
    ),
    planningBreak(plan),
  );
}

/** @param {Planning["plan"]} plan @param {string} name @param {string} label */
const option = ({ setup: chosen }, name, label) =>
  toggle(label, Boolean(chosen[name]), (on) => Object.assign(chosen, { [name]: on }));

/** @param {Planning["plan"]} plan */
function planningBreak(plan) {
  /** @type {[number, string][]} */
  const breaks = including(plan.break_seconds, BREAK_SECONDS).map((seconds) => [
    seconds,
    duration(seconds * 1000),
  ]);
  return menu(
    t("Planning break"),
    [[0, t("No break")], ...breaks],
    plan.break_seconds ?? 0,
    (break_seconds) => Object.assign(plan, { break_seconds }),
  );
}

/** A program may have set a value that is not on the list. @param {number | undefined} chosen @param {number[]} usual */
const including = (chosen, usual) =>
  [...new Set([...usual, chosen || usual[0]])].sort((a, b) => a - b);
