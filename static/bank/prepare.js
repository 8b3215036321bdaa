// The planner with no room.

import { queryOf } from "../survival/answers.js";
import { field } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { show } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { dealForm, defaults, forecast, question } from "./planner.js";

const plan = defaults();
const group = { players: "48" };

show(() => {
  const players = Number(group.players) || 1;
  return h(
    "main.page.stack",
    null,
    h("h1", null, t("Plan a deal")),
    h(
      "section.card.stack",
      null,
      h(
        ".row.ends",
        null,
        field(t("Players"), group, "players", { type: "number", min: 1 }),
        h(
          "a.button",
          { href: `sheet/?${queryOf(question(plan, players))}` },
          t("Deal sheet and rules card, for real chips"),
        ),
      ),
      dealForm(plan),
      forecast(plan, players),
    ),
  );
});
