// A round with real chips on the dashboard: getting ready, the record, and counting the survivors.

/** @import {RealChipsHooks} from "../../engine/game/dashboard.js" */
/** @import {Form} from "../../survival/typed.js" */
/** @import {Dashboard, FacilitatorView, Plan, Setup} from "../types.js" */
import { saveBeforeMoving, TYPING_PAUSE } from "../../rooms/dashboard/unsaved-values.js";
import { drawn, queryOf } from "../../survival/ask-server.js";
import { card, stat, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { number, t, tn } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { coach, holdings, verdict } from "../dashboard/coach.js";
import { hintsToAll } from "../dashboard/hints.js";
import { ofChips, pile } from "../pieces.js";
import { peopleForecast } from "../solver/people-forecast.js";
import { askForecast, question } from "../solver/planner.js";
import { correctButton, correctionSheet } from "./correcting.js";
import { recordList, undo } from "./record.js";

/** By round. @type {RoomValues<number>} */
const counts = new RoomValues("survivors");
/** @type {{round: number} & Form} */
let form = { round: 0 };
let timer = 0;
const UNCOUNTED = -1;

/** @param {Plan} plan */
const headcount = ({ setup }) => (setup.real_chips ? setup.players : undefined);

/** @param {Plan} plan @param {number} [players] */
export const kitLink = (plan, players = plan.setup.players ?? 0) =>
  h(
    "a.button",
    { href: `/games/bank/sheet/?${queryOf(question(plan, players))}`, target: "_blank" },
    t("Print the kit"),
  );

/** @param {Plan} plan @param {number} players */
const beforehand = (plan, players) => [
  drawn(askForecast(plan, players, []), ({ chips }) =>
    h("p.row", null, t("Hand out these chips, two each:"), pile(ofChips(chips), 0)),
  ),
  kitLink(plan, players),
  timeNeeded(plan, players),
];

/** The agenda's clock was set before anyone knew the head count. @param {Plan} plan @param {number} players */
function timeNeeded(plan, players) {
  const people = askForecast(plan, players, []).answer?.people;
  return people && h(".stack.time-needed", null, peopleForecast(people, plan.seconds ?? null));
}

/** @param {Dashboard} scene */
export function realChipsPanel(scene) {
  const { view, round, hidden, send } = scene;
  const dominoes = view.real_chips?.dominoes ?? 0;
  return [
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread.overview",
        null,
        stat(`${number(dominoes)} / ${number(round.players)}`, t("of the dominoes that they need")),
        stat(number(view.exchanges), tn("bank trade so far", "bank trades so far", view.exchanges)),
        !hidden && holdings(view),
        send &&
          toggle(t("Show everyone what the group holds"), Boolean(view.counts), (shown) =>
            send("bank.show_counts", { shown }),
          ),
      ),
      verdict(scene),
      send &&
        readyToEnd(scene) &&
        h("p", null, t("The bank cannot see who holds them. Call time when everyone has one.")),
      hintsToAll(scene),
    ),
    !hidden && h(".columns", null, coach(scene), card(t("The banker’s record"), record(scene))),
    correction(scene),
  ];
}

/** @param {Dashboard} scene */
const record = ({ view, round, send }) => [
  recordList(
    view.record,
    send && ((line) => undo(send, line, { done: t("The entry was undone.") })),
  ),
  send && correctButton(round),
];

/** @param {Dashboard} scene */
const correction = ({ view, round, send }) =>
  send &&
  correctionSheet(round, view, { ...view.pool, people: round.players }, send, { dated: true });

/** @param {Dashboard} scene */
const readyToEnd = ({ view: { real_chips }, round }) =>
  Boolean(real_chips && real_chips.dominoes >= round.players);

/** @param {Dashboard["view"]} view */
const unfinished = (view) =>
  view?.real_chips?.survivors === null
    ? t(
        "The survivors of the last round have not been counted. Once the next round starts, it is too late.",
      )
    : null;

/** @param {Dashboard} scene */
const outstanding = (scene) =>
  scene.view.real_chips?.survivors === null &&
  h(
    "section.card.stack",
    { key: "survivors" },
    h("h2", null, t("How many survived?")),
    h(
      "p",
      null,
      t(
        "Ask everyone who has a domino to hold it up, and count the people. Do it before the next round starts.",
      ),
    ),
    counting(scene, "primary large"),
  );

/** @param {Dashboard} scene */
export const corrections = (scene) =>
  scene.view.real_chips &&
  !scene.hidden && [
    h(
      "details.card.tools",
      null,
      h("summary", null, t("Correct the banker’s record, or the number of survivors")),
      h(".stack", null, scene.view.real_chips.survivors !== null && counting(scene), record(scene)),
    ),
    correction(scene),
  ];

/** @param {Dashboard} scene @param {string} [look] */
function counting({ view, round, send }, look) {
  if (form.round !== round.number) form = { round: round.number };
  const most = round.players;
  const { read } = wholeNumber(0, most, t("Type a number of people, from 0 to {most}.", { most }));
  const stored = view.real_chips?.survivors ?? UNCOUNTED;
  const count = counts.of(stored, round.number);
  const done = t("The count was saved.");
  const save = () => {
    clearTimeout(timer);
    return count.save(async (survivors) =>
      Boolean(await send?.("bank.count_survivors", { survivors }, { done })),
    );
  };
  // The first count announces the result, so it waits to be saved. No clicker starts a round without it.
  const oninput = () => {
    clearTimeout(timer);
    if (stored !== UNCOUNTED && !problemWith(form) && count.value !== stored)
      timer = setTimeout(save, TYPING_PAUSE);
  };
  const write = (/** @type {number} */ value) => (value === UNCOUNTED ? "" : String(value));
  const box = typedField(
    t("People with a domino"),
    form,
    count,
    "value",
    { read, write },
    {
      inputmode: "numeric",
      required: true,
    },
  );
  const problem = problemWith(form);
  if (form.typed?.value.text && (problem || count.value !== stored))
    saveBeforeMoving({ problem, save });
  return [
    h(
      "form.row.ends",
      { onsubmit: () => problem || save(), oninput },
      box,
      h("button", { type: "submit", class: look }, t("Save the count")),
    ),
    problemNotice(form),
  ];
}

/** @type {RealChipsHooks<FacilitatorView, Setup>} */
export const realChips = { headcount, beforehand, readyToEnd, outstanding, unfinished };
