// Survival's part of the facilitator's sheet for one seat.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Dashboard} from "../types.js" */
import { askServer } from "../../survival/ask-server.js";
import { menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { outlookText } from "../dashboard/coach.js";
import { hintList } from "../dashboard/hints.js";
import { isEmpty, pile } from "../pieces.js";

const NOBODY = 0;
/** Who is to get whose pieces. @type {Map<number, number>} */
const heirs = new Map();

/** @param {Dashboard} scene @param {number} seat */
export const seatTools = (scene, seat) =>
  hintList(t("Send a hint to this player"), scene, { seat });

/** The heir that the menu shows, which is the one that Remove acts on. @param {Dashboard} scene @param {number} seat */
function heirOf({ view }, seat) {
  const [giver, heir] = [seat, heirs.get(seat)].map((n) =>
    view.hands.find((row) => row.seat === n),
  );
  return heir && !heir.away && !isEmpty(giver?.hand ?? {}) ? heir.seat : NOBODY;
}

/** @param {Dashboard} scene @param {number} seat */
export async function prepareRemoval(scene, seat) {
  const heir = heirOf(scene, seat);
  if (heir === NOBODY || !scene.send) return true;
  const done = t("{giver}’s pieces went to {name}.", {
    giver: scene.roster[seat - 1],
    name: scene.roster[heir - 1],
  });
  return (await scene.send("bank.pass_on", { seat, heir }, { done })) && heirs.delete(seat);
}

/** What a removal does to the game, and the chance to pass the pieces on. @param {Dashboard} scene @param {number} seat */
export function beforeRemoval(scene, seat) {
  const { view, roster, send, hidden } = scene;
  const row = view.hands.find((each) => each.seat === seat);
  if (!row || !send) return null;
  const [holdsPieces, heir] = [!isEmpty(row.hand), heirOf(scene, seat)];
  /** @type {[number, string][]} */
  const others = view.hands
    .filter((other) => !other.away && other.seat !== seat)
    .map((other) => [other.seat, `${other.seat} ${roster[other.seat - 1].name}`]);
  /** @param {string} label @param {"without" | "passed_on"} which */
  const outcome = (label, which) => {
    const known = outlooks(view, row)[which];
    const look = known.winnable === null ? "" : known.winnable ? "good" : "bad";
    return h("p.notice", { class: look }, label, " ", h("strong", null, outlookText(known)));
  };
  const playing = view.hands.filter((other) => !other.away && other.seat !== seat);
  const endsTheRound =
    !row.away &&
    playing.every((other) => other.hand.domino || (other.seat === heir && row.hand.domino));
  return [
    endsTheRound &&
      h(
        "p.notice",
        null,
        scene.round.table
          ? t("This ends the game at their table. That cannot be undone.")
          : t("Everyone else will be safe, so this ends the round. That cannot be undone."),
      ),
    !hidden && holdsPieces && h("p.row", null, t("They hold:"), pile(row.hand)),
    !hidden &&
      playing.length > 0 &&
      !row.away && [
        outcome(holdsPieces ? t("If their pieces go with them:") : t("Without them:"), "without"),
        holdsPieces && outcome(t("If their pieces are passed on:"), "passed_on"),
      ],
    holdsPieces &&
      playing.length > 0 &&
      h(
        ".row.ends",
        null,
        menu(
          t("Pass their pieces to"),
          [[NOBODY, t("Nobody: keep them for their return")], ...others],
          heir,
          (number) => heirs.set(seat, number),
        ),
        h("button", { disabled: !heir, onclick: () => prepareRemoval(scene, seat) }, t("Pass on")),
      ),
  ];
}

/**
 * They are asked for one seat at a time, because each trade would change them in every row.
 * @param {Dashboard["view"]} view @param {import("../types.js").HandRow} row
 * @returns {Record<"without" | "passed_on", import("../views.js").Outlook>}
 */
function outlooks({ rules, pool, hands }, { seat, hand, away }) {
  /** @type {Asked<ReturnType<typeof outlooks> & {seat: number}>} */
  const { answer } = askServer("/games/bank/leaving.json", {
    seat,
    rules: rules ? JSON.stringify(rules) : "",
    players: hands.filter((row) => !row.away).length,
    pool: JSON.stringify(pool),
    hand: JSON.stringify(away ? {} : hand),
  });
  const pending = { winnable: null, left: null, at_least: 0, pending: true };
  // In a busy room the answer is always a few trades old, but it is never another seat's.
  return answer?.seat === seat ? answer : { without: pending, passed_on: pending };
}
