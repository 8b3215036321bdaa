// One question's answers from paper, until the server has them. They outlive the tab, and all tabs
// share them. A batch keeps its id and its lines, so sending it again from anywhere stores it once.

/** @import {Answer} from "../../survival/saving.js" */
import { drop, followOtherTabs, keep, keptUnder, newId } from "../../survival/browser-storage.js";

const LIFE = 7 * 24 * 3600 * 1000;
// survival/engine/limits.py
const AT_ONCE = 100;
const RETRY_AFTER = 2000;

/** @typedef {{id: string, lines: string[]}} Batch */
/** @typedef {{text: string, batches: Batch[]}} Unsent `text` is what is still in the box. */

/** @type {Unsent} */
const NOTHING = { text: "", batches: [] };

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export class TypedAnswers {
  sending = false;
  /** Why the last batch was not stored. */
  problem = "";

  #name;
  #post;
  #changed;
  #unsent;

  /**
   * It goes on with any batches that were left.
   * @param {string} name @param {(batch: Batch) => Promise<Answer>} post @param {() => void} changed
   */
  constructor(name, post, changed) {
    this.#name = name;
    this.#post = post;
    this.#changed = changed;
    /** @type {{value: Unsent}[]} */
    const left = keptUnder(name);
    this.#unsent = left.pop()?.value ?? NOTHING;
    followOtherTabs(name, (_, /** @type {Unsent | undefined} */ value) => {
      const [before] = this.#unsent.batches;
      this.#unsent = value ?? NOTHING;
      if (before && !this.#holds(before)) this.problem = "";
      changed();
    });
    this.#send();
  }

  get text() {
    return this.#unsent.text;
  }

  set text(text) {
    this.#keep({ text });
  }

  /** The lines that have left the box, and may or may not be stored. */
  get waiting() {
    return this.#unsent.batches.flatMap(({ lines }) => lines);
  }

  add() {
    const [lines, batches] = [linesOf(this.text), [...this.#unsent.batches]];
    while (lines.length) batches.push({ id: newId(), lines: lines.splice(0, AT_ONCE) });
    this.#keep({ text: "", batches });
    return this.#send();
  }

  async #send() {
    if (this.sending) return;
    [this.sending, this.problem] = [true, ""];
    while (this.#unsent.batches.length) {
      const [batch] = this.#unsent.batches;
      const { error, unanswered, refused } = await this.#post(batch);
      // Another tab may have settled it meanwhile.
      if (!this.#holds(batch)) continue;
      this.problem = error ?? "";
      if (!error) this.#keep({ batches: this.#unsent.batches.filter(({ id }) => id !== batch.id) });
      else if (refused) this.#putBack();
      this.#changed();
      if (unanswered) await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      else if (error) break;
    }
    this.sending = false;
    this.#changed();
  }

  /** @param {Batch} batch */
  #holds(batch) {
    return this.#unsent.batches.some(({ id }) => id === batch.id);
  }

  /** Batches go in order, so none after a refused one has been sent. */
  #putBack() {
    this.#keep({ text: [...this.waiting, this.text].join("\n"), batches: [] });
  }

  /** @param {Partial<Unsent>} change */
  #keep(change) {
    this.#unsent = { ...this.#unsent, ...change };
    if (this.text || this.waiting.length) keep(this.#name, this.#unsent, LIFE);
    else drop(this.#name);
  }
}
