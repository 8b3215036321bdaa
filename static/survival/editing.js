// The one way to edit something that the server stores (survival/web/editing.py). A save sends only
// the touched fields, each with the value that was loaded. Unsaved changes outlive the tab.
//
//   const editor = new Editor({
//     labels: { title: t("Title") },
//     read: () => ({ title: form.title }),
//     write: (fields) => Object.assign(form, fields),
//   });
//   editor.open(`agenda ${key}`, page.stored);
//
// Then draw `editor.notices()` beside a button that calls `editor.save(path)`, and say whether it is
// `editor.unsaved`. The form must be drawn by `show`, because each redraw keeps the changes.

/** @import {Child} from "./dom.js" */
/** @import {Answer} from "./saving.js" */
import { drop, keep, keptUnder, newId, ofThisAccount } from "./browser-storage.js";
import { h } from "./dom.js";
import { same } from "./merging.js";
import { guard, save } from "./saving.js";
import { aroundRedraws, redraw } from "./screen.js";
import { t } from "./text.js";

const DRAFT_LIFE = 7 * 24 * 3600 * 1000;

/** A field holds plain JSON, whose shape only its own form knows. @typedef {any} Value */
/** @typedef {Record<string, Value>} Fields */
/** @typedef {Record<string, {was: Value, now: Value}>} Changes */
/**
 * @typedef {object} Form
 * @property {Record<string, string> | ((field: string) => string)} labels What people call each field.
 * @property {Record<string, (value: Value, mine: Value) => string>} [words] For a field that is not text, a value in words.
 * @property {() => Fields} read Every field, as the form has it now.
 * @property {(fields: Fields) => unknown} write Puts some of the fields into the form.
 * @property {() => object} [also] What each save sends beside its changes.
 * @property {Record<string, import("./merging.js").Merge<Value>>} [merges] For lists, whose parts change separately.
 * @property {(answer: Answer) => unknown} [saved] Hears the answer to each save that works.
 */

/** @template T @param {T} value @returns {T} */
const copy = (value) => JSON.parse(JSON.stringify(value ?? null));

/** @typedef {{of: string, changes: Changes, untouched?: Fields}} Draft */

/** The oldest first. @param {string} start @returns {{name: string, value: Draft}[]} */
const drafts = (start) => keptUnder(ofThisAccount(`draft ${start}`));

/**
 * For a page that can open several things: the one that was left unsaved last.
 * @template T
 * @param {T[]} things @param {(thing: T) => string} nameOf
 */
export function lastUnsaved(things, nameOf) {
  const left = drafts("").flatMap(({ value }) =>
    things.filter((each) => nameOf(each) === value.of),
  );
  return left.pop();
}

export class Editor {
  saving = false;
  /** Why the last save failed. */
  problem = "";

  #form;
  #name = "";
  #tab = newId();
  #path = "";
  /** What the server had when each field was loaded or saved. @type {Fields} */
  #loaded = {};
  /** The same as the form gives it back, which may be written differently. @type {Fields} */
  #untouched = {};
  /** What the server has instead, in touched fields that were also changed elsewhere. @type {Fields} */
  #clashes = {};
  /** What was sent and had no answer, so that it may or may not be stored. @type {Fields} */
  #unanswered = {};
  #restored = false;
  #kept = "{}";

