// One piece of an exchange and whose it is, with the list of people to choose from.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Piece} from "../types.js" */
/** @import {Slot} from "./stakes.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { anyChip, piece, pieceName, pile } from "../pieces.js";
import { party } from "../trades.js";
import { partnerList } from "./partners.js";

/**
 * @typedef {object} Asking Only one slot at a time lists people.
 * @property {Slot} [changing] The one that the player has tapped.
 * @property {Slot} [next] The first that has nobody.
 */

/** What appears low in a small sheet is brought into view. */
export const revealed = {
  created: (/** @type {HTMLElement} */ part) =>
    requestAnimationFrame(() => part.scrollIntoView({ block: "nearest" })),
};

/**
 * @param {Phone} phone @param {Asking} asking @param {Slot} slot
 * @param {Who | null | undefined} shown Whose it is, perhaps by default.
 * @param {string} question For while it is nobody's.
 * @param {(Who | null)[]} first Those to list before anyone else.
 */
export function slotRow(phone, asking, slot, shown, question, first) {
  const listing = slot === (asking.changing ?? asking.next);
  const choose = (/** @type {Who | null} */ who) => {
    slot.who = who;
    asking.changing = undefined;
  };
  const flip = () => {
    slot.piece = slot.piece === "joker" ? slot.colour : "joker";
  };
  const { piece: name, count = 1 } = slot;
  return [
    h(
      ".slot",
      null,
      h(
        "button.chosen",
        { "aria-expanded": listing, onclick: () => Object.assign(asking, { changing: slot }) },
        name ? (count > 1 ? pile({ [name]: count }) : piece(name)) : anyChip(),
        " ",
        shown === undefined
          ? question
          : [party(shown, phone.me.seat), h("span.quiet", null, t("Change"))],
      ),
      phone.view.jokers &&
        (slot.colour || slot.open) &&
        h("button", { "aria-pressed": name === "joker", onclick: flip }, t("Joker")),
    ),
    listing && h("div", revealed, partnerList(phone, first, choose)),
  ];
}

/** @param {string} label @param {Piece[]} colours @param {Piece | undefined} chosen @param {(colour: Piece) => unknown} choose */
export const colourChoice = (label, colours, chosen, choose) =>
  h(
    ".choice.colours",
    { role: "group", "aria-label": label },
    colours.map((colour) =>
      h(
        "button",
        {
          "aria-label": pieceName(colour),
          "aria-pressed": chosen === colour,
          onclick: () => choose(colour),
        },
        piece(colour),
      ),
    ),
  );
