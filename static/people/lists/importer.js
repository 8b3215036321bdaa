// The pages of lists: pasting or choosing one, and saving it once its preview looks right.

/** @import {Preview} from "../views.js" */
import { field, inputOf, passageField } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { guard } from "../../survival/saving.js";
import { page, show } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { columns } from "./columns.js";
import { draft, keep, read, readFile, readText, startAgain } from "./draft.js";
import { passedOver, people, problems, summary } from "./preview.js";

const error = () => draft.error && h("p.notice.bad", { role: "alert" }, draft.error);

/** @param {Event} event */
async function chosen(event) {
  const input = inputOf(event);
  if (input.files?.[0]) await readFile(input.files[0]);
  // So that the same file can be chosen again, once it has been corrected.
  input.value = "";
}

const source = () =>
  h(
    "form.stack",
    { key: "source", onsubmit: readText, "aria-busy": draft.busy },
    h(
      "p",
      null,
      page.corrects
        ? t("Edit it here, paste it again, or choose a newer file. You will see what changes.")
        : t("Only names are needed. Each can have an ID, an email address, a group and a table."),
    ),
    h(
      "label.field",
      null,
      h("span", null, t("A file: XLSX or CSV, or a gradebook from Canvas or Moodle")),
      h("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", onchange: chosen }),
    ),
    passageField(t("Or paste names, rows from a sheet, or an email’s recipients"), draft, "text", {
      rows: 7,
      required: true,
      spellcheck: "false",
    }),
    error(),
    h(
      ".row",
      null,
      h("button.primary", { type: "submit" }, t("Preview the list")),
      draft.busy && h("span.quiet", null, t("Reading…")),
    ),
  );

/** A second list with one title is most often meant as a correction. */
function namesake() {
  /** @type {[string, number][]} */
  const titles = page.titles;
  const id = titles.find(([title]) => title === draft.title.trim())?.[1];
  const onclick = () => {
    draft.corrects = id ?? null;
    return read(draft.choices);
  };
  return (
    id &&
    h(
      ".notice.row",
      null,
      h("p.grow", null, t("You already have a list with this title.")),
      h("button", { onclick }, t("Correct that list instead")),
    )
  );
}

/** @param {Preview} preview */
function checking(preview) {
  const waits = Boolean(preview.obstacle || (preview.problems.length && !draft.leaveOut));
  const titling = { required: true, maxlength: page.title_length };
  return h(
    "form.stack",
    { key: "preview", onsubmit: () => waits || draft.busy || keep(), "aria-busy": draft.busy },
    summary(preview),
    columns(preview),
    people(preview),
    passedOver(preview),
    problems(preview),
    !preview.version && [field(t("The list’s title"), draft, "title", titling), namesake()],
    error(),
    h(
      ".row",
      null,
      h(
        "button.primary",
        { type: "submit", disabled: waits || draft.busy },
        preview.version ? t("Save the changes") : t("Save the list"),
      ),
      h("button", { onclick: startAgain }, t("Back")),
      h("span.quiet", null, t("Nothing is stored until you save.")),
    ),
  );
}

/** forms.js asks the question, after this has put the name into it. @param {SubmitEvent} event */
function nameWhoIsErased({ target, submitter }) {
  const name = submitter?.closest("tr")?.querySelector("th")?.textContent;
  if (!(target instanceof HTMLFormElement)) return;
  target.dataset.confirm = t("Erase {name} from this list? This cannot be undone.", { name });
}

draft.text = page.text ?? "";
document.getElementById("erasing")?.addEventListener("submit", nameWhoIsErased);
guard(() => !draft.saved && (Boolean(draft.preview) || draft.text !== (page.text ?? "")));
show(() => (draft.preview ? checking(draft.preview) : source()));
