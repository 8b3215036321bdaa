// The agenda editor: a list of steps, of which one is open at a time.

import { games } from "../../engine/game/dashboard.js";
/** @import {Step} from "./steps/base.js" */
import { helpLink } from "../../help/link.js";
import { loadGames } from "../../rooms/games.js";
import { announce } from "../../survival/alerts.js";
import { field, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Editor } from "../../survival/editing.js";
import { mergeItems } from "../../survival/merging.js";
import { aroundRedraws, page, show } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { problemWith } from "../../survival/typed.js";
import { adviceNotice, adviceOn, advised, followed, keepAdvised } from "./advice.js";
import { stepsInWords } from "./other-version.js";
import { dataOf, KINDS, kindName, newStep, stepForm, titleOf } from "./steps/kinds.js";

await loadGames("dashboard", games);

/** @type {{title: string, about?: string, remote?: boolean, chat?: boolean, steps: Step[]}} */
const agenda = { title: "", steps: [] };
/** A shipped agenda or a colleague's is not one's own, and is saved as a copy. */
const source = { key: page.key, own: page.own };
/** @type {Step | null} */
let open = null;
/** The step that was removed last, which can be put back. @type {{step: Step, at: number} | null} */
let removed = null;
/** A save is waiting for the steps to follow the latest change. */
let waiting = false;
/** Gives each step an identity that follows it when it moves. @type {Map<Step, number>} */
const keys = new Map();

const current = () => ({ ...agenda, steps: agenda.steps.map(dataOf) });
const editor = new Editor({
  labels: {
    title: t("Title"),
    about: t("Who it is for (optional)"),
    remote: t("People join from a call, so their own devices show the slides"),
    chat: t("People can chat with their table"),
    steps: t("The steps"),
  },
  words: { steps: stepsInWords },
  merges: { steps: mergeItems },
  read: current,
  write(fields) {
    Object.assign(agenda, fields);
    if (fields.steps) open = removed = null;
  },
});
const { title } = page.stored;
editor.open(`agenda ${source.key}`, {
  ...page.stored,
  title: source.own ? title : t("{title} (my copy)", { title }),
});

const reading = () => ({ steps: agenda.steps, data: current() });
aroundRedraws(() => () => keepAdvised(reading));

show(() =>
  h(
    "main.page.stack.agenda-editor",
    { tabindex: -1 },
    h("h1", null, t("Edit an agenda")),
    h(
      "section.card.stack",
      null,
      field(t("Title"), agenda, "title"),
      passageField(t("Who it is for (optional)"), agenda, "about", { rows: 2 }),
      toggle(
        t("People join from a call, so their own devices show the slides"),
        Boolean(agenda.remote),
        (remote) => Object.assign(agenda, { remote }),
      ),
      toggle(t("People can chat with their table"), Boolean(agenda.chat), (chat) =>
        Object.assign(agenda, { chat }),
      ),
    ),
    h("p", null, t("Open a step to change it, or move it with the arrows.")),
    h("ol.plain.stack", null, agenda.steps.map(stepCard)),
    removed &&
      h(
        ".notice.row",
        null,
        h("p.grow", null, t("The step was removed.")),
        h("button", { onclick: putBack }, t("Put it back")),
      ),
    h(
      "section.card.stack",
      null,
      h("h2", null, open ? t("Add a step after the open one") : t("Add a step at the end")),
      h(
        ".choice",
        null,
        Object.entries(KINDS).map(([kind, { name }]) =>
          h("button", { onclick: () => addStep(kind) }, name()),
        ),
      ),
    ),
    saveBar(),
    h(
      ".row",
      null,
      source.own && saveAsNew(),
      h("a.button", { href: "/agendas/" }, t("All agendas")),
    ),
  ),
);

