// The figures beside a written answer or a theme, on any large screen or page.

/** @import {Card, Theme} from "../../rooms/views.js" */
import { h } from "../../survival/dom.js";
import { number, t, tn } from "../../survival/text.js";

/** @param {number} count */
export const voteCount = (count) => tn("{count} vote", "{count} votes", count);

/** @param {number} count */
const answerCount = (count) => tn("{count} answer", "{count} answers", count);

/** @param {Card} card */
export const marks = ({ count, votes, typed_in }) => [
  count > 1 && [
    " ",
    h("strong.answer-mark", { "aria-hidden": true }, `${number(count)}×`),
    h("span.unseen", null, answerCount(count)),
  ],
  votes ? [" ", h("strong.answer-mark", null, voteCount(votes))] : null,
  typed_in && [" ", h("em.answer-mark", null, t("typed in"))],
];

/** @param {Theme} theme */
export const themeFigures = ({ count, votes }) =>
  votes === null ? answerCount(count) : `${voteCount(votes)} · ${answerCount(count)}`;

/** A bar is as long as what its theme is ranked by: votes, once there are any. @param {Theme[]} themes */
export function themeSize(themes) {
  const voted = themes.some(({ votes }) => votes !== null);
  return (/** @type {Theme} */ { count, votes }) => (voted ? (votes ?? 0) : count);
}
