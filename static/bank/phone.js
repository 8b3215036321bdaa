// Survival on a phone: the hand, the offers, and the things that a player can do.

/** @import {Phone} from "./types.js" */
import { phoneGame } from "../engine/game/phone.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { say, t } from "../survival/text.js";
import { betweenPlayers } from "./phones/between.js";
import { composer } from "./phones/composer.js";
import { whatToDo } from "./phones/guidance.js";
import { hint } from "./phones/hint.js";
import { history, lastNews } from "./phones/news.js";
import { board, mutedPeople, toAnswer, underWay } from "./phones/offers.js";
import { ruleButtons } from "./phones/rule-buttons.js";
import { warmUp } from "./phones/warm-up.js";
import { isEmpty, pile, tally } from "./pieces.js";
import { kindsIn } from "./rulebooks/rulebook.js";
import { rules, title } from "./rules.js";

/** @param {Phone} phone */
function play(phone) {
  const { view, round } = phone;
  const disabled = round.phase !== "running";
  /** @param {"give" | "ask" | "swap"} kind @param {string} label */
  const between = (kind, label) =>
    h("button", { disabled, onclick: () => composer.open(phone, betweenPlayers(kind)) }, label);
  return [
    ownHand(phone, whatToDo(phone)),
    underWay(phone),
    lastNews(phone),
    hint(phone),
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

/** @param {Phone} phone @param {import("./views.js").Story | null} story */
function result(phone, story) {
  const everyone = phone.view.safe === phone.round.players;
  const [all, some] = phone.round.table
    ? [t("Everyone at your table survived!"), t("Not everyone at your table survived this time.")]
    : [t("Everyone survived!"), t("Not everyone survived this time.")];
  return [
    ownHand(phone, everyone ? all : some),
    story &&
      card(
        t("Your round"),
        h(
          "ul.stack.story",
          null,
          story.lines.map((line) => h("li", null, say(line))),
        ),
      ),
    history(phone),
    h("p.quiet.centred", null, t("Keep this page open for whatever comes next.")),
  ];
}

/** @param {Phone} phone @param {string} advice */
function ownHand({ own, view, round }, advice) {
  const [safe, unsafe] =
    round.phase === "ended"
      ? [t("You survived"), t("You did not survive")]
      : [t("Safe"), t("Not safe")];
  const queued = round.phase !== "ended" && !isEmpty(own.at_the_bank);
  return h(
    "section.felt.stack.own-hand",
    null,
    h(
      ".row.spread",
      null,
      h("h2.status", { class: own.safe && "safe" }, own.safe ? safe : unsafe),
      h("span", null, t("{safe} of {players} safe", { safe: view.safe, players: round.players })),
    ),
    h(".hand", null, isEmpty(own.hand) ? t("Your hand is empty.") : pile(own.hand)),
    queued && h("p.row.queued", null, t("These are waiting at the bank:"), pile(own.at_the_bank)),
    h("p.centred", null, advice),
  );
}

export const game = phoneGame({ title, rules, play, result, warmUp });