  /** @param {Form} form */
  constructor(form) {
    this.#form = form;
    guard(() => this.unsaved);
    aroundRedraws(() => {
      const touched = this.#changes();
      return () => {
        // A default that the form fills in as it is drawn is no change of the person's.
        for (const [field, { now }] of Object.entries(this.#changes())) {
          const [merge, was] = [this.#form.merges?.[field], touched[field]?.now];
          if (!touched[field]) this.#untouched[field] = now;
          else if (merge && !same(was, now))
            this.#untouched[field] = merge(
              { was, now },
              { was, now: this.#untouched[field] },
              false,
            );
        }
        this.#keep();
      };
    });
    // Another tab may have taken the draft over, and dropped it.
    addEventListener("pagehide", () => this.#keep(true));
  }

  /**
   * Fills the form, and brings back changes that were left unsaved.
   * @param {string} name Tells this from all else that the account edits.
   * @param {Fields} stored
   */
  open(name, stored) {
    this.close();
    this.#name = name;
    this.#take(stored);
    this.#untouched = copy(this.#form.read());
    for (const draft of drafts(`${name} by `).reverse()) this.#restore(draft.name, draft.value);
    this.#keep();
  }

  /** Gives up any unsaved changes. */
  close() {
    drop(this.#draft);
    this.#name = this.#path = this.problem = "";
    [this.#kept, this.#restored] = ["{}", false];
    [this.#loaded, this.#untouched, this.#clashes, this.#unanswered] = [{}, {}, {}, {}];
  }

  get unsaved() {
    return Object.keys(this.#changes()).length > 0;
  }

  /** @param {string} path @returns {Promise<Answer | null>} The answer, if it was saved. */
  async save(path) {
    this.#path = path;
    const [changes, doubted] = [this.#changes(), this.#unanswered];
    const sent = Object.fromEntries(
      Object.entries(changes).map(([field, { now }]) => [field, now]),
    );
    const answer = await this.#send(path, { changes, ...this.#form.also?.() });
    if (!answer) return null;
    if (answer.unanswered) this.#unanswered = { ...sent, ...doubted };
    if (!answer.error) this.#saved(sent, answer);
    else if (answer.stored) {
      this.#catchUp(answer.stored);
      // What had changed has been merged, or was an earlier save from here whose answer was lost.
      const moved = Object.entries(changes).some(([f, { was }]) => !same(was, this.#loaded[f]));
      if ((moved || Object.keys(doubted).length) && !this.#clashing.length) return this.save(path);
    }
    return answer.error ? null : answer;
  }

  /**
   * Saves the whole form as something new, and goes on editing that. The answer has its `stored`.
   * @param {string} path @param {object} body @param {(answer: Answer) => string} nameOf
   */
  async saveAsNew(path, body, nameOf) {
    const sent = copy(this.#form.read());
    const answer = await this.#send(path, body);
    if (!answer || answer.error) return null;
    this.close();
    this.#name = nameOf(answer);
    this.#saved(sent, answer);
    return answer;
  }

  /** What the person must know or decide before saving. @returns {Child} */
  notices() {
    const clashing = this.#clashing;
    const discard = () => {
      this.#take({ ...this.#loaded, ...this.#clashes }, Object.keys(this.#changes()));
      [this.problem, this.#restored] = ["", false];
    };
    return [
      this.#restored &&
        this.unsaved &&
        !clashing.length &&
        h(
          ".notice.row",
          null,
          h("p.grow", { role: "status" }, t("Changes that you had not saved are back.")),
          h("button", { onclick: discard }, t("Discard them")),
        ),
      clashing.length > 0
        ? this.#clashNotice(clashing[0])
        : this.problem && h("p.notice.bad", { role: "alert" }, this.problem),
    ];
  }

  /** @param {string} field */
  #clashNotice(field) {
    const [{ labels, words }, other] = [this.#form, this.#clashes[field]];
    const [own, theirs] = this.#versions(field, other);
    const worded = words?.[field]?.(theirs, own) ?? other;
    const label = typeof labels === "function" ? labels(field) : labels[field];
    const decide = (/** @type {boolean} */ mine) => () => {
      if (this.#form.merges?.[field]) this.#rebase(field, other, mine ? own : theirs);
      else if (mine) this.#loaded[field] = this.#untouched[field] = other;
      else this.#take({ [field]: other });
      delete this.#clashes[field];
      this.problem = "";
      // The person had asked to save, unless the clash is in changes that came back.
      return this.#path && !this.#clashing.length && this.save(this.#path);
    };
    return h(
      ".notice.bad.stack",
      { key: field },
      h(
        "p",
        { role: "alert" },
        t("Not saved. “{field}” was also changed elsewhere. Your version is still on this page.", {
          field: label,
        }),
      ),
      typeof worded === "string" &&
        worded &&
        h(
          "p.other-version",
          { tabindex: 0 },
          h("strong", null, t("The other version:")),
          " ",
          h("bdi.wraps", null, worded),
        ),
      h(
        ".row",
        null,
        h("button", { onclick: decide(true) }, t("Keep mine")),
        h("button", { onclick: decide(false) }, t("Take the other")),
      ),
    );
  }

  get #draft() {
    return ofThisAccount(`draft ${this.#name} by ${this.#tab}`);
  }

  get #clashing() {
    return Object.keys(this.#clashes);
  }

  /** @returns {Changes} */
  #changes() {
    const now = this.#name ? this.#form.read() : {};
    const touched = Object.keys(now).filter(
      (field) => field in this.#unanswered || !same(now[field], this.#untouched[field]),
    );
    return Object.fromEntries(
      touched.map((field) => [field, { was: copy(this.#loaded[field]), now: copy(now[field]) }]),
    );
  }

  /** Shows these as the server has them. @param {Fields} stored @param {string[]} fields */
  #take(stored, fields = Object.keys(stored)) {
    this.#form.write(Object.fromEntries(fields.map((field) => [field, copy(stored[field])])));
    const now = this.#form.read();
    for (const field of fields) {
      this.#loaded[field] = copy(stored[field]);
      this.#untouched[field] = copy(now[field]);
      delete this.#clashes[field];
      delete this.#unanswered[field];
    }
  }

  /** @param {string} path @param {object} body @returns {Promise<Answer | null>} */
  async #send(path, body) {
    if (this.saving) return null;
    const name = this.#name;
    [this.saving, this.problem] = [true, ""];
    redraw();
    const answer = await save(path, JSON.stringify(body));
    this.saving = false;
    redraw();
    if (name !== this.#name) return null;
    this.problem = answer.error ?? "";
    return answer;
  }

  /** What was typed while the save was on its way stays unsaved. @param {Fields} sent @param {Answer} answer */
  #saved(sent, answer) {
    const { stored } = answer;
    for (const field of Object.keys(sent)) {
      [this.#loaded[field], this.#untouched[field]] = [copy(stored[field]), sent[field]];
    }
    [this.#unanswered, this.#restored] = [{}, false];
    this.#catchUp(stored);
    this.#form.saved?.(answer);
  }

  /** Untouched fields follow what was saved elsewhere, and touched ones clash with it. @param {Fields} stored */
  #catchUp(stored) {
    const [changes, doubted] = [this.#changes(), this.#unanswered];
    [this.#clashes, this.#unanswered] = [{}, {}];
    for (const field of Object.keys({ ...this.#loaded, ...stored })) {
      const other = copy(stored[field]);
      if (same(other, this.#loaded[field])) continue;
      if (!changes[field] || same(other, changes[field].now)) this.#take(stored, [field]);
      else if (field in doubted && same(other, doubted[field])) {
        this.#loaded[field] = this.#untouched[field] = other;
      } else this.#meet(field, other);
    }
  }

  /** A touched field has also been changed elsewhere. @param {string} field @param {unknown} other */
  #meet(field, other) {
    const [mine, theirs] = this.#versions(field, other);
    if (same(mine, theirs)) this.#rebase(field, other, mine);
    else this.#clashes[field] = other;
  }

  /** The field if this page has its way, and if the other has. @param {string} field @param {Value} other */
  #versions(field, other) {
    const [merge, now] = [this.#form.merges?.[field], copy(this.#form.read()[field])];
    if (!merge || !other) return [now, other];
    const mine = { was: this.#untouched[field], now };
    const theirs = { was: this.#loaded[field] ?? mine.was, now: other };
    return [merge(mine, theirs, true), merge(mine, theirs, false)];
  }

  /** Makes `value` a change to what is stored now. @param {string} field @param {unknown} stored @param {unknown} value */
  #rebase(field, stored, value) {
    this.#take({ [field]: stored });
    this.#form.write({ [field]: copy(value) });
  }

  /** A draft that disagrees with a newer one waits for the next opening. @param {string} name @param {Draft} draft */
  #restore(name, { changes, untouched }) {
    const [present, shown] = [this.#changes(), this.#form.read()];
    const wanted = Object.entries(changes).filter(
      ([field, { now }]) => field in shown && !same(now, shown[field]),
    );
    if (wanted.some(([field]) => present[field])) return;
    for (const [field, { was, now }] of wanted) {
      const other = this.#loaded[field];
      this.#loaded[field] = was;
      this.#form.write({ [field]: now });
      if (!same(was, other)) {
        if (this.#form.merges?.[field]) this.#untouched[field] = untouched?.[field] ?? was ?? other;
        this.#meet(field, other);
      }
      this.#restored = true;
    }
    drop(name);
  }

  #keep(again = false) {
    const changes = this.#changes();
    if (JSON.stringify(changes) === this.#kept && !again) return;
    this.#kept = JSON.stringify(changes);
    const lists = Object.keys(this.#form.merges ?? {}).filter((field) => field in changes);
    const untouched = Object.fromEntries(lists.map((field) => [field, this.#untouched[field]]));
    const draft = { of: this.#name, changes, untouched };
    if (Object.keys(changes).length) keep(this.#draft, draft, DRAFT_LIFE);
    else drop(this.#draft);
  }
}
