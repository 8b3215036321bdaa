// The dice in the facilitator's hands: one roll, automatic rolls, or the throws of real dice.

/** @import {Send} from "../../../rooms/types.js" */
/** @import {Dashboard, FacilitatorView} from "../../types.js" */
import { menu, stat } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { preference } from "../../../survival/screen.js";
import { number, t, tn } from "../../../survival/text.js";
import { latestThrow } from "../../dice.js";
import { realDice } from "./throws.js";

const PACES = [0.5, 1, 2, 3, 5, 10];
const PODIUM = 3;

export const pace = preference("seconds between rolls", 2);

/** @param {Dashboard} scene */
export function rolling({ view, round, send, leads }) {
  return [
    h(
      ".row.race-overview",
      null,
      h(".latest-roll", { class: view.rolls > 0 && "felt" }, latestThrow(view)),
      stat(number(view.rolls), tn("roll so far", "rolls so far", view.rolls)),
      stat(`${number(view.cleared)} / ${number(view.boards)}`, t("boards have cleared")),
    ),
    send &&
      h(
        "fieldset.stack.race-controls",
        { disabled: round.phase !== "running" },
        controls(view, send, leads),
      ),
  ];
}

/** @param {FacilitatorView} view @param {Send} send @param {boolean} [leads] */
function controls(view, send, leads) {
  const [automatic, rushing] = [view.pace !== null, view.pace === 0];
  const toTheEnd = () => send("knockmdown.roll_to_the_end");
  const start = () => send("knockmdown.roll_every", { seconds: pace.value });
  const choosePace = (/** @type {number} */ seconds) => {
    pace.value = seconds;
    if (automatic) start();
  };
  const look = (/** @type {boolean} */ likely) => leads && likely && "primary large";
  // Another device may have set a pace that is not on the list.
  const seconds = view.pace ? view.pace / 1000 : pace.value;
  const paces = [...new Set([...PACES, seconds])].sort((a, b) => a - b);
  return [
    h(
      ".row.ends",
      null,
      h(
        "button",
        { class: look(!automatic), onclick: () => send("knockmdown.roll") },
        t("Roll once"),
      ),
      h(
        "button",
        { onclick: automatic ? () => send("knockmdown.stop_rolling") : start },
        automatic ? t("Stop rolling") : t("Roll automatically"),
      ),
      menu(
        t("Seconds between rolls"),
        paces.map((each) => [each, number(each, 1)]),
        seconds,
        choosePace,
      ),
      h(
        "button",
        { class: look(automatic && !rushing), disabled: rushing, onclick: toTheEnd },
        t("Roll to the end"),
      ),
    ),
    realDice(view, send),
    view.cleared >= PODIUM &&
      !rushing &&
      h(
        ".notice.good.row",
        null,
        h(
          "p.grow",
          null,
          t("Third place is decided. The last boards can take five times as long."),
        ),
        h("button", { onclick: toTheEnd }, t("Fast-forward")),
      ),
  ];
}
