// Answering a question on a phone.

/** @import {Connection} from "../rooms/connection.js" */
/** @import {OwnAnswer, QuestionView, SeatView} from "../rooms/views.js" */
import { perSeat, scrollToTop, seatPreference } from "../rooms/per-seat.js";
import { announce, buzz, onChange, toast } from "../survival/alerts.js";
import { inputOf } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { number, t } from "../survival/text.js";
import { numberIn } from "./numbers.js";

const ANSWER_LENGTH = 500;
const SCALE = [1, 2, 3, 4, 5];

/** What is typed and not yet sent, by question. It outlives a reload, and a question's absence. */
const draftsOf = seatPreference(
  "answers",
  /** @type {Record<number, string | undefined>} */ ({}),
  "sessionStorage",
);
const questionChanged = perSeat(onChange);

/** Call it on every draw, with or without a question. @param {QuestionView | null} question @param {number} seat */
export function noticeQuestion(question, seat) {
  questionChanged(seat)(question?.id, () => {
    scrollToTop(seat);
    if (!question) return;
    announce(question.text);
    buzz();
  });
}

/** One seat's way to answer one question. @typedef {{question: QuestionView, given: OwnAnswer | null, seat: number, send: (answer: object) => Promise<boolean>}} Answering */

/** @param {Connection} connection @param {QuestionView} question @param {SeatView} seat */
export function answering(connection, question, seat) {
  const given = seat.answer?.question === question.id ? seat.answer : null;
  const typed = question.kind === "text" || question.kind === "number";
  const draft = draftsOf(seat.who.seat).value[question.id];
  const about = t("Send your answer.");
  const send = (/** @type {object} */ answer) =>
    connection.send("question.answer", { question: question.id, ...answer }, { about });
  return h(
    "section.card.stack.answering",
    { key: `answering ${question.id}` },
    h("h2.wraps", { id: `question-${seat.who.seat}`, dir: "auto" }, question.text),
    h("p.privacy", null, privacy(question, seat)),
    (typed ? typing : picking)({ question, given, seat: seat.who.seat, send }),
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

/** @param {Answering} answering */
function picking({ question, given, seat, send }) {
  /** @param {number} value @param {import("../survival/dom.js").Child} label @param {object} answer */
  const option = (value, label, answer) =>
    h(
      "button.large",
      { "aria-pressed": given?.value === value, onclick: () => send(answer) },
      label,
    );
  const group = { role: "group", "aria-labelledby": `question-${seat}` };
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

/** @param {Answering} answering */
function typing({ question: { id, kind }, given, seat, send }) {
  const drafts = draftsOf(seat);
  const sent = typeof given?.value === "number" ? number(given.value, 6) : (given?.text ?? "");
  const text = drafts.value[id] ?? sent;
  const keep = (/** @type {string | undefined} */ draft) => {
    drafts.value = { ...drafts.value, [id]: draft };
  };
  const onsubmit = async () => {
    const value = numberIn(text, document.documentElement.lang);
    if (kind === "number" && Number.isNaN(value))
      return toast(t("Please type a number, such as 12."));
    const done = await send(kind === "number" ? { value } : { text });
    if (done && drafts.value[id] === text) keep(undefined);
  };
  const field = {
    value: text,
    oninput: (/** @type {Event} */ event) => keep(inputOf(event).value),
    "aria-labelledby": `question-${seat}`,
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
            t("{used} of {limit} characters", { used: [...text].length, limit: ANSWER_LENGTH }),
          ),
        ],
    h(
      "button.primary.large",
      { type: "submit", disabled: !text.trim() || (Boolean(given) && text === sent) },
      given ? t("Change my answer") : t("Send"),
    ),
  );
}

/** @param {Connection} connection @param {string} [look] */
export const keepsakeLink = ({ path }, look) =>
  h(
    "a.button.large",
    {
      class: look,
      href: `${location.pathname}page/${path.includes("player=2") ? "?player=2" : ""}`,
    },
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
