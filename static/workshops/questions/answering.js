// Answering a question on a phone.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {OwnAnswer, QuestionView, SeatView} from "../../rooms/views.js" */
/** @import {Answer} from "./drafts.js" */
import { perSeat, scrollToTop } from "../../rooms/seats/per-seat.js";
import { announce, buzz, onChange, toast } from "../../survival/alerts.js";
import { inputOf } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { asTyped, readingsOf } from "../../survival/numbers.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { Drafts } from "./drafts.js";

const ANSWER_LENGTH = 500;
const SCALE = [1, 2, 3, 4, 5];

const draftsOf = perSeat((seat) => new Drafts(page.live.split("/")[2], seat));
const questionChanged = perSeat(onChange);
/** The answers whose replies are awaited. @type {WeakSet<object>} */
const awaited = new WeakSet();

/** An answer may be resent by a later page, and its question may have closed by then. @param {Connection} connection @param {Drafts} drafts */
function settleDrafts({ seat, outbox }, drafts) {
  if (seat?.answer) drafts.dropIfStored(seat.answer.question, seat.answer);
  for (const { message, reply } of outbox.waiting) {
    if (message.type !== "question.answer" || awaited.has(message)) continue;
    awaited.add(message);
    const { question, ...answer } = /** @type {{question: number} & Answer} */ (message.data);
    reply?.then(({ ok, reason, elsewhere }) => {
      const latest = JSON.stringify(drafts.of(question)?.sent) === JSON.stringify(answer);
      if (ok && !elsewhere) drafts.dropIfStored(question, answer);
      else if (reason && latest) drafts.markSent(question);
    });
  }
}

/** Call it on every draw, with or without a question. @param {Connection} connection @param {QuestionView | null} question @param {number} seat */
export function noticeQuestion(connection, question, seat) {
  settleDrafts(connection, draftsOf(seat));
  const typing = question && draftsOf(seat).of(question.id)?.text.trim();
  connection.keepSaying(typing ? { typing: question.id } : undefined);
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
  const draft = draftsOf(seat.who.seat).of(question.id)?.text;
  const about = t("Send your answer.");
  const send = (/** @type {object} */ answer) => {
    draftsOf(seat.who.seat).markSent(question.id, answer);
    return connection.send("question.answer", { question: question.id, ...answer }, { about });
  };
  return h(
    "section.card.stack.answering",
    { key: `answering ${question.id}` },
    h("h2.wraps", { id: `question-${seat.who.seat}`, dir: "auto" }, question.text),
    h("p.privacy", null, privacy(question)),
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
    !question.named && h("p.quiet", null, howAnonymous(question, seat)),
  );
}

/** @param {QuestionView} question */
const privacy = ({ named, kind }) => [
  h(
    "strong",
    null,
    named ? t("Your name is shown with your answer.") : t("Your answer is anonymous."),
  ),
  !named && [" ", t("Not even the facilitator is told who gave it.")],
  kind === "text" && [" ", t("The facilitator may show it to the room or quote it in the report.")],
];

/** @param {QuestionView} question @param {SeatView} seat */
const howAnonymous = ({ kind, commitment }, { table }) => [
  t(
    "Nobody sees any answers until the question closes, and then only if at least three people answered.",
  ),
  table && kind !== "text" && [" ", t("A table’s result is shown only if it gives nobody away.")],
  commitment && [" ", t("Only this device can put it on your page to keep.")],
];

/** @param {Answering} answering */
function picking({ question, given, seat, send }) {
  /** @param {number} value @param {import("../../survival/dom.js").Child} label @param {object} answer */
  const option = (value, label, answer) =>
    h(
      "button.large",
      { "aria-pressed": given?.value === value, onclick: () => send(answer) },
      label,
    );
  const group = { role: "group", "aria-labelledby": `question-${seat}` };
  if (question.kind === "choice") {
    // One that has left a ballot has no words.
    const options = question.choices.map(
      (text, choice) => text && option(choice, h("bdi.wraps", null, text), { choice }),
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
function typing({ question, given, seat, send }) {
  const [{ id, kind }, drafts] = [question, draftsOf(seat)];
  const sent = typeof given?.value === "number" ? asTyped(given.value) : (given?.text ?? "");
  const text = drafts.of(id)?.text ?? sent;
  const keep = (/** @type {string} */ typed) =>
    typed === sent ? drafts.drop(id) : drafts.keep(question, typed);
  const give = async (/** @type {object} */ answer) => {
    if ((await send(answer)) && drafts.of(id)?.text === text) drafts.drop(id);
  };
  const readings = kind === "number" ? readingsOf(text) : [];
  const unclear = readings.length > 1;
  const onsubmit = () => {
    if (kind !== "number") return give({ text });
    if (unclear) return announce(t("Which number do you mean?"));
    return readings.length
      ? give({ value: readings[0] })
      : toast(t("Please type a number, such as 12."));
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
    unclear
      ? whichNumber(readings, give)
      : h(
          "button.primary.large",
          { type: "submit", disabled: !text.trim() || (Boolean(given) && text === sent) },
          given ? t("Change my answer") : t("Send"),
        ),
  );
}

/** @param {number[]} readings @param {(answer: object) => unknown} give */
const whichNumber = (readings, give) => [
  h("p", null, h("strong", null, t("Which number do you mean?"))),
  h(
    ".choice",
    null,
    readings.map((value) =>
      h(
        "button.primary.large",
        { onclick: () => give({ value }) },
        h("bdi", { dir: "ltr" }, asTyped(value)),
      ),
    ),
  ),
];

/** Words that were still being typed when their question left the screen. @param {QuestionView | null} open @param {number} seat */
export function unsentWords(open, seat) {
  const drafts = draftsOf(seat);
  const unsent = drafts.all().filter((each) => each.question.id !== open?.id && !each.putAway);
  return unsent
    .filter(({ question, text }) => question.kind === "text" && text.trim())
    .map(({ question, text, sent }) =>
      h(
        "section.card.stack.unsent",
        { key: `unsent ${question.id}` },
        h("h2.wraps", { dir: "auto" }, question.text),
        h("p.passage.wraps", { dir: "auto" }, text),
        h(
          "p.quiet",
          null,
          sent
            ? t("The connection was lost as you sent this, so it may not have arrived.")
            : t("The question closed before this was sent, so only you can see it."),
          question.commitment && [" ", t("It will be on your page to keep.")],
        ),
        h("button", { onclick: () => drafts.putAway(question.id) }, t("Got it")),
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
