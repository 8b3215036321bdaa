// Making the sponsor's report: the choices on one side, and the document as it will be on the other.

/** @import {Document, Quote, Voices} from "../views.js" */
import { field, inputOf, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { guard, save } from "../../survival/saving.js";
import { page, redraw, show } from "../../survival/screen.js";
import { say, t } from "../../survival/text.js";
import { sponsorDocument } from "./document.js";

/** @type {Document} */
const report = page.document;
const { choices } = report;
const path = `/rooms/${page.code}/sponsor`;
/** Only the ticks that were changed here, so that others follow the dashboard. @type {Record<string, boolean>} */
const quoted = {};
const status = { saving: false, problem: "", logoProblem: "" };

const current = () => JSON.stringify({ choices, quoted });
let saved = current();
guard(() => current() !== saved);

show(() =>
  h(
    ".sponsor",
    null,
    h(
      ".stack.screen-only",
      null,
      h(
        "p",
        null,
        t(
          "This report is for the sponsor: whoever asked for the workshop. It changes as you type.",
        ),
      ),
      coverForm(),
      wordsForm(),
      report.voices.map(quotesForm),
      sectionsForm(),
      saveBar(),
    ),
    sponsorDocument(report, page.title, "h2"),
  ),
);

/** @param {string} title @param {boolean} open @param {...import("../../survival/dom.js").Child} body */
const part = (title, open, ...body) =>
  h(
    "details.card.part",
    { open },
    h("summary", null, h("bdi.wraps", null, title)),
    h(".stack", null, body),
  );

const coverForm = () =>
  part(
    t("The cover"),
    true,
    field(t("Prepared for"), choices, "client", { maxlength: 80 }),
    field(t("Led by"), choices, "led_by", { maxlength: 80 }),
    h(
      "label.field",
      null,
      h("span", null, t("A logo: PNG or JPEG, up to 2 MB")),
      h("input", { type: "file", accept: "image/png,image/jpeg", onchange: chooseLogo }),
    ),
    status.logoProblem && h("p.notice.bad", { role: "alert" }, status.logoProblem),
    report.logo && h("button", { onclick: () => sendLogo("") }, t("Remove the logo")),
    field(t("Accent colour"), choices, "accent", { type: "color" }),
    toggle(
      t("Show the logo and the colour on the projector too"),
      choices.on_projector,
      (on_projector) => Object.assign(choices, { on_projector }),
    ),
  );

const wordsForm = () =>
  part(
    t("The facilitator’s view"),
    true,
    passageField(t("What did you see, and what do you recommend?"), choices, "commentary", {
      rows: 8,
    }),
    h(
      "p.quiet",
      null,
      t("{count} of {limit} characters", {
        count: choices.commentary.length,
        limit: page.commentary_length,
      }),
    ),
  );

/** @param {Voices} voices */
function quotesForm({ question, quotes }) {
  /** @param {Quote[]} some @param {boolean} on */
  const tick = (some, on) => {
    for (const quote of some) quoted[quote.card.id] = quote.quoted = on;
  };
  const count = quotes.filter((quote) => quote.quoted).length;
  const unheld = quotes.filter(({ verdict }) => verdict !== "held");
  return part(
    t("Answers to quote from “{question}” ({ticked} of {all} ticked)", {
      question: question.text,
      ticked: count,
      all: quotes.length,
    }),
    false,
    h(
      ".choice",
      null,
      h("button", { onclick: () => tick(unheld, true) }, t("Tick all that were not held back")),
      h("button", { onclick: () => tick(quotes, false) }, t("Untick all")),
    ),
    quotes.map((quote) =>
      toggle(
        [
          h("bdi.wraps", null, quote.card.text),
          quote.verdict === "held" && [" ", h("span.tag.warn", null, t("held back"))],
        ],
        quote.quoted,
        (on) => tick([quote], on),
      ),
    ),
  );
}

function sectionsForm() {
  const sections = choices.sections ?? [];
  const option = (/** @type {Document["offered"][0]} */ { key, title, game }) =>
    toggle(
      game ? t("{game}: {chart}", { game, chart: title }) : say(title),
      sections.includes(key),
      (on) => {
        choices.sections = on ? [...sections, key] : sections.filter((other) => other !== key);
      },
    );
  const charts = report.offered.filter(({ game }) => game);
  return [
    part(
      t("Sections"),
      false,
      h("div", null, report.offered.filter(({ game }) => !game).map(option)),
    ),
    charts.length > 0 &&
      sections.includes("rounds") &&
      part(t("Charts for each round"), false, h("div", null, charts.map(option))),
  ];
}

function saveBar() {
  const unsaved = current() !== saved;
  return [
    h(
      ".card.stack.save-bar",
      null,
      status.problem && h("p.notice.bad", { role: "alert" }, status.problem),
      h(
        ".row",
        null,
        h("button.primary", { disabled: status.saving, onclick: store }, t("Save")),
        h("button", { onclick: () => print() }, t("Print or save as PDF")),
        h("p", { role: "status" }, unsaved ? t("Not saved yet.") : t("Saved.")),
      ),
    ),
    h(
      "p",
      null,
      page.shared
        ? t("The shared link shows this report as you last saved it.")
        : t("This report has no shared link yet."),
      page.shared && !page.with_names && [" ", t("It hides the room’s title.")],
    ),
    h(
      "a.button",
      { href: `/rooms/${page.code}/keep/` },
      page.shared ? t("See the link") : t("Make a link"),
    ),
  ];
}

async function store() {
  const sent = current();
  Object.assign(status, { saving: true, problem: "" });
  redraw();
  const { error } = await save(`${path}/save/`, sent);
  Object.assign(status, { saving: false, problem: error ?? "" });
  if (!error) saved = sent;
}

/** @param {Event} event */
async function chooseLogo(event) {
  const input = inputOf(event);
  const file = input.files?.[0];
  if (!file) return;
  if (file.size > page.most_logo_bytes)
    status.logoProblem = t("A logo can be up to {limit} MB.", { limit: 2 });
  else if (!file.size) status.logoProblem = t("That picture is damaged or cut off.");
  else await sendLogo(file);
  input.value = "";
}

/** It is saved at once. An empty one removes the logo. @param {File | ""} picture */
async function sendLogo(picture) {
  const { error, logo } = await save(`${path}/logo/`, picture);
  status.logoProblem = error ?? "";
  if (!error) report.logo = logo;
}
