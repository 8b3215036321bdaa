// Choosing the answers that the sponsor's report quotes (survival/review/sponsor/quotes.py).

/** @import {Quote} from "../../rooms/views.js" */
/** @import {Voices} from "../views.js" */
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { marks } from "../../workshops/themes/marks.js";

const FIELD = "quote ";

/** One question's answers that this page has seen, and those that it lists now. @typedef {{known: Map<string, Quote>, page: number, listed: Quote[] | null, problem: string}} Browsing */

export class Quotes {
  #voices;
  #path;
  /** What was decided for each answer, by its field in the editor. @type {Record<string, boolean | null>} */
  #ticks = {};
  /** Those that start out ticked, until the report is saved. @type {Set<string>} */
  #suggested = new Set();
  /** @type {Map<Voices, Browsing>} */
  #browsing = new Map();

  /** @param {Voices[]} voices @param {string} path Where further pages are fetched. */
  constructor(voices, path) {
    this.#voices = voices;
    this.#path = path;
    for (const each of voices) {
      this.#browsing.set(each, { known: new Map(), page: 0, listed: each.first_page, problem: "" });
      this.#learn(each, [...(each.first_page ?? []), ...each.quotes]);
      for (const { card, suggested } of each.quotes) if (suggested) this.#suggested.add(card.id);
    }
  }

  fields() {
    return this.#ticks;
  }

  /** @param {string} field @param {boolean | null} ticked */
  write(field, ticked) {
    this.#ticks[field] = ticked;
  }

  /** Those that are ticked only because they started out so. */
  suggested() {
    return [...this.#suggested].filter((id) => this.#ticks[FIELD + id] === null);
  }

  saved() {
    this.#suggested.clear();
  }

  /** For the preview. @returns {Voices[]} */
  chosen() {
    return this.#voices.map((voices) => ({ ...voices, quotes: this.#ticked(voices) }));
  }

  /** @param {Voices} voices */
  title(voices) {
    return t("Answers to quote from “{question}” ({ticked} of {all} ticked)", {
      question: voices.question.text,
      ticked: this.#ticked(voices).reduce((sum, { card }) => sum + card.count, 0),
      all: voices.answers,
    });
  }

  /** @param {Voices} voices */
  form(voices) {
    const { page, listed, problem } = this.#of(voices);
    const { hidden, pages } = voices;
    /** @param {Quote[]} some @param {boolean} on */
    const tick = (some, on) => {
      for (const { card } of some) this.#ticks[FIELD + card.id] = on;
    };
    /** @param {string} label @param {number} to */
    const turn = (label, to) =>
      h(
        "button",
        { disabled: to < 0 || to >= pages, onclick: () => this.#turn(voices, to) },
        label,
      );
    return [
      h(
        "a.button",
        { href: `${this.#path}/../../themes/${voices.question.id}/` },
        t("Group or type in answers"),
      ),
      problem && h("p.notice.bad", { role: "alert" }, problem),
      listed
        ? h(
            ".choice",
            null,
            h("button", { onclick: () => tick(listed, true) }, t("Tick all of these")),
            h("button", { onclick: () => tick(this.#ticked(voices), false) }, t("Untick all")),
          )
        : turn(t("List the answers"), 0),
      listed?.map((quote) =>
        toggle(
          [h("bdi.wraps.passage", null, quote.card.text), marks(quote.card)],
          this.#isTicked(quote),
          (on) => tick([quote], on),
        ),
      ),
      listed &&
        pages > 1 &&
        h(
          ".row.spread",
          null,
          turn(t("Back"), page - 1),
          h("span", { role: "status" }, t("Page {page} of {pages}", { page: page + 1, pages })),
          turn(t("Next"), page + 1),
        ),
      hidden > 0 &&
        h(
          "p.quiet",
          null,
          tn(
            "{count} answer is hidden, so it cannot be quoted.",
            "{count} answers are hidden, so they cannot be quoted.",
            hidden,
          ),
        ),
    ];
  }

  /** @param {Voices} voices */
  #of(voices) {
    return /** @type {Browsing} */ (this.#browsing.get(voices));
  }

  /** @param {Quote} quote */
  #isTicked({ card }) {
    return this.#ticks[FIELD + card.id] ?? this.#suggested.has(card.id);
  }

  /** @param {Voices} voices */
  #ticked(voices) {
    return [...this.#of(voices).known.values()].filter((quote) => this.#isTicked(quote));
  }

  /** @param {Voices} voices @param {Quote[]} quotes */
  #learn(voices, quotes) {
    for (const quote of quotes) {
      this.#of(voices).known.set(quote.card.id, quote);
      this.#ticks[FIELD + quote.card.id] ??= null;
    }
  }

  /** @param {Voices} voices @param {number} page */
  async #turn(voices, page) {
    const answer = await fetch(`${this.#path}/${voices.question.id}/?page=${page}`)
      .then((response) => response.json())
      .catch(() => null);
    const problem = answer ? "" : t("The server cannot be reached. Press again.");
    Object.assign(this.#of(voices), { problem }, answer && { page, listed: answer.quotes });
    this.#learn(voices, answer?.quotes ?? []);
  }
}
