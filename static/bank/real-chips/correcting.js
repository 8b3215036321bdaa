// Putting the record right when it and the room disagree.

/** @import {Send, SendOptions} from "../../rooms/types.js" */
/** @import {Game} from "../rulebook.js" */
/** @import {Piece, Pieces} from "../types.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { piece, pieceName } from "../pieces.js";
import { kindsIn } from "../rulebook.js";
import { newEntry } from "./record.js";

const MOST = 1_000_000;

/** It holds changes, so that the counts follow another banker's entries. @type {{changes: Record<string, number>, typed?: any} | null} */
let form = null;

function close() {
  form = null;
}

/** @param {Game} game @param {Pieces} pool @param {number} people @param {Send} send @param {SendOptions} [options] */
export function correcting(game, pool, people, send, options) {
  const open = () => {
    form = { changes: {} };
  };
  return [
    h("button", { onclick: open }, t("Correct the counts")),
    form && countsSheet(form, kindsIn(game), { ...pool, people }, send, options),
  ];
}

/** @param {NonNullable<typeof form>} opened @param {Piece[]} kinds @param {Record<string, number>} now @param {Send} send @param {SendOptions} [options] */
function countsSheet(opened, kinds, now, send, options) {
  const { changes } = opened;
  const reader = wholeNumber(0, MOST, t("Type each count as a whole number."));
  /** @param {string} name @param {string} label @param {import("../../survival/dom.js").Child} picture */
  const row = (name, label, picture) => {
    const count = () => (now[name] ?? 0) + (changes[name] ?? 0);
    const set = (/** @type {number} */ value) => {
      changes[name] = Math.max(0, value) - (now[name] ?? 0);
    };
    const target = Object.defineProperty({}, name, { get: count, set });
    /** @param {number} step @param {string} sign @param {string} words */
    const stepper = (step, sign, words) =>
      h(
        "button",
        { "data-repeats": "", "aria-label": words, onclick: () => set(count() + step) },
        sign,
      );
    return h(
      ".count-row",
      { class: changes[name] && "changed" },
      picture,
      typedField(label, opened, target, name, reader, { inputmode: "numeric" }),
      stepper(-1, "−", t("One fewer: {piece}", { piece: label })),
      stepper(1, "+", t("One more: {piece}", { piece: label })),
    );
  };
  const side = (/** @type {number} */ sign) =>
    Object.fromEntries(
      kinds.filter((name) => sign * changes[name] > 0).map((name) => [name, sign * changes[name]]),
    );
  const save = () => {
    close();
    const data = { entry: newEntry(), more: side(1), fewer: side(-1), people: changes.people ?? 0 };
    return send("bank.correct", data, options);
  };
  const ready = Object.values(changes).some(Boolean) && !problemWith(opened);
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
