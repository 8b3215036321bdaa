// The guide's words and buttons, and the list of hard moments.

/** @import {Button, Guide, Review} from "./asking.js" */
import { helpLink } from "../help/link.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { asked, press } from "./asking.js";

/** @param {Guide} guide */
export function guidePanel({ advice, finished, warning }) {
  const problem = asked.unreachable ? t("Reconnecting…") : asked.refusal;
  return h(
    "section.felt.stack.guide",
    { "aria-label": t("The guide"), "aria-busy": Boolean(asked.pressed) },
    h(
      ".stack.words",
      { role: "status" },
      h("h1", null, advice.title),
      advice.says && h("p.says", null, advice.says),
      advice.review && lookingBack(advice.review),
    ),
    problem && h("p.notice.bad", { role: "alert" }, problem),
    warning && h("p.notice", null, warning),
    h(
      ".row",
      null,
      advice.buttons.map(button),
      advice.review && h("a", { href: advice.review.help, target: "_blank" }, t("Read more")),
      finished && waysOn(),
      asked.pressed && h("span", null, t("One moment…")),
    ),
  );
}

/** @param {Button} button */
const button = ({ press: name, label, primary }) =>
  h(
    "button",
    {
      key: label,
      class: primary && "brass",
      "aria-disabled": Boolean(asked.pressed),
      onclick: () => press(name),
    },
    label,
  );

/** @param {Review} review */
const lookingBack = ({ happened, did, choices }) =>
  h(
    ".card.looking-back",
    null,
    h(
      ".stack",
      null,
      h("div", null, h("h2", null, t("What happened")), h("p", null, happened.join(" "))),
      h(
        "div",
        null,
        h("h2", null, t("What you did")),
        h(
          "ul.plain",
          null,
          did.map((deed) => h("li", null, deed)),
        ),
      ),
    ),
    h(
      "div",
      null,
      h("h2", null, t("What one could do")),
      h(
        "ul.plain.stack",
        null,
        choices.map(({ what, trade_off, taken }) =>
          h(
            "li",
            null,
            h("strong", null, what),
            " ",
            taken && h("span.tag.good", null, t("your choice")),
            h("p", null, trade_off),
          ),
        ),
      ),
    ),
  );

const waysOn = () => [
  h("a.button.brass", { href: "/rooms/#start" }, t("Open a real room")),
  h("a.button", { href: page.review }, t("See this rehearsal’s report")),
  helpLink("craft", t("Read about the craft of leading it")),
];

/** @param {Guide} guide */
export const menu = ({ menu, finished }) =>
  h(
    "nav.moments",
    { "aria-labelledby": "moments" },
    h("h2", { id: "moments" }, t("Hard moments, in any order")),
    h(
      "ol.plain",
      null,
      menu.map(({ press: name, label, done, current }) =>
        h(
          "li",
          { key: name },
          h(
            "button",
            { "aria-current": current && "step", onclick: () => press(name) },
            label,
            done && h("span.tag.good", null, t("done")),
          ),
        ),
      ),
    ),
    h(
      ".row.spread",
      null,
      h("a", { href: "/rooms/" }, t("Rooms")),
      helpLink("rehearsing", t("Help")),
      !finished && h("button", { onclick: () => press("finish") }, t("Finish")),
    ),
  );
