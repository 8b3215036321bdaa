// A button for each rule. One that sells a domino for chips is filled, because that is what a player
// came for. All others look alike, so that none gives a puzzle away.

/** @import {Phone} from "../types.js" */
import { h } from "../../survival/dom.js";
import { buysDomino, rulebookOf } from "../rulebooks/rulebook.js";
import { ruleAction, ruleCards, ruleName } from "../rules.js";
import { composer } from "./composer.js";
import { atTheBank } from "./exchange.js";

/** @param {Phone} phone */
export const ruleButtons = (phone) =>
  ruleCards(phone.view).map(({ number, picture, text }) => {
    const rule = rulebookOf(phone.view).rules[number - 1];
    const onclick = () => composer.open(phone, atTheBank(phone, number));
    return h(
      "button.rule",
      { class: buysDomino(rule) && "primary", disabled: phone.round.phase !== "running", onclick },
      h("span.action", null, h("small", null, ruleName(number)), " ", ruleAction(rule)),
      picture,
      h("span.quiet", null, text),
    );
  });
