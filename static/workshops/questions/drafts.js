// One seat's answers that were typed and not sent. They outlive the tab, and their question.

/** @import {QuestionView} from "../../rooms/views.js" */
import { drop, followOtherTabs, keep, keptUnder } from "../../survival/browser-storage.js";

const LIFE = 24 * 3600 * 1000;

/** @typedef {{text?: string, value?: number | null}} Answer */
/**
 * `sent` is what went to the server for this text, for as long as nobody knows whether it arrived.
 * @typedef {{question: QuestionView, text: string, putAway?: boolean, sent?: Answer}} Draft
 */

/** The server tidies spaces and unseen characters. @param {string} text */
const letters = (text) => text.replace(/[\s\p{C}]/gu, "").normalize();

/** @param {string} one @param {string} other */
export const sameWords = (one, other) => letters(one) === letters(other);

export class Drafts {
  #name;
  /** @type {Map<number, Draft>} */
  #drafts;

  /** @param {string} code The room's. @param {number | string} seat */
  constructor(code, seat) {
    this.#name = `answer ${code} ${seat} `;
    /** @type {{value: Draft}[]} */
    const left = keptUnder(this.#name);
    this.#drafts = new Map(left.map(({ value }) => [value.question.id, value]));
    /** What another tab last kept. @type {Map<number, Draft | undefined>} */
    const others = new Map();
    followOtherTabs(this.#name, (name, /** @type {Draft | undefined} */ value) => {
      const id = Number(name.slice(this.#name.length));
      const [mine, theirs] = [this.of(id), others.get(id)];
      others.set(id, value);
      if (value || !mine) return;
      // A tab that gives up words of its own does not give up this one's.
      if (theirs && !theirs.sent && theirs.text !== mine.text) this.#store(mine);
      else this.#drafts.delete(id);
    });
  }

  all() {
    return [...this.#drafts.values()];
  }

  /** @param {number} question */
  of(question) {
    return this.#drafts.get(question);
  }

  /** @param {QuestionView} question @param {string} text */
  keep(question, text) {
    this.#store({ question, text });
  }

  /** @param {number} question @param {Answer} [sent] Nothing, once it has been refused. */
  markSent(question, sent) {
    const draft = this.of(question);
    if (draft) this.#store({ ...draft, sent });
  }

  /**
   * A draft goes once the server has it. One that was not sent must match to the letter, or nobody
   * could type a space after their answer.
   * @param {number} question @param {Answer} stored
   */
  dropIfStored(question, { text = "", value = null }) {
    const { sent, text: typed } = this.of(question) ?? {};
    const arrived = sent && (sent.text ? sameWords(sent.text, text) : sent.value === value);
    if (arrived || (text && typed === text)) this.drop(question);
  }

  /** @param {number} question */
  drop(question) {
    this.#drafts.delete(question);
    drop(this.#name + question);
  }

  /** A commitment stays, for its author's page. @param {number} question */
  putAway(question) {
    const draft = this.of(question);
    if (draft?.question.commitment) this.#store({ ...draft, putAway: true });
    else this.drop(question);
  }

  /** @param {Draft} draft */
  #store(draft) {
    this.#drafts.set(draft.question.id, draft);
    keep(this.#name + draft.question.id, draft, LIFE);
  }
}
