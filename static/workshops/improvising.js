// Questions, slides and breaks of the facilitator's own, with or without an agenda.

/** @import {AskedView, FacilitatorView} from "../rooms/views.js" */
/** @import {Child} from "../survival/dom.js" */
import { games } from "../engine/game/dashboard.js";
import { send } from "../rooms/dashboard/shared.js";
import { choice, field, passageField, sheet } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { t, tn } from "../survival/text.js";
import { unsent } from "../survival/unsent.js";
import { askAgain } from "./questions/dashboard.js";
import { breakdownChoice, canBeShownApart, questionForm, wordingOf } from "./questions/form.js";
import { finish, finishLabel } from "./slides/dashboard.js";
import { hasOverlay } from "./slides/on-show.js";

const BREAK_MINUTES = [2, 5, 10, 15, 30];

/** Which sheet is open. */
const form = { open: "", minutes: 10 };
const blank = () => ({ question: { kind: "text", text: "" }, slide: { title: "", text: "" } });
/** What is typed in one stays until it is sent. */
const drafts = unsent("words", blank());

/** @param {string} open */
const opening = (open) => () => Object.assign(form, { open });

export const askToChangeAgenda = opening("change");

/** @param {FacilitatorView} room */
export function improvising(room) {
  const disabled = Boolean(room.round && room.round.phase !== "ended");
  /** @param {string} label @param {() => unknown} onclick */
  const action = (label, onclick) => h("button", { disabled, onclick }, label);
  return h(
    "details.card.tools",
    null,
    h("summary", null, t("Questions, slides and breaks")),
    h(
      ".stack",
      null,
      disabled && h("p.quiet", null, t("You can do this when the round is over.")),
      action(t("Ask a question…"), opening("question")),
      action(t("Write a slide…"), opening("slide")),
      action(t("Take a break…"), opening("break")),
      !room.agenda && action(finishLabel(room), finish),
      room.asked.length > 0 && [
        h("h3", null, t("Questions so far")),
        h(
          "ul.plain.inbox",
          null,
          room.asked.map((asked) => earlier(asked, action)),
        ),
      ],
      h(
        "a.button",
        { href: `/agendas/?room=${room.code}` },
        room.agenda ? t("Choose another agenda") : t("Follow an agenda"),
      ),
      room.agenda && h("button", { onclick: opening("drop") }, t("Stop following the agenda…")),
    ),
  );
}

/** @param {AskedView} asked @param {(label: string, onclick: () => unknown) => Child} action */
const earlier = ({ question, answers, has_removed, about }, action) =>
  h(
    "li.row",
    { key: question.id },
    h(
      "p.grow.wraps",
      null,
      h("bdi", null, question.text),
      " ",
      h("span.quiet", null, tn("{count} answer", "{count} answers", answers)),
      has_removed && [" ", h("span.tag.warn", null, t("may count someone who was removed"))],
    ),
    action(t("Show"), () => send("question.show", { question: question.id })),
    (question.kind === "scale" || has_removed) &&
      action(t("Ask again"), () => askAgain(question, about)),
  );

/** What a round's debrief can be set against. @param {FacilitatorView} room */
export function afterwards(room) {
  const forecast = room.asked.filter(({ round }) => round && round === room.round?.number).at(-1);
  return (
    (forecast || room.earlier_groups > 0) &&
    h(
      ".row",
      null,
      forecast &&
        h(
          "button",
          { onclick: () => send("question.show", { question: forecast.question.id }) },
          t("Show what we predicted"),
        ),
      room.earlier_groups > 0 &&
        h(
          "button",
          { onclick: () => send("slide.compare") },
          t("Show this room beside earlier rooms"),
        ),
    )
  );
}

/** @param {FacilitatorView} room */
export function improvisingSheet(room) {
  const close = opening("");
  /** @param {string} label @param {string} type @param {object} data @param {"question" | "slide"} [draft] */
  const submit = (label, type, data, draft) => {
    const onclick = async () => {
      const sent = JSON.stringify(drafts);
      // Whatever was typed while it was on its way stays in sight.
      if (!(await send(type, data)) || JSON.stringify(drafts) !== sent) return;
      close();
      if (draft) Object.assign(drafts, { [draft]: blank()[draft] });
    };
    return h("button.primary", { onclick }, label);
  };
  const [{ question, slide }, { minutes }] = [drafts, form];
  if (form.open === "question") {
    const wording = wordingOf(question);
    const label = wording.on_paper ? t("Show on the projector") : t("Send to the phones");
    const ask = submit(label, "question.ask", wording, "question");
    const twoWays = room.tables > 1 && room.answers_by_group && canBeShownApart(question);
    const fields = [questionForm(question, games), twoWays && breakdownChoice(question)];
    return sheet(t("Ask a question"), close, fields, ask);
  }
  if (form.open === "slide") {
    const fields = [field(t("Heading"), slide, "title"), passageField(t("Text"), slide, "text")];
    const show = submit(t("Show on the projector"), "slide.write", slide, "slide");
    return sheet(t("Write a slide"), close, fields, show);
  }
  if (form.open === "break") {
    /** @type {[number, string][]} */
    const lengths = BREAK_MINUTES.map((each) => [each, t("{minutes} min", { minutes: each })]);
    const length = choice(t("Minutes"), lengths, minutes, (chosen) =>
      Object.assign(form, { minutes: chosen }),
    );
    const start = submit(t("Start the break"), "slide.write", {
      purpose: "break",
      seconds: 60 * minutes,
    });
    return sheet(t("Take a break"), close, length, start);
  }
  const drop = async () => {
    if (!(await send("agenda.drop"))) return;
    close();
    // The agenda's welcome would otherwise stand between the room and its first round.
    if (hasOverlay(room)) await send("slide.put_away");
  };
  if (form.open === "change")
    return sheet(t("Change or drop the agenda"), close, [
      h("p", null, t("An agenda tells you what to do and say at each step.")),
      h("a.button", { href: `/agendas/?room=${room.code}` }, t("Choose another agenda")),
      h("p", null, t("Without one, you set up and start each round yourself.")),
      h("button", { onclick: drop }, t("Go on without an agenda")),
    ]);
  return (
    form.open === "drop" &&
    sheet(
      t("Stop following the agenda?"),
      close,
      h("p", null, t("The rounds and the answers stay. The room forgets its place in the agenda.")),
      submit(t("Stop following it"), "agenda.drop", {}),
    )
  );
}
