// One practice move while waiting in the lobby. It happens on the phone alone, and the server
// hears only that it was done.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Who} from "../../survival/text.js" */
/** @import {Connection} from "../transport/connection.js" */
/** @import {Seat} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";

/**
 * What `GAME/phone.js` may export as `warmUp`. It returns nothing if these rules allow no practice.
 * @typedef {{me: Who, variant: any, done: () => void}} Practice
 * @typedef {(practice: Practice) => Child} WarmUp
 */

/** @param {Connection} connection @param {Seat} seat @param {string} game @param {unknown} variant @param {WarmUp} [draw] */
export function warmUp(connection, { who, practised }, game, variant, draw) {
  const done = () => {
    if (!practised?.includes(game)) connection.send("seat.practise", { game }, { lasting: true });
  };
  const body = draw?.({ me: who, variant, done });
  return (
    body &&
    h(
      "section.card.stack.warm-up",
      { key: `warm-up ${game}` },
      h(
        ".row.spread",
        null,
        h("h2", null, t("Try it while you wait")),
        h("span.tag", null, t("This does not count")),
      ),
      body,
    )
  );
}
