// Making the sponsor's report: the choices on one side, and the document as it will be on the other.

import { debriefs } from "../../engine/game/debrief.js";
/** @import {Document} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { loadGames } from "../../rooms/games.js";
import { field, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Editor } from "../../survival/editing.js";
import { mergeTicks } from "../../survival/merging.js";
import { page, show } from "../../survival/screen.js";
import { say, t, tn } from "../../survival/text.js";
import { deckDownload } from "../deck/download.js";
import { sponsorDocument } from "./document.js";
import { Chooser } from "./findings/choosing.js";
import { findingsForm } from "./findings/form.js";
import { logoFields } from "./logos.js";
import { Preview } from "./preview.js";
import { Quotes } from "./quotes.js";

/** @type {Document} */
const report = page.document;
// Each finding has fields of its own for these two.
const { kept: _kept, rewordings: _rewordings, ...choices } = report.choices;
const usualSections = choices.sections;
const path = `/rooms/${page.code}/sponsor`;
const quotes = new Quotes(report.voices, `${path}/answers`);
const findings = new Chooser(report.offers, choices);
const preview = new Preview(`${path}/preview/`, choices.commentary, report.recommendations);
const status = { behind: Boolean(page.behind) };

/** @type {Record<string, string>} */
const labels = {
  client: t("Prepared for"),
  led_by: t("Led by"),
  commentary: t("Recommendations"),
  accent: t("Accent colour"),
  on_projector: t("Show the client’s logo and the colour on the projector too"),
  order: t("The order of the findings"),
  sections: t("Sections"),
};

const editor = new Editor({
  labels: (name) => labels[name] ?? findings.label(name),
  words: findings.inWords(),
  merges: { sections: mergeTicks },
  read: () => ({ ...choices, ...findings.fields(), ...quotes.fields() }),
  write(fields) {
    for (const [name, value] of Object.entries(fields)) {
      if (name in choices) Object.assign(choices, { [name]: value });
      else if (Chooser.owns(name)) findings.write(name, value);
      else quotes.write(name, value);
    }
    choices.sections ??= usualSections;
  },
  also: () => ({ seen: page.seen, suggested: quotes.suggested() }),
  saved() {
    quotes.saved();
    status.behind = false;
  },
});
editor.open(`report ${page.code}`, page.stored);

await loadGames("debrief", debriefs);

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
      part(t("Findings"), true, findingsForm(findings)),
      wordsForm(),
      coverForm(),
      report.still_open !== null &&
        h(
          "p.notice",
          null,
          t(
            "“{question}” is anonymous and still open, so its answers are not here. Close it on the dashboard, and reload this page.",
            { question: report.still_open },
          ),
          " ",
          helpLink("questions#what-anonymous-means", t("Read more")),
        ),
      report.voices.map((voices) => part(quotes.title(voices), false, quotes.form(voices))),
      sectionsForm(),
      saveBar(),
    ),
    sponsorDocument(asEdited(), page.title, "h2"),
  ),
);

/** @returns {Document} */
const asEdited = () => ({
  ...report,
  choices: { ...report.choices, ...choices },
  findings: findings.kept(),
  recommendations: preview.of(choices.commentary),
  voices: quotes.chosen(),
});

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
    logoFields(report, `${path}/logo/`),
    field(t("Accent colour"), choices, "accent", { type: "color" }),
    toggle(
      t("Show the client’s logo and the colour on the projector too"),
      choices.on_projector,
      (on_projector) => Object.assign(choices, { on_projector }),
    ),
  );

const wordsForm = () =>
  part(
    t("Recommendations"),
    true,
    passageField(t("What did you see, and what do you recommend?"), choices, "commentary", {
      rows: 8,
    }),
    h(
      "p.quiet",
      null,
      t("Put ** on both sides of words to make them bold. Start lines with - or 1. for a list."),
    ),
    preview.failed &&
      h(
        "p.notice",
        { role: "status" },
        t("For now, the preview shows this as you typed it, without bold or lists."),
      ),
    h(
      "p.quiet",
      null,
      t("{count} of {limit} characters", {
        count: choices.commentary.length,
        limit: page.commentary_length,
      }),
    ),
  );

function sectionsForm() {
  const sections = choices.sections ?? [];
  const option = (/** @type {Document["offered"][0]} */ { key, title, game }) =>
    toggle(
      game ? t("{game}: {chart}", { game, chart: title }) : say(title),
      sections.includes(key),
      (on) => {
        findings.keepAsTheyAre(key);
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
  const unsaved = editor.unsaved || status.behind || quotes.suggested().length > 0;
  const store = () => editor.save(`${path}/save/`);
  return [
    h(
      ".card.stack.save-bar",
      null,
      editor.notices(),
      findings.awaitingReview() > 0 &&
        h(
          "p.notice",
          null,
          tn(
            "{count} reworded finding needs your review.",
            "{count} reworded findings need your review.",
            findings.awaitingReview(),
          ),
        ),
      h(
        ".row",
        null,
        h("button.primary", { disabled: editor.saving, onclick: store }, t("Save")),
        h(
          "button",
          { onclick: () => preview.ready().then(() => print()) },
          t("Print or save as PDF"),
        ),
        h("p", { role: "status" }, unsaved ? t("Not saved yet.") : t("Saved.")),
      ),
    ),
    h(
      "p",
      null,
      page.shared
        ? t("The shared link shows this report as you last saved it.")
        : t("This report has no shared link yet."),
      page.shared &&
        !page.with_names && [
          " ",
          page.has_groups
            ? t("It hides the room’s title and the groups’ names.")
            : t("It hides the room’s title."),
        ],
    ),
    h(
      "a.button",
      { href: `/rooms/${page.code}/keep/` },
      page.shared ? t("See the link") : t("Make a link"),
    ),
    deckDownload(unsaved),
  ];
}
