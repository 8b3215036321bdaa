// A tiny board to place and roll. Its numbers are equally likely, so it says nothing about the dice.

/** @import {Practice} from "../../../engine/game/phone.js" */
/** @import {Dice} from "../../types.js" */
import { perSeat } from "../../../rooms/seats/per-seat.js";
import { h } from "../../../survival/dom.js";
import { t, tn } from "../../../survival/text.js";
import { leftOf } from "../../board.js";
import { latestThrow } from "../../dice.js";
import { piles, toPlaceText, unplaced } from "./board-editor.js";
import { effectText, ownBoard } from "./own-board.js";

const TOKENS = 3;
const labels = ["1", "2", "3"];
const dice = /** @type {Dice} */ ({ kind: "spinner", labels, chances: labels.map(() => 1 / 3) });

const fresh = () => ({ board: labels.map(() => 0), recent: /** @type {number[]} */ ([]) });
const attempts = perSeat(fresh);

/** @param {Pick<Practice<unknown>, "me" | "done">} practice */
export function warmUp({ me, done }) {
  const attempt = attempts(me.seat);
  const { board, recent } = attempt;
  const hits = () => labels.map((_, bin) => recent.filter((each) => each === bin).length);
  const cleared = () => !leftOf(board, hits()).some(Boolean);
  const spin = () => {
    recent.push(Math.floor(Math.random() * labels.length));
    if (cleared()) done();
  };
  if (!recent.length) {
    const left = unplaced(TOKENS, board);
    const keep = (/** @type {number[]} */ placed) => Object.assign(attempt, { board: placed });
    return [
      h("p", null, t("Tap + to put three tokens on these numbers. Then spin until all are gone.")),
      piles({ dice: { ...dice, chances: null }, tokens: TOKENS, board, keep }),
      h(
        "button.primary",
        { disabled: left > 0, onclick: spin },
        left ? toPlaceText(left) : t("Spin"),
      ),
    ];
  }
  const view = { dice, recent, hits: hits(), rolls: recent.length, faces: [] };
  const news = cleared()
    ? tn(
        "You cleared your board in {count} spin. In the game, the first to do that wins.",
        "You cleared your board in {count} spins. In the game, the first to do that wins.",
        view.rolls,
      )
    : effectText(view, board);
  return [
    h(".felt.tiny-race", null, latestThrow(view), ownBoard(view, board)),
    h("p", { role: "status", class: cleared() && "notice good" }, news),
    // In a list, so that "Practise again" is a new button, and is not under a quick thumb.
    [
      cleared()
        ? h(
            "button.guarded",
            { key: "again", onclick: () => Object.assign(attempt, fresh()) },
            t("Practise again"),
          )
        : h("button.primary", { key: "spin", "data-repeats": "", onclick: spin }, t("Spin")),
    ],
  ];
}
