// What a deal asks of a group (bank/solver/planner.py), at a glance.

import { bars } from "../survival/charts.js";
import { stat } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { duration, number, percent, t } from "../survival/text.js";
import { COLOURS, piece } from "./pieces.js";

/** @typedef {import("./views.js").Plan & {remarks?: string[]}} Forecast */

/** @param {number | null} value */
const orDash = (value) => (value === null ? "–" : number(value));

/** @param {Forecast} plan @param {boolean} classic Some figures are known for those rules alone. */
export function dealPicture(plan, classic) {
  const { players, forgiveness, seconds_needed: needed, seconds_allowed: allowed } = plan;
  const [why, ...advice] = plan.remarks ?? [];
  /** @param {string} label @param {number | null} seconds @param {string} look */
  const time = (label, seconds, look) =>
    seconds === null ? [] : [{ label, value: seconds, text: duration(seconds * 1000), look }];
  return h(
    ".stack.deal-picture",
    null,
    h(
      ".columns",
      null,
      bars(
        COLOURS.slice(0, plan.chips.length).map((colour, index) => ({
          label: piece(colour),
          value: plan.chips[index],
          look: `of-${colour}`,
        })),
      ),
      bars([
        ...time(plan.proven ? t("Perfect play") : t("The best play found"), needed, "main"),
        ...time(t("Time allowed"), allowed, "ideal"),
      ]),
    ),
    h(
      ".stats",
      null,
      stat(
        orDash(plan.shortest_found),
        plan.proven ? t("exchanges at the fewest") : t("exchanges in the best play found"),
      ),
      stat(
        orDash(plan.sacrifices),
        classic
          ? t("dominoes to give up (Rule 2 × {count})", { count: orDash(plan.rule2_uses) })
          : t("dominoes are handed back in that play"),
      ),
      stat(
        `${plan.ceiling_proven ? "" : "≥ "}${number(plan.rule1_ceiling)} / ${number(players)}`,
        t("can survive if nobody gives up a domino"),
      ),
      classic && [
        stat(
          forgiveness === null ? "–" : percent(forgiveness),
          t("forgiveness: wins with random colours"),
        ),
        stat(number(plan.only_plentiful), t("start with only the plentiful colour")),
        stat(orDash(plan.d3_exchanges), t("exchanges in the paper’s D³ plan")),
      ],
    ),
    why && h("p", { class: plan.solvable ? "quiet" : "notice bad" }, why),
    advice.length > 0 && h("p.notice", null, advice.join(" ")),
  );
}