/** @param {Step} step @param {number} index */
function stepCard(step, index) {
  const { steps } = agenda;
  const [title, warning] = [titleOf(step), adviceOn(step)?.warning];
  if (!keys.has(step)) keys.set(step, keys.size);
  /** @param {string} arrow @param {string} label @param {number} to */
  const mover = (arrow, label, to) =>
    h(
      "button",
      { "aria-label": label, "aria-disabled": !steps[to], onclick: () => moveStep(index, to) },
      arrow,
    );
  const flip = () => {
    open = open === step ? null : step;
    followed.delete(step);
    bringIntoView();
  };
  return h(
    "li.card.stack.agenda-step",
    { key: keys.get(step) },
    h(
      ".row",
      null,
      h(
        "button.grow.step-title",
        { "aria-expanded": open === step, onclick: flip },
        h("span.seat-number", null, index + 1),
        h("bdi.grow.wraps", null, title),
        followed.has(step) && h("span.tag", null, t("changed to fit")),
        h(
          "span.quiet",
          null,
          t("{kind}, {minutes} min", { kind: kindName(step), minutes: step.minutes }),
        ),
      ),
      mover("↑", t("Move up: {title}", { title }), index - 1),
      mover("↓", t("Move down: {title}", { title }), index + 1),
    ),
    warning &&
      h("p.notice", null, warning, " ", helpLink("agendas#making-your-own", t("Read more"))),
    open === step && [
      stepForm(step),
      h(
        ".row",
        null,
        h(
          "button",
          { onclick: () => insert(structuredClone(step), index + 1) },
          t("Duplicate this step"),
        ),
        h("button.danger", { onclick: () => removeStep(index) }, t("Remove this step")),
      ),
    ],
  );
}

/** @param {Step} step @param {number} at */
function insert(step, at) {
  agenda.steps.splice(at, 0, step);
  open = step;
  bringIntoView();
}

/** The step that closes may have been long, and above the one that opens. */
function bringIntoView() {
  const opened = () => document.querySelector(".agenda-step:has([aria-expanded=true])");
  requestAnimationFrame(() => opened()?.scrollIntoView({ block: "nearest" }));
}

/** @param {string} kind */
function addStep(kind) {
  const at = open ? agenda.steps.indexOf(open) + 1 : agenda.steps.length;
  insert(newStep(kind, agenda.steps.slice(0, at)), at);
}

/** @param {number} at */
function removeStep(at) {
  removed = { step: agenda.steps.splice(at, 1)[0], at };
  open = null;
}

function putBack() {
  if (removed) insert(removed.step, removed.at);
  removed = null;
}

/** @param {number} from @param {number} to */
function moveStep(from, to) {
  if (!agenda.steps[to]) return;
  agenda.steps.splice(to, 0, ...agenda.steps.splice(from, 1));
  announce(t("It is now step {number}.", { number: to + 1 }));
}

function saveAsNew() {
  return h(
    "button",
    { disabled: editor.saving, onclick: () => store(true) },
    t("Save as a new agenda"),
  );
}

function saveBar() {
  const minutes = agenda.steps.reduce((sum, step) => sum + step.minutes, 0);
  const state = editor.unsaved || !source.own ? t("Not saved yet.") : t("Saved.");
  return h(
    ".card.stack.save-bar",
    null,
    editor.problem ? null : adviceNotice(),
    editor.notices(),
    h(
      ".row",
      null,
      h(
        "button.primary",
        { disabled: editor.saving, onclick: () => store(!source.own) },
        source.own ? t("Save") : t("Save as my own agenda"),
      ),
      h(
        "p.grow",
        { role: "status" },
        tn("The agenda takes {count} minute.", "The agenda takes {count} minutes.", minutes),
        " ",
        state,
      ),
    ),
  );
}

/** @param {boolean} asNew */
async function store(asNew) {
  const at = agenda.steps.findIndex(problemWith);
  if (at >= 0) {
    editor.problem = t("Step {number}: {reason}", {
      number: at + 1,
      reason: problemWith(agenda.steps[at]),
    });
    return;
  }
  if (waiting) return;
  waiting = true;
  await advised(reading);
  waiting = false;
  const path = `/agendas/${source.key}/save/`;
  const answer = await (asNew
    ? editor.saveAsNew(path, { agenda: current() }, ({ key }) => `agenda ${key}`)
    : editor.save(path));
  if (!answer) return;
  Object.assign(source, { key: answer.key, own: true });
  history.replaceState(null, "", `/agendas/${source.key}/`);
}
