// Answering a question on a phone.

/** @import {OwnAnswer, QuestionView, SeatView} from "../rooms/views.js" */
import { connection } from "../rooms/live.js";
import { announce, buzz, onChange, toast } from "../survival/alerts.js";
import { inputOf } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page, preference } from "../survival/screen.js";
import { number, t } from "../survival/text.js";
import { numberIn } from "./numbers.js";

const ANSWER_LENGTH = 500;
const SCALE = [1, 2, 3, 4, 5];

/** What is typed and not yet sent, by question. It outlives a reload, and a question's absence. */
const drafts = preference(
  `drafts ${location.pathname}`,
  /** @type {Record<number, string | undefined>} */ ({}),
  "sessionStorage",
);
const questionChanged = onChange();

/** Call it on every draw, with or without a question. @param {QuestionView | null} question */
export function noticeQuestion(question) {
  questionChanged(question?.id, () => {
    scrollTo(0, 0);
    if (!question) return;
    announce(question.text);
    buzz();
  });
}

/** @param {QuestionView} question @param {SeatView} seat */
export function answering(question, seat) {
  const given = seat.answer?.question === question.id ? seat.answer : null;
  const typed = question.kind === "text" || question.kind === "number";
  const draft = drafts.value[question.id];
  return h(
    "section.card.stack.answering",
    { key: `answering ${question.id}` },
    h("h2.wraps", { id: "question", dir: "auto" }, question.text),
    h("p.privacy", null, privacy(question, seat)),
    typed ? typing(question, given) : picking(question, given),
    h(
      "div",
      { role: "status" },
      given &&
        draft === undefined &&
        h(
          "p.notice.good",
          null,
          t("Your answer is in. You can change it while the question is open."),
        ),
    ),
  );
}

/** @param {QuestionView} question @param {SeatView} seat */
const privacy = ({ named, kind }, { table }) => [
  h(
    "strong",
    null,
    named ? t("Your name is shown with your answer.") : t("Your answer is anonymous."),
  ),
  !named && [" ", t("Not even the facilitator is told who gave it.")],
  !named &&
    table && [" ", t("Your table is shown with it only if at least three people there answer.")],
  kind === "text" && [" ", t("The facilitator may show it to the room or quote it in the report.")],
];

/** @param {QuestionView} question @param {object} answer */
const send = (question, answer) =>
  connection.send(
    "question.answer",
    { question: question.id, ...answer },
    { about: t("Send your answer.") },
  );

/** @param {QuestionView} question @param {OwnAnswer | null} given */
function picking(question, given) {
  /** @param {number} value @param {import("../survival/dom.js").Child} label @param {object} answer */
  const option = (value, label, answer) =>
    h(
      "button.large",
      { "aria-pressed": given?.value === value, onclick: () => send(question, answer) },
      label,
    );
  const group = { role: "group", "aria-labelledby": "question" };
  if (question.kind === "choice") {
    const options = question.choices.map((text, choice) =>
      option(choice, h("bdi.wraps", null, text), { choice }),
    );
    return h(".stack", group, options);
  }
  const meaning = (/** @type {number} */ value, /** @type {string} */ text) =>
    h("bdi", null, text && `${value}: ${text}`);
  return [
    h(
      ".scale-points",
      group,
      SCALE.map((value) => option(value, value, { value })),
    ),
    h(".scale-ends", null, meaning(1, question.low), meaning(5, question.high)),
  ];
}

/** @param {QuestionView} question @param {OwnAnswer | null} given */
function typing(question, given) {
  const { id, kind } = question;
  const sent = typeof given?.value === "number" ? number(given.value, 6) : (given?.text ?? "");
  const text = drafts.value[id] ?? sent;
  const keep = (/** @type {string | undefined} */ draft) => {
    drafts.value = { ...drafts.value, [id]: draft };
  };
  const onsubmit = async () => {
    const value = numberIn(text, document.documentElement.lang);
    if (kind === "number" && Number.isNaN(value))
      return toast(t("Please type a number, such as 12."));
    const done = await send(question, kind === "number" ? { value } : { text });
    if (done && drafts.value[id] === text) keep(undefined);
  };
  const field = {
    value: text,
    oninput: (/** @type {Event} */ event) => keep(inputOf(event).value),
    "aria-labelledby": "question",
    autocomplete: "off",
    dir: "auto",
  };
  const over = [...text].length - ANSWER_LENGTH;
  return h(
    "form.stack",
    { onsubmit },
    kind === "number"
      ? h("input.large", { ...field, inputmode: "decimal" })
      : [
          h("textarea", { ...field, rows: 4, "aria-invalid": over > 0 }),
          h(
            "p.quiet",
            null,
            t("{count} of {limit} characters", { count: [...text].length, limit: ANSWER_LENGTH }),
          ),
        ],
    h(
      "button.primary.large",
      { type: "submit", disabled: !text.trim() || (Boolean(given) && text === sent) },
      given ? t("Change my answer") : t("Send"),
    ),
  );
}

/** @param {string} [look] */
export const keepsakeLink = (look) =>
  h(
    "a.button.large",
    { class: look, href: `${location.pathname}page/` },
    t("Open your page to keep"),
  );

/** For someone who cannot see the projector. The page is loaded anew, with all that slides need. */
export const slidesSwitch = () =>
  "slides" in page &&
  h(
    "a.slides-switch",
    { href: `?slides=${+!page.slides}` },
    page.slides ? t("Stop showing the slides here") : t("Show the slides on this device"),
  );
