// One practice move while waiting in the lobby. It happens on the phone alone, and the server
// hears only that it was done.

/** @import {Connection} from "../transport/connection.js" */
/** @import {Seat} from "../types.js" */
import { games } from "../../engine/game/phone.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";

/** @param {Connection} connection @param {Seat} seat @param {string} game @param {unknown} variant */
export function warmUp(connection, { who, practised }, game, variant) {
  const done = () => {
    if (!practised?.includes(game)) connection.send("seat.practise", { game }, { lasting: true });
  };
  const body = games[game].warmUp({ me: who, variant, done });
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
