// Keeping, ordering and rewording findings. survival/review/sponsor/findings/choosing.py applies the
// same choices once they are saved.

/** @import {Offer, ReportChoices, Rewording} from "../../views.js" */
import { t } from "../../../survival/text.js";

const [KEEP, WORDS] = ["keep ", "words "];

/** @typedef {"headline" | "evidence"} Part */

export class Chooser {
  #offers;
  #choices;
  /** By the editor's field. Null is undecided. @type {Record<string, boolean | null>} */
  #kept = {};
  /** @type {Record<string, Rewording | null>} */
  #words = {};

  /** @param {Offer[]} offers @param {Pick<ReportChoices, "order" | "sections">} choices */
  constructor(offers, choices) {
    this.#offers = offers;
    this.#choices = choices;
    for (const { finding } of offers) {
      this.#kept[KEEP + finding.key] = null;
      this.#words[WORDS + finding.key] = null;
    }
  }

  /** @param {string} field */
  static owns(field) {
    return field.startsWith(KEEP) || field.startsWith(WORDS);
  }

  fields() {
    return { ...this.#kept, ...this.#words };
  }

  /** @param {string} field @param {boolean | Rewording | null} value */
  write(field, value) {
    Reflect.set(field.startsWith(KEEP) ? this.#kept : this.#words, field, value);
  }

  /** What a field is called, and what another version of it says, after a clash. @param {string} field */
  label(field) {
    return this.#headline(field.slice(field.indexOf(" ") + 1));
  }

  inWords() {
    const worded = (/** @type {Rewording | null} */ words) =>
      words ? `${words.headline} ${words.evidence}`.trim() : t("The proposed words");
    const ticked = (/** @type {boolean} */ on) => (on ? t("It is kept.") : t("It is dropped."));
    return {
      order: (/** @type {string[]} */ keys) => keys.map((key) => this.#headline(key)).join(" "),
      ...Object.fromEntries(Object.keys(this.#kept).map((field) => [field, ticked])),
      ...Object.fromEntries(Object.keys(this.#words).map((field) => [field, worded])),
    };
  }

  /** All of them. Those that have not been put in order come last. */
  inOrder() {
    const { order } = this.#choices;
    const place = (/** @type {Offer} */ { finding: { key } }) =>
      order.includes(key) ? order.indexOf(key) : order.length;
    return [...this.#offers].sort((a, b) => place(a) - place(b));
  }

  /** For the preview. */
  kept() {
    return this.inOrder().flatMap((offer) => (this.isKept(offer) ? [this.shown(offer)] : []));
  }

  /** @param {Offer} offer */
  isKept({ finding, proposed, section }) {
    const usually = proposed && Boolean(this.#choices.sections?.includes(section));
    return this.#kept[KEEP + finding.key] ?? usually;
  }

  /** @param {Offer} offer @param {boolean} on */
  keep({ finding }, on) {
    this.#kept[KEEP + finding.key] = on;
  }

  /** So that a change to the appendix leaves page one as it is. @param {string} section */
  keepAsTheyAre(section) {
    for (const offer of this.#offers)
      if (offer.proposed && offer.section === section) this.keep(offer, this.isKept(offer));
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const keys = this.inOrder().map(({ finding }) => finding.key);
    keys.splice(to, 0, ...keys.splice(from, 1));
    this.#choices.order = keys;
  }

  /** Words that were written for other figures give way to the proposed ones. @param {Offer} offer */
  shown(offer) {
    const [{ finding }, own] = [offer, this.needsReview(offer) ? null : this.words(offer)];
    const [headline, evidence] = [own?.headline.trim(), own?.evidence.trim()];
    return {
      ...finding,
      headline: headline || finding.headline,
      evidence: evidence || finding.evidence,
    };
  }

  /** @param {Offer} offer */
  words({ finding }) {
    return this.#words[WORDS + finding.key];
  }

  /** Typing is no review, because the other part may still be out of date. @param {Offer} offer @param {Part} part @param {string} typed */
  reword(offer, part, typed) {
    const before = this.words(offer) ?? { figures: offer.figures, headline: "", evidence: "" };
    const words = { ...before, [part]: typed === offer.finding[part] ? "" : typed };
    this.#words[WORDS + offer.finding.key] = words.headline || words.evidence ? words : null;
  }

  /** @param {Offer} offer */
  restore({ finding }) {
    this.#words[WORDS + finding.key] = null;
  }

  /** @param {Offer} offer */
  needsReview(offer) {
    return (this.words(offer)?.figures ?? offer.figures) !== offer.figures;
  }

  /** @param {Offer} offer */
  confirm(offer) {
    const words = this.words(offer);
    this.#words[WORDS + offer.finding.key] = words && { ...words, figures: offer.figures };
  }

  awaitingReview() {
    return this.#offers.filter((offer) => this.isKept(offer) && this.needsReview(offer)).length;
  }

  /** @param {string} key */
  #headline(key) {
    return this.#offers.find(({ finding }) => finding.key === key)?.finding.headline ?? "";
  }
}
