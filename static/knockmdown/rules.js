// The rules, with a picture of the one that players forget.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { boardPicture } from "./board.js";
import { die } from "./dice.js";

export const title = () => t("Knock ’m Down");

/** @param {string} label @param {number[]} values */
const example = (label, values) =>
  boardPicture({
    labels: ["6", "7", "8"],
    solid: { label, values },
    outline: { label, values: [1, 3, 2] },
    tokens: true,
    plain: true,
  });

export const rules = () => [
  h("p", null, t("Place your tokens on the numbers. Everyone then shares the same rolls.")),
  h(
    ".one-token",
    null,
    example(t("Before a roll of 7"), [1, 3, 2]),
    h(".thrown", { "aria-hidden": true }, die(3, 6), die(4, 6), h("b", null, "7 →")),
    example(t("After a roll of 7"), [1, 2, 2]),
  ),
  h(
    "p",
    null,
    h("strong", null, t("A roll takes only ONE token from its number, never the whole pile.")),
    " ",
    t("The first to clear their board wins."),
  ),
];
