// While tokens are placed: who is not ready, and going on with or without them.

/** @import {Dashboard} from "../../types.js" */
import { stat } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { number, person, t, tn } from "../../../survival/text.js";
import { described } from "../../dice.js";
import { tokensText } from "../../solver/planner.js";

const MOST_NAMED = 100;
const MOST_LEFT_OUT = 6;

/** @param {Dashboard} scene */
export function placing({ view, round, roster, send, openSeat, leads }) {
  const { unplaced, boards, tokens } = view;
  const everyone = boards >= round.players;
  const name = (/** @type {number} */ seat) => {
    const row = roster[seat - 1];
    const inside = [person(row), send && !row.connected && h("span.tag.warn", null, t("offline"))];
    return h(
      "li",
      { key: seat },
      openSeat ? h("button", { onclick: () => openSeat(seat) }, inside) : inside,
    );
  };
  return [
    h(
      ".row.race-overview",
      null,
      stat(`${number(boards)} / ${number(round.players)}`, t("boards are locked in")),
      h("p.grow", null, described(view.dice), " ", tokensText(tokens)),
      send &&
        h(
          "button",
          {
            class: everyone && leads && "primary large",
            disabled: !boards,
            onclick: () => send("knockmdown.close_placing"),
          },
          !everyone && boards ? t("Go on without them") : t("Close placing"),
        ),
    ),
    unplaced.length > 0 && [
      h(
        "h2",
        null,
        tn("{count} person is not ready", "{count} people are not ready", unplaced.length),
      ),
      h("ul.plain.row.unready", null, unplaced.slice(0, MOST_NAMED).map(name)),
    ],
  ];
}

/** Once placing has closed: who has no board, and the way back while there is one. @param {Dashboard} scene */
export function leftOut({ view, round, roster, send }) {
  const missing = round.players - view.boards;
  if (!send || (view.rolls && !missing)) return null;
  const names = view.unplaced.slice(0, MOST_LEFT_OUT).map((seat) => roster[seat - 1]);
  const count = view.unplaced.length - names.length;
  const more = count ? [tn("{count} other", "{count} others", count)] : [];
  return h(
    ".row",
    { class: missing > 0 && "notice" },
    h(
      "p.grow",
      null,
      names.length
        ? tn(
            "{count} person has no board: {names}.",
            "{count} people have no board: {names}.",
            view.unplaced.length,
            { names: [...names, ...more] },
          )
        : [
            t("Placing has closed."),
            missing > 0 && [
              " ",
              tn("{count} person has no board.", "{count} people have no board.", missing),
            ],
          ],
    ),
    h(
      "button",
      { disabled: view.rolls > 0, onclick: () => send("knockmdown.reopen_placing") },
      view.rolls ? t("Too late to reopen placing") : t("Reopen placing"),
    ),
  );
}
