// The planner with no room.

import { queryOf } from "../survival/answers.js";
import { h } from "../survival/dom.js";
import { show } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { problemWith, typedField, wholeNumber } from "../survival/typed.js";
import { dealForm, defaults, forecast, question } from "./planner.js";

const MOST_PLAYERS = 10000;

const plan = defaults();
const group = { players: 48 };
const headcount = wholeNumber(
  1,
  MOST_PLAYERS,
  t("Type a whole number of players, from 1 to {most}.", { most: MOST_PLAYERS }),
);

show(() => {
  const { players } = group;
  const form = dealForm(plan, players);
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
        typedField(t("Players"), plan, group, "players", headcount, { inputmode: "numeric" }),
        !problemWith(plan) &&
          h(
            "a.button",
            { href: `sheet/?${queryOf(question(plan, players))}` },
            t("Deal sheet and rules card, for real chips"),
          ),
      ),
      form,
      forecast(plan, players),
    ),
  );
});
