// Survival on a phone: the hand, the offers, and the things that a player can do.

/** @import {Phone} from "./types.js" */
import { phoneGame } from "../engine/game/phone.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { betweenPlayers } from "./phones/between.js";
import { composer } from "./phones/composer.js";
import { whatToDo } from "./phones/guidance.js";
import { hint } from "./phones/hint.js";
import { history, lastNews } from "./phones/news.js";
import { board, mutedPeople, toAnswer, underWay } from "./phones/offers.js";
import { ownHand } from "./phones/own-hand.js";
import { promises, spareDomino } from "./phones/promises.js";
import { result } from "./phones/result.js";
import { ruleButtons } from "./phones/rule-buttons.js";
import { stillOut } from "./phones/still-out.js";
import { warmUp } from "./phones/warm-up.js";
import { tally } from "./pieces.js";
import { kindsIn } from "./rulebooks/rulebook.js";
import { rules, title } from "./rules.js";

/** @param {Phone} phone */
function play(phone) {
  const { view, round } = phone;
  const disabled = round.phase !== "running";
  /** @param {"give" | "ask" | "swap"} kind @param {string} label */
  const between = (kind, label) =>
    h(
      "button.between",
      { disabled, onclick: () => composer.open(phone, betweenPlayers(kind)) },
      label,
    );
  return [
    ownHand(phone, whatToDo(phone)),
    promises(phone),
    spareDomino(phone),
    underWay(phone),
    lastNews(phone),
    hint(phone),
    stillOut(phone),
    ruleButtons(phone),
    view.counts && card(t("All players together hold"), tally(view.counts, kindsIn(view))),
    board(phone),
    mutedPeople(phone),
    history(phone),
    h(
      ".thumb-bar.trading",
      null,
      toAnswer(phone),
      between("give", t("Give")),
      between("ask", t("Ask")),
      between("swap", t("Swap")),
    ),
    composer.draw(phone),
  ];
}

export const game = phoneGame({ title, rules, play, result, warmUp });
