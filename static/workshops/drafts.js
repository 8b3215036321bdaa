// One seat's answers that were typed and not sent. They outlive the tab, and their question.

/** @import {QuestionView} from "../rooms/views.js" */
import { drop, keep, keptUnder } from "../survival/kept.js";

const LIFE = 24 * 3600 * 1000;

/** @typedef {{question: QuestionView, text: string, putAway?: boolean}} Draft */

export class Drafts {
  #name;
  /** @type {Map<number, Draft>} */
  #drafts;

  /** @param {string} code The room's. @param {number | string} seat */
  constructor(code, seat) {
    this.#name = `answer ${code} ${seat} `;
    this.#drafts = new Map(keptUnder(this.#name).map(({ value }) => [value.question.id, value]));
  }

  all() {
    return [...this.#drafts.values()];
  }

  /** @param {number} question */
  of(question) {
    return this.#drafts.get(question);
  }

  /** @param {QuestionView} question @param {string} text @param {boolean} [putAway] */
  keep(question, text, putAway) {
    this.#drafts.set(question.id, { question, text, putAway });
    keep(this.#name + question.id, this.of(question.id), LIFE);
  }

  /** @param {number} question */
  drop(question) {
    this.#drafts.delete(question);
    drop(this.#name + question);
  }

  /** A commitment stays, for its author's page. @param {number} question */
  putAway(question) {
    const draft = this.of(question);
    if (draft?.question.commitment) this.keep(draft.question, draft.text, true);
    else this.drop(question);
  }
}
