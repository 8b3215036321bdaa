// Putting the record right when it and the room disagree.

/** @import {Round, Send, SendOptions} from "../../rooms/types.js" */
/** @import {Form} from "../../survival/typed.js" */
/** @import {Game} from "../rulebooks/rulebook.js" */
/** @import {Piece, Pieces} from "../types.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { unsent } from "../../survival/unsent.js";
import { piece, pieceName, plus } from "../pieces.js";
import { kindsIn } from "../rulebooks/rulebook.js";
import { newEntry } from "./record.js";

const MOST = 1_000_000;

/**
 * A count that was typed or stepped stays as it is. The others follow the record as bankers add to it.
 * @type {{round: number, counts: Record<string, number>} & Form}
 */
const form = unsent("recount", { round: 0, counts: {} });

/** @param {number} round */
const openFor = (round) => Object.assign(form, { round, counts: {}, typed: undefined });
const close = () => openFor(0);

/** @param {Round} round */
export function correctButton({ number }) {
  return h("button", { onclick: () => openFor(number) }, t("Correct the counts"));
}

/** @param {Round} round @param {Game} game @param {Record<string, number>} now The pool, and `people`. @param {Send} send @param {SendOptions} options */
export const correctionSheet = (round, game, now, send, options) =>
  form.round === round.number && countsSheet(form, kindsIn(game), now, send, options);

/** @param {typeof form} opened @param {Piece[]} kinds @param {Record<string, number>} now @param {Send} send @param {SendOptions} [options] */
function countsSheet(opened, kinds, now, send, options) {
  const { counts } = opened;
  const shown = (/** @type {string} */ name) => counts[name] ?? now[name] ?? 0;
  const change = (/** @type {string} */ name) => shown(name) - (now[name] ?? 0);
  const reader = wholeNumber(0, MOST, t("Type each count as a whole number."));
  /** @param {string} name @param {string} label @param {import("../../survival/dom.js").Child} picture */
  const row = (name, label, picture) => {
    const set = (/** @type {number} */ value) => {
      counts[name] = value;
    };
    const add = (/** @type {number} */ by) => set(Math.max(0, shown(name) + by));
    const target = Object.defineProperty({}, name, { get: () => shown(name), set });
    /** @param {number} by @param {string} sign @param {string} words */
    const stepper = (by, sign, words) =>
      h("button", { "data-repeats": "", "aria-label": words, onclick: () => add(by) }, sign);
    return h(
      ".count-row",
      { class: change(name) && "changed" },
      picture,
      typedField(label, opened, target, name, reader, { inputmode: "numeric" }),
      stepper(-1, "−", t("One fewer: {piece}", { piece: label })),
      stepper(1, "+", t("One more: {piece}", { piece: label })),
    );
  };
  const save = () => {
    close();
    const { people, ...pieces } = counts;
    const data = { more: {}, fewer: {}, counts: pieces, people: change("people") };
    return send("bank.correct", { entry: newEntry(), ...data }, options);
  };
  const ready = [...kinds, "people"].some(change) && !problemWith(opened);
  return sheet(
    t("Correct the counts"),
    close,
    [
      h(
        "p",
        null,
        t("Enter what all the players hold between them. Leave out the bank’s own pieces."),
      ),
      kinds.map((name) => row(name, pieceName(name), piece(name, { "aria-hidden": true }))),
      row("people", t("people playing"), h("span.piece")),
      problemNotice(opened),
    ],
    h("button.primary", { disabled: !ready, onclick: save }, t("Save the correction")),
  );
}

/** What a correction would do to this pool. @param {{more: Pieces, fewer: Pieces, counts: Pieces}} data @param {Pieces} pool */
export function changesOf({ more, fewer, counts }, pool) {
  const side = (/** @type {number} */ sign) =>
    Object.fromEntries(
      Object.entries(counts)
        .map(([name, count]) => [name, sign * (count - (Reflect.get(pool, name) ?? 0))])
        .filter(([, count]) => +count > 0),
    );
  return { gets: plus(more, side(1)), pays: plus(fewer, side(-1)) };
}
