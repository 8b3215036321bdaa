// The editor's list of findings.

/** @import {Offer} from "../../views.js" */
/** @import {Chooser, Part} from "./choosing.js" */
import { inputOf, toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t } from "../../../survival/text.js";

/** The fields that were emptied, which must not fill up again under the cursor. @type {Set<string>} */
const emptied = new Set();
/** The findings whose words are open for editing. @type {Set<string>} */
const opened = new Set();
let lastMove = "";

/** @param {Chooser} chooser */
export function findingsForm(chooser) {
  const offers = chooser.inOrder();
  if (!offers.length)
    return h("p", null, t("Findings appear once a round has ended, or a scale was asked twice."));
  return [
    h("p.quiet", null, t("Tick those that the report should lead with. Five fit on a page.")),
    h(
      "ol.plain",
      null,
      offers.map((offer, place) => row(chooser, offer, place, offers.length)),
    ),
    h("p.unseen", { role: "status" }, lastMove),
  ];
}

/** @param {Chooser} chooser @param {Offer} offer @param {number} place @param {number} count */
function row(chooser, offer, place, count) {
  const { key, headline } = chooser.shown(offer);
  /** At an end it is not `disabled`, which would drop the keyboard's focus. @param {string} arrow @param {string} label @param {number} to */
  function mover(arrow, label, to) {
    const possible = to >= 0 && to < count;
    const onclick = () => {
      if (!possible) return;
      chooser.move(place, to);
      lastMove = t("It is now number {place} of {all}.", { place: to + 1, all: count });
    };
    return h("button", { "aria-label": label, "aria-disabled": !possible, onclick }, arrow);
  }
  if (chooser.needsReview(offer) && chooser.isKept(offer)) opened.add(key);
  return h(
    "li.finding-choice",
    { key },
    h(
      ".row",
      null,
      toggle(h("bdi.wraps", null, headline), chooser.isKept(offer), (on) =>
        chooser.keep(offer, on),
      ),
      mover("↑", t("Move up: {finding}", { finding: headline }), place - 1),
      mover("↓", t("Move down: {finding}", { finding: headline }), place + 1),
    ),
    chooser.isKept(offer) &&
      h(
        "details",
        { open: opened.has(key) },
        h("summary", null, chooser.words(offer) ? t("Your words") : t("Reword")),
        h(".stack", null, wording(chooser, offer)),
      ),
  );
}

/** @param {Chooser} chooser @param {Offer} offer */
function wording(chooser, offer) {
  const [{ finding }, own, stale] = [offer, chooser.words(offer), chooser.needsReview(offer)];
  /** @param {Part} part @param {string} label @param {number} rows @param {number} maxlength */
  function field(part, label, rows, maxlength) {
    const name = `${part} ${finding.key}`;
    const oninput = (/** @type {Event} */ event) => {
      const typed = inputOf(event).value;
      if (typed) emptied.delete(name);
      else emptied.add(name);
      chooser.reword(offer, part, typed);
    };
    const value = own?.[part] || (emptied.has(name) ? "" : finding[part]);
    const onblur = () => emptied.delete(name);
    return h(
      "label.field",
      null,
      h("span", null, label),
      h("textarea", { value, oninput, onblur, rows, maxlength, dir: "auto" }),
    );
  }
  return [
    stale &&
      h(
        ".notice.stack",
        null,
        h("strong", null, t("Its figures have changed since you reworded it.")),
        h("p", null, t("Until you review your words, the report says:")),
        h("p.wraps", { dir: "auto" }, finding.headline, " ", finding.evidence),
      ),
    field("headline", t("Headline"), 3, page.headline_length),
    field("evidence", t("Evidence"), 6, page.evidence_length),
    stale && h("button", { onclick: () => chooser.confirm(offer) }, t("My words are right")),
    own && h("button", { onclick: () => chooser.restore(offer) }, t("Use the proposed words")),
  ];
}
