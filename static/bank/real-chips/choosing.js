// Which chips changed hands, where a rule leaves a choice, in as few taps as possible.

/** @import {Game} from "../rulebooks/rulebook.js" */
/** @import {Piece, Pieces} from "../types.js" */
/** @import {Rule} from "../views.js" */
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { COLOURS, piece, pieceName, pile, plus } from "../pieces.js";
import { canPay, named, rulebookOf } from "../rulebooks/rulebook.js";

// With more ways than this, the banker is asked for each colour's count in turn.
const MOST_SHOWN_AT_ONCE = 8;

/**
 * One side of an exchange. Its `ways` narrow down until one is left, which `fixed` is added to.
 * @typedef {{ways: Pieces[], fixed: Pieces, kinds: Piece[], byCount: boolean, open: boolean}} Side
 */

/** @param {Rule} rule @param {Game} game @returns {{pays: Side, gets: Side}} */
export function sidesOf({ pays, gets }, game) {
  const { colours } = rulebookOf(game);
  /** @type {Piece[]} */
  const chips = game.jokers ? [...colours, "joker"] : colours;
  const price = named(pays);
  const higher = Object.fromEntries(
    Object.entries(price).filter(([name]) => !COLOURS.some((colour) => colour === name)),
  );
  const count = colours.reduce(
    (sum, c) => sum + (price[c] ?? 0),
    (pays.any ?? 0) + (pays.same ?? 0),
  );
  const payments = splits(count, chips).filter((paid) => canPay({ ...paid, ...higher }, pays));
  /** @type {Piece[]} */
  const paidOut = game.jokers ? ["joker"] : colours;
  const sides = {
    pays: side(payments, higher, chips),
    gets: side(splits(gets.choice ?? 0, paidOut), named(gets), paidOut),
  };
  // Nothing is recorded on one tap, which could be a slip of the thumb.
  if (!sides.pays.open) sides.gets.open = true;
  return sides;
}

/** @param {Pieces[]} ways @param {Pieces} fixed @param {Piece[]} kinds @returns {Side} */
const side = (ways, fixed, kinds) => ({
  ways,
  fixed,
  kinds,
  byCount: ways.length > MOST_SHOWN_AT_ONCE,
  open: ways.length > 1,
});

/** Every way to have so many pieces of these kinds. @param {number} count @param {Piece[]} kinds @returns {Pieces[]} */
function splits(count, [kind, ...others]) {
  if (!others.length) return [{ [kind]: count }];
  return Array.from({ length: count + 1 }, (_, left) =>
    splits(left, others).map((rest) => ({ [kind]: count - left, ...rest })),
  ).flat();
}

/** @param {Pieces} way */
const chipsIn = (way) => Object.values(way).reduce((sum, count) => sum + count, 0);

/** @param {Side} side */
export const piecesOf = ({ ways, fixed }) => plus(fixed, ways[0]);

/** @param {Side} side @param {boolean} paying @param {() => void} answered */
export function question(side, paying, answered) {
  const keep = (/** @type {Pieces[]} */ ways) => () => {
    Object.assign(side, { ways, open: ways.length > 1 });
    answered();
  };
  /** @param {import("../../survival/dom.js").Child} words @param {import("../../survival/dom.js").Child} options */
  const asking = (words, options) => [
    h("h2", { "aria-live": "polite" }, words),
    h(".options", null, options),
  ];
  if (side.ways.length === 1)
    return asking(
      t("Did you make this trade?"),
      h("button.primary", { onclick: keep(side.ways) }, t("Yes, record it")),
    );
  if (!side.byCount)
    return asking(
      paying
        ? t("Which chips did they pay?")
        : tn(
            "Which chip did they choose?",
            "Which {count} chips did they choose?",
            chipsIn(side.ways[0]),
          ),
      side.ways.map((way) => h("button", { onclick: keep([way]) }, pile(way))),
    );
  const kind = /** @type {Piece} */ (
    side.kinds.find((name) => side.ways.some((way) => way[name] !== side.ways[0][name]))
  );
  const counts = [...new Set(side.ways.map((way) => way[kind] ?? 0))].sort((a, b) => a - b);
  const words = paying
    ? t("How many of these did they pay?")
    : t("How many of these did they choose?");
  return asking(
    [piece(kind), " ", words],
    counts.map((count) =>
      h(
        "button.count",
        {
          key: count,
          "aria-label": `${count} × ${pieceName(kind)}`,
          onclick: keep(side.ways.filter((way) => way[kind] === count)),
        },
        piece(kind),
        count,
      ),
    ),
  );
}
