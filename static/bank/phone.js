// Survival on a phone: the hand, the offers, and the four things that a player can do.

/** @import {Phrase} from "../survival/text.js" */
/** @import {Phone} from "./types.js" */
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { say, t } from "../survival/text.js";
import { betweenPlayers } from "./phone/between.js";
import { composer } from "./phone/composer.js";
import { atTheBank } from "./phone/exchange.js";
import { hint, lastNews } from "./phone/news.js";
import { awaitingMe, board, toAnswer, underWay } from "./phone/offers.js";
import { each, kindsIn, pile, tally } from "./pieces.js";
import { ruleName, rulePicture, ruleText } from "./rules.js";

export { rules, title } from "./rules.js";

/** @param {Phone} phone */
export function play(phone) {
  const { view, round } = phone;
  const disabled = round.phase !== "running";
  return [
    table(phone, nextStep(phone)),
    underWay(phone),
    lastNews(phone),
    hint(phone),
    /** @type {const} */ ([1, 2]).map((rule) =>
      h(
        "button.rule",
        { disabled, onclick: () => composer.open(phone, atTheBank(phone, rule)) },
        h("strong", null, ruleName(rule)),
        rulePicture(rule, view.jokers),
        h("span.quiet", null, ruleText(rule, view.jokers)),
      ),
    ),
    view.counts && card(t("The whole group holds"), tally(view.counts, kindsIn(view.jokers))),
    board(phone),
    h(
      ".thumb-bar",
      null,
      toAnswer(phone),
      h(
        "button",
        { disabled, onclick: () => composer.open(phone, betweenPlayers(false)) },
        t("Give"),
      ),
      h(
        "button",
        { disabled, onclick: () => composer.open(phone, betweenPlayers(true)) },
        t("Swap"),
      ),
    ),
    composer.draw(phone),
  ];
}

/** @param {Phone} phone @param {{lines: Phrase[]} | null} story */
export function result(phone, story) {
  const everyone = phone.view.safe === phone.round.players;
  return [
    table(phone, everyone ? t("Everyone survived!") : t("Not everyone survived this time.")),
    story &&
      card(
        t("Your round"),
        h(
          "ul.stack.story",
          null,
          story.lines.map((line) => h("li", null, say(line))),
        ),
      ),
    h("p.quiet.centred", null, t("Keep this page open for the next round.")),
  ];
}

/** @param {Phone} phone @param {string} advice */
function table({ own, view, round }, advice) {
  const [safe, unsafe] =
    round.phase === "ended"
      ? [t("You survived"), t("You did not survive")]
      : [t("Safe"), t("Not safe")];
  const queued = each(own.at_the_bank).length > 0;
  return h(
    "section.felt.stack.table",
    null,
    h(
      ".row.spread",
      null,
      h("h2.status", { class: own.safe && "safe" }, own.safe ? safe : unsafe),
      h("span", null, t("{safe} of {players} safe", { safe: view.safe, players: round.players })),
    ),
    h(".hand", null, each(own.hand).length ? pile(own.hand) : t("Your hand is empty.")),
    queued && h("p.row.queued", null, t("Of these, in the queue:"), pile(own.at_the_bank)),
    h("p.centred", null, advice),
  );
}

/** @param {Phone} phone */
function nextStep(phone) {
  const { own } = phone;
  if (awaitingMe(phone).length) return t("An offer is waiting for your answer.");
  if (own.offers.some((offer) => offer.place)) return t("Wait for the bank to serve you.");
  if (own.offers.length) return t("Ask the others to accept on their phones.");
  if (own.safe) return t("The group wins only if everyone is safe. Who can you help?");
  if (!each(own.hand).length) return t("You need a domino. Talk to the others.");
  return t("You need a domino. Find people with the colours that you lack, then tap Rule 1.");
}
