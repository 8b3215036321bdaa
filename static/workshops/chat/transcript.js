// The messages that one seat has of its table's chat. Summaries bring the latest few, and the rest
// are asked for only while someone is reading.

/** @import {Reply} from "../../rooms/types.js" */
/** @import {ChatView, MessageView} from "../../rooms/views.js" */

export const PAGE = 30;

export class Transcript {
  /** How many to show. */
  wanted = PAGE;
  /** By place. @type {Map<number, MessageView>} */
  #known = new Map();
  #version = "";
  #count = 0;
  #asking = false;

  /** @param {ChatView} chat @returns {number} How many messages the chat has. */
  take({ table, revised, latest }) {
    const version = `${table} ${revised}`;
    if (version !== this.#version) [this.#version, this.#known] = [version, new Map()];
    for (const message of latest) this.#known.set(message.place, message);
    this.#count = latest.length && latest[latest.length - 1].place + 1;
    return this.#count;
  }

  /** From this place on, without those for which `skip` holds. One that is not here counts. @param {number} first @param {(message: MessageView) => boolean} skip */
  countFrom(first, skip) {
    const skipped = [...this.#known.values()].filter((each) => each.place >= first && skip(each));
    return Math.max(0, this.#count - first - skipped.length);
  }

  /**
   * The latest that follow each other without a gap. It asks for any more that are wanted.
   * @param {number} first The earliest place that this seat may ask for.
   * @param {(before: number) => Promise<Reply>} ask @param {() => void} arrived
   */
  read(first, ask, arrived) {
    const known = this.#known;
    let before = this.#count;
    while (this.#count - before < this.wanted && known.has(before - 1)) before--;
    const shown = [...known.values()].filter(({ place }) => place >= before);
    shown.sort((one, other) => one.place - other.place);
    if (shown.length < this.wanted && before > first && !this.#asking) {
      this.#asking = true;
      ask(before).then(({ result }) => {
        const page = /** @type {MessageView[]} */ (result ?? []);
        for (const message of page) known.set(message.place, message);
        // An empty answer means that the chat has changed, and its summary is on the way.
        setTimeout(
          () => {
            this.#asking = false;
            arrived();
          },
          page.length ? 0 : 1000,
        );
      });
    }
    return { shown, hasEarlier: before > first && shown.length === this.wanted };
  }
}
