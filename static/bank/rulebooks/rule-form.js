// Building one rule by tapping pieces.

/** @import {Piece} from "../types.js" */
/** @import {Rule, Rulebook} from "../views.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { HIGHER, piece, pieceName } from "../pieces.js";
import { openChip, ruleName, ruleText } from "../rules.js";

const MOST_PIECES = 12;

/** @typedef {Piece | "any" | "same" | "choice"} Kind */

/** The side whose pieces are on offer. @type {object | null} */
let open = null;

/** @param {object} side */
export function openSide(side) {
  open = side;
}

/** @param {object} side */
export const sizeOf = (side) => Object.values(side).reduce((sum, count) => sum + count, 0);

/** @param {Kind} kind */
function look(kind) {
  const names = {
    any: t("chip of any colour"),
    same: t("chip of the same colour"),
    choice: t("chip of your choice"),
  };
  return kind === "any" || kind === "same" || kind === "choice"
    ? { name: names[kind], picture: openChip(kind) }
    : { name: pieceName(kind), picture: piece(kind) };
}

/** @param {Rulebook} rulebook @param {Rule} rule @param {string | undefined} remark */
export function ruleForm({ colours, rules }, rule, remark) {
  const number = rules.indexOf(rule) + 1;
  const remove = () => rules.splice(number - 1, 1);
  return h(
    "section.card.stack.rule-form",
    { "aria-label": ruleName(number) },
    h(
      ".row.spread",
      null,
      h("h2", null, ruleName(number)),
      rules.length > 1 && h("button", { onclick: remove }, t("Remove this rule")),
    ),
    sideForm(t("People pay"), rule.pays, [...colours, "any", "same", ...HIGHER]),
    sideForm(t("The bank gives"), rule.gets, [...colours, "choice", ...HIGHER]),
    h("p", null, ruleText(rule, false, colours.length)),
    remark && h("p.notice", null, remark),
  );
}

/** @param {string} label @param {Partial<Record<Kind, number>>} side @param {Kind[]} kinds */
function sideForm(label, side, kinds) {
  /** @param {Kind} kind @param {number} by */
  const change = (kind, by) => () => {
    side[kind] = (side[kind] ?? 0) + by;
    if (!side[kind]) delete side[kind];
  };
  const placed = kinds.flatMap((kind) =>
    Array.from({ length: side[kind] ?? 0 }, (_, index) => {
      const { name, picture } = look(kind);
      const props = { key: kind + index, "aria-label": t("Take back: {piece}", { piece: name }) };
      return h("button.placed", { ...props, onclick: change(kind, -1) }, picture);
    }),
  );
  const offer = (/** @type {Kind} */ kind) => {
    const { name, picture } = look(kind);
    const props = { "aria-label": t("Add: {piece}", { piece: name }), "data-repeats": "" };
    return h(
      "button",
      { ...props, disabled: placed.length >= MOST_PIECES, onclick: change(kind, 1) },
      picture,
      h("small", null, name),
    );
  };
  const flip = () => {
    open = open === side ? null : side;
  };
  // The pieces on offer come first, so that adding one moves none of them.
  return h(
    ".stack.side",
    { role: "group", "aria-label": label },
    h(
      ".row.spread",
      null,
      h("h3", null, label),
      h(
        "button",
        { "aria-expanded": open === side, onclick: flip },
        open === side ? t("Done") : t("Add pieces"),
      ),
    ),
    open === side && h(".palette", null, kinds.map(offer)),
    h(".row.pieces", null, placed.length ? placed : h("span.quiet", null, t("Nothing yet."))),
    placed.length >= MOST_PIECES &&
      open === side &&
      h("p.quiet", null, t("A side can have up to {limit} pieces.", { limit: MOST_PIECES })),
  );
}
