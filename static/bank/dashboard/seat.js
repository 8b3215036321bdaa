// Survival's part of the facilitator's sheet for one seat.

/** @import {Send} from "../../rooms/types.js" */
/** @import {Dashboard} from "../types.js" */
import { menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { each, pile } from "../pieces.js";
import { hintButtons } from "./coach.js";

const chosen = { heir: 0, hinted: "" };

/** @param {Dashboard} scene @param {number} seat */
export function seatTools({ send }, seat) {
  if (!send) return null;
  /** @type {Send} */
  const sendAndMark = async (type, data) => {
    const sent = await send(type, data);
    if (sent) chosen.hinted = `${seat} ${Reflect.get(data ?? {}, "level")}`;
    return sent;
  };
  const [to, level] = chosen.hinted.split(" ");
  return hintButtons(t("Hint to this player"), sendAndMark, +to === seat ? level : undefined, seat);
}

/** What a removal does to the game, and the chance to pass the pieces on. @param {Dashboard} scene @param {number} seat */
export function beforeRemoval({ view, roster, send, hidden }, seat) {
  const row = view.hands.find((each) => each.seat === seat);
  if (!row || !send) return null;
  const holdsPieces = each(row.hand).length > 0;
  /** @type {[number, string][]} */
  const heirs = roster
    .filter((who) => who.playing && who.seat !== seat)
    .map((who) => [who.seat, `${who.seat} ${who.name}`]);
  const heir = heirs.some(([number]) => number === chosen.heir) ? chosen.heir : heirs[0]?.[0];
  /** @param {string} label @param {number | null} left */
  const outcome = (label, left) =>
    h(
      "p.notice",
      { class: left === null ? "bad" : "good" },
      label,
      " ",
      h(
        "strong",
        null,
        left === null
          ? t("Dead end.")
          : t("Still winnable. Exchanges to go: {count}.", { count: left }),
      ),
    );
  const playing = view.hands.filter((other) => !other.away && other.seat !== seat);
  const endsTheRound = !row.away && playing.every((other) => other.hand.domino);
  return [
    endsTheRound &&
      h(
        "p.notice",
        null,
        t("Everyone else is safe, so this ends the round. That cannot be undone."),
      ),
    !hidden && holdsPieces && h("p.row", null, t("They hold:"), pile(row.hand)),
    !hidden &&
      !row.away && [
        outcome(
          holdsPieces ? t("If their pieces go with them:") : t("Without them:"),
          row.left_without,
        ),
        holdsPieces && outcome(t("If their pieces are passed on:"), view.left_with_one_fewer),
      ],
    holdsPieces &&
      heir &&
      h(
        ".row.ends",
        null,
        menu(t("Pass their pieces to"), heirs, heir, (number) =>
          Object.assign(chosen, { heir: number }),
        ),
        h("button", { onclick: () => send("bank.pass_on", { seat, heir }) }, t("Pass on")),
      ),
  ];
}
