// The solver with no room: try dice, tokens and boards.

/** @import {Setup} from "./types.js" */
import { drawn } from "../survival/ask-server.js";
import { card, field } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { wideTable } from "../survival/html-tables.js";
import { show } from "../survival/screen.js";
import { number, percent, t } from "../survival/text.js";
import { problemWith } from "../survival/typed.js";
import { miniature } from "./miniature.js";
import { advice, comparison } from "./score.js";
import { ask, defaults, diceForm, oddsOf, optimumOf } from "./solver/planner.js";

const plan = defaults();
/** @type {Setup} */
const setup = plan.setup;
const tried = { board: "" };

show(() => {
  const answer = problemWith(plan) ? undefined : ask("dice", setup).answer;
  return h(
    "main.page.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h1", null, t("Try dice and boards")),
      h("a.button", { href: "practice/" }, t("Practice links, for pupils on their own")),
    ),
    h(
      ".columns",
      null,
      card(t("Knock ’m Down"), diceForm(plan), oddsOf(plan, false)),
      answer?.dice && card(t("The best board"), optimumOf(setup)),
    ),
    answer?.dice &&
      h(".columns", null, trial(answer.dice.labels), card(t("As the tokens grow"), approach())),
  );
});

/** @param {string[]} labels */
const trial = (labels) =>
  h(
    ".stack",
    null,
    card(
      t("Try a board"),
      field(
        t("Tokens on each number from {first} to {last}, with spaces between", {
          first: labels[0],
          last: labels.at(-1),
        }),
        tried,
        "board",
        { dir: "ltr" },
      ),
    ),
    tried.board.trim() &&
      drawn(ask("score", { ...setup, ...tried }), ({ dice, score, verdict }) => [
        comparison(dice.labels, score, verdict),
        advice(dice.labels, score),
      ]),
  );

const approach = () =>
  drawn(ask("approach", { ...setup, tokens: undefined }), ({ rows }) => [
    h(
      "p",
      null,
      t(
        "With few tokens the best board favours the likely numbers. With many, it comes close to a board that copies the odds, which is drawn as a line.",
      ),
    ),
    wideTable(
      t("As the tokens grow"),
      [
        t("Tokens"),
        t("The best board"),
        t("Share of its tokens that stray from the odds"),
        t("Extra rolls if you copy the odds"),
      ],
      rows.map((row) => [
        number(row.tokens),
        miniature(row.optimum, row.proportional),
        percent(row.gap, 1),
        percent(row.percent_above / 100, 1),
      ]),
    ),
  ]);
