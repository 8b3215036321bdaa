// Whether the screen is up to date, and what became of the latest things asked of it.

/** @import {Connection} from "./connection.js" */
import { h } from "../survival/dom.js";
import { redraw } from "../survival/screen.js";
import { say, t } from "../survival/text.js";

// Most commands are answered sooner, and a notice that flashed by would only distract.
const SLOW = 1000;
const DONE_SHOWN = 6000;
let timer = 0;

/** @param {Connection} connection */
export function status(connection) {
  const { online, outbox, room, bye } = connection;
  const shown = Boolean(room && !bye);
  document.body.classList.toggle("out-of-date", shown && !online);
  if (!shown) return null;
  const age = (/** @type {number} */ since) => Date.now() - since;
  const waiting = outbox.commands.filter(({ written }) => !online || age(written) >= SLOW);
  const done = outbox.done && age(outbox.done.at) < DONE_SHOWN && outbox.done.text;
  clearTimeout(timer);
  if (done || waiting.length < outbox.commands.length) timer = setTimeout(redraw, SLOW / 4);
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
        h("p.notice", null, h("strong", null, state), " ", about),
      ),
      done && h("p.notice.good", null, done),
      outbox.refused.length > 0 && refusals(connection),
    ),
  ];
}

/** @param {Connection} connection */
const refusals = ({ outbox }) =>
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
          about && h("strong", null, t("Not done: {about}", { about })),
          " ",
          h("span", { role: "alert" }, say(reason)),
        ),
      ),
    ),
    h("button", { onclick: () => outbox.dismiss() }, t("OK")),
  );
