// A phone once the round has ended.

/** @import {Phone} from "../types.js" */
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { history } from "./news.js";
import { ownHand } from "./own-hand.js";

/** @param {Phone} phone @param {import("../views.js").Story | null} story */
export function result(phone, story) {
  const everyone = phone.view.safe === phone.round.players;
  const [all, some] = phone.round.table
    ? [t("Everyone at your table survived!"), t("Not everyone at your table survived this time.")]
    : [t("Everyone survived!"), t("Not everyone survived this time.")];
  const { safe, stepped_out } = phone.own;
  const kindly = [
    stepped_out
      ? t("You gave up your place in the shelter for the others. That took courage.")
      : some,
    t("The result belongs to the whole group, and not to you alone."),
  ];
  return [
    ownHand(phone, safe ? (everyone ? all : some) : kindly.join(" ")),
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
