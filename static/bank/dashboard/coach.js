// The solver at the facilitator's elbow: how the group stands, what to say, and ways out of a dead end.

/** @import {Dashboard, HandRow} from "../types.js" */
import { helpLink } from "../../help/link.js";
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { duration, t, tn } from "../../survival/text.js";
import { isEmpty, pile, tally } from "../pieces.js";
import { kindsIn } from "../rulebooks/rulebook.js";
import { tradeLine, tradeTable } from "../trades.js";
import { pace, stallNotice } from "./pace.js";

const MOST_NAMED = 6;

/** The dead end that the facilitator has chosen to let the group find. */
let leftToFind = "";

/** @param {Dashboard} scene */
export function verdict(scene) {
  if (scene.hidden)
    return [h("p.quiet", null, t("Hands and answers are hidden.")), stallNotice(scene)];
  const { left, winnable } = scene.view.outlook;
  if (winnable === false) return deadEnd(scene);
  const { words, look } = left === null ? { words: "", look: "warn" } : pace(scene, left);
  return [
    stallNotice(scene),
    h(
      "p.notice.verdict",
      { class: look },
      h("strong", null, outlookText(scene.view.outlook)),
      " ",
      words,
      winnable === null &&
        !scene.view.outlook.pending && [" ", helpLink("rulebooks#what-is-proven", t("Read more"))],
    ),
  ];
}

/** @param {Dashboard["view"]} view */
export const holdings = (view) =>
  h(".stat", null, tally(view.pool, kindsIn(view)), h("span", null, t("held by the whole group")));

/** It says no more than the solver has proven. @param {import("../views.js").Outlook} known */
export function outlookText({ winnable, left: count, at_least: least, pending }) {
  if (pending) return t("Working it out…");
  if (winnable === null)
    return t("The solver ran out of time, and cannot say whether everyone can survive.");
  if (!winnable) return t("Dead end: not everyone can survive.");
  if (count === null)
    return t("They can still win, but the solver ran out of time before it found a way.");
  if (!count) return t("There are enough dominoes for everyone.");
  return count === least
    ? tn(
        "They can still win, with {count} more bank trade.",
        "They can still win, with {count} more bank trades.",
        count,
      )
    : tn(
        "They can still win, with {count} more bank trade. There may be a shorter way, but none under {least}.",
        "They can still win, with {count} more bank trades. There may be a shorter way, but none under {least}.",
        count,
        { least },
      );
}

/** @param {Dashboard} scene */
function deadEnd({ view, round, roster, send, openSeat }) {
  const { fatal, rewind, rescue, rescue_for: name, hint, hands } = view;
  const frozen = hands.filter((row) => row.away && !isEmpty(row.hand));
  const which = `${round.number} ${fatal?.seq}`;
  const setAside = (/** @type {string} */ value) => () => {
    leftToFind = value;
  };
  const cause = fatal
    ? t("This bank trade at {time} caused it:", { time: duration(fatal.elapsed) })
    : view.rules
      ? t("These pieces cannot save this many players.")
      : t("No bank trade caused it: these pieces cannot save this many players.");
  const choices = send && [
    h("button", { onclick: setAside(which) }, t("Let them find out")),
    h(
      "button",
      {
        "aria-pressed": hint?.level === "dead_end",
        onclick: () => send("bank.hint", { level: "dead_end" }),
      },
      t("Tell them"),
    ),
    rewind &&
      h(
        "button",
        { onclick: () => send("bank.rewind") },
        rewind.still_lost ? t("Rewind all the same") : t("Rewind to before it"),
      ),
    rescue &&
      h(
        "button",
        { onclick: () => send("bank.rescue", { seat: name?.seat }) },
        h(
          "span.wraps",
          null,
          name ? t("Give these to {name}:", { name }) : t("I have handed out these:"),
        ),
        pile(rescue),
      ),
  ];
  return h(
    ".notice.bad.stack",
    null,
    h(
      "p",
      { role: "alert" },
      h("strong", null, t("Dead end: not everyone can survive.")),
      " ",
      send && [helpLink("troubles#a-dead-end"), h("br")],
      cause,
    ),
    fatal && tradeLine(fatal.trade),
    fatal &&
      view.real_chips &&
      h("p", null, t("Check with the banker first. If the entry is wrong, undo it.")),
    frozen.map(({ seat, hand }) =>
      h(
        "p.row",
        null,
        t("{name} was removed with these, which you can still pass on:", {
          name: roster[seat - 1],
        }),
        pile(hand),
        openSeat && h("button", { onclick: () => openSeat(seat) }, t("Pass on")),
      ),
    ),
    choices && rewind && aboutRewinding(rewind),
    choices &&
      h(
        ".row",
        null,
        leftToFind === which
          ? h("button", { onclick: setAside("") }, t("Step in after all"))
          : choices,
      ),
    choices &&
      rescue &&
      !view.rescue_proven &&
      leftToFind !== which &&
      h(
        "p",
        null,
        t("These chips are enough. The solver could not prove that they are the fewest."),
      ),
  );
}

/** @param {import("../views.js").RewindView} rewind */
function aboutRewinding({ leavers: names, heir: name, still_lost }) {
  if (still_lost)
    return h(
      "p",
      null,
      h("strong", null, t("People have come or gone since, so a rewind will not be enough.")),
    );
  return (
    names.length > 0 &&
    h(
      "p",
      null,
      t(
        "A rewind will also pass the pieces of {names} on to {name}, because the group needs them.",
        { names, name },
      ),
    )
  );
}

/** @param {Dashboard} scene */
export function coach(scene) {
  const { view, roster } = scene;
  const playing = view.hands.filter((row) => !row.away);
  /** @param {HandRow[]} rows */
  const named = (rows) => {
    const rest = rows.length - MOST_NAMED;
    const first = rows.slice(0, MOST_NAMED).map(({ seat }) => roster[seat - 1]);
    return {
      names: [...first, ...(rest > 0 ? [tn("{count} other", "{count} others", rest)] : [])],
    };
  };
  const hoarders = playing.filter((row) => (row.hand.domino ?? 0) > 1);
  const idle = playing.filter((row) => !row.traded);
  const spare = (view.pool.domino ?? 0) - view.safe;
  return card(
    view.left === view.outlook.at_least || !view.rules
      ? t("Best next move")
      : t("A possible next move"),
    view.best ? tradeTable(view.best) : h("p.quiet", null, t("There is no move to suggest now.")),
    hoarders.length > 0 &&
      h(
        "p",
        null,
        tn(
          "{count} spare domino is held by {names}.",
          "{count} spare dominoes are held by {names}.",
          spare,
          named(hoarders),
        ),
      ),
    idle.length > 0 &&
      h(
        "p",
        null,
        tn(
          "{count} person has not traded yet: {names}.",
          "{count} people have not traded yet: {names}.",
          idle.length,
          named(idle),
        ),
      ),
  );
}
