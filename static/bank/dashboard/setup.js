// The form for the next round of Survival: the few choices that every round needs.

/** @import {Planning, Setup} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { problemWith } from "../../survival/typed.js";
import { kitLink } from "../real-chips/dashboard.js";
import { dealForm, usualLevels } from "../solver/deal-form.js";
import { forecast, playersField } from "../solver/planner.js";

const EXAMPLE_GROUP = 12;
const MOST_PLAYERS = 2000;

/** The group that the forecast is for. @param {Planning} planning @returns {[number, number[]]} */
export const groupOf = ({ plan: { setup }, players, tables }) =>
  setup.real_chips ? [setup.players ?? 0, []] : [players || EXAMPLE_GROUP, tables];

/** A round with real chips refuses these, and an earlier one may have them. @param {Setup} setup */
export function dropPhoneOptions(setup) {
  if (!setup.real_chips) return;
  delete setup.queue_seconds;
  delete setup.offer_board;
  delete setup.open_hands;
}

/** @param {Planning} planning */
export function setup(planning) {
  const { plan, hidden } = planning;
  dropPhoneOptions(plan.setup);
  const [players, tables] = groupOf(planning);
  const real = plan.setup.real_chips;
  return [
    planning.inAgenda ? dealForm(plan, players) : usualLevels(plan, players, hidden, tables),
    real &&
      h(
        ".row.ends.deal-fields",
        null,
        playersField(plan, plan.setup, MOST_PLAYERS),
        !problemWith(plan) && kitLink(plan),
      ),
    !hidden && forecast(plan, players, tables),
    !hidden &&
      !real &&
      !planning.players &&
      h(
        "p.quiet",
        null,
        t("Until people join, this shows a group of {count}.", { count: EXAMPLE_GROUP }),
      ),
  ];
}
