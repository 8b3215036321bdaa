// The planner with no room.

import { queryOf } from "../survival/ask-server.js";
import { toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { show } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { problemWith } from "../survival/typed.js";
import { dealForm } from "./solver/deal-form.js";
import {
  defaults,
  figures,
  finerChoices,
  forecast,
  playersField,
  question,
} from "./solver/planner.js";

const MOST_PLAYERS = 10000;

const plan = defaults();
plan.setup.real_chips = true;
const group = { players: 48 };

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
        playersField(plan, group, MOST_PLAYERS),
        !problemWith(plan) &&
          h(
            "a.button",
            { href: `sheet/?${queryOf(question(plan, players))}` },
            t("Print the kit for real chips"),
          ),
      ),
      form,
      toggle(
        t("Play with real chips and a banker. Nobody needs a phone."),
        Boolean(plan.setup.real_chips),
        (real_chips) => Object.assign(plan.setup, { real_chips }),
      ),
      forecast(plan, players),
      finerChoices(plan, players),
      figures(plan, players),
    ),
  );
});
