// Whether the screen is up to date, and what became of the latest things asked of it.

/** @import {Connection} from "./connection.js" */
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { person, say, t } from "../../survival/text.js";

// Most commands are answered sooner, and a notice that flashed by would only distract.
const SLOW = 1000;
const DONE_SHOWN = 6000;
let timer = 0;

/** @param {Connection} connection @param {boolean} [shared] Two people play on this device. */
export function status(connection, shared) {
  const { online, outbox, room, bye } = connection;
  const whose = shared && connection.seat && [person(connection.seat.who), " "];
  const shown = Boolean(room && !bye);
  document.body.classList.toggle("out-of-date", shown && !online);
  if (!shown) return null;
  const age = (/** @type {number} */ since) => Date.now() - since;
  const commands = outbox.commands.filter(({ lasting }) => !lasting); // Their screen lists those.
  const waiting = commands.filter(({ written }) => !online || age(written) >= SLOW);
  const done = outbox.done && age(outbox.done.at) < DONE_SHOWN && outbox.done.text;
  if (done || waiting.length < commands.length) {
    clearTimeout(timer);
    timer = setTimeout(redraw, SLOW / 4);
  }
  const trouble = online
    ? outbox.delayed && say(outbox.delayed.phrase)
    : t("Reconnecting… What you see may be out of date.");
  const state = online ? t("Sending…") : t("Waiting for the connection.");
  return [
    h(".trouble", { role: "status" }, trouble && h("p", null, trouble)),
    h(
      ".outcomes",
      { role: "status" },
      [...new Set(waiting.map(({ about }) => about))].map((about) =>
        h("p.notice", null, whose, h("strong", null, state), " ", about),
      ),
      done && h("p.notice.good", null, whose, done),
      outbox.refused.length > 0 && refusals(connection, whose),
    ),
  ];
}

/** @param {Connection} connection @param {import("../../survival/dom.js").Child} whose */
const refusals = ({ outbox }, whose) =>
  h(
    ".notice.bad.row.refusal",
    null,
    h(
      ".grow",
      null,
      outbox.refused.map(({ about, reason }) =>
        h(
          "p",
          null,
          whose,
          about && h("strong", null, t("Not done: {about}", { about })),
          " ",
          h("span", { role: "alert" }, say(reason)),
        ),
      ),
    ),
    h("button", { onclick: () => outbox.dismiss() }, t("OK")),
  );
