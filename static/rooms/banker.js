// The screen of whoever keeps the record of a round with real chips. The game draws it.

import { games } from "../engine/game/banker.js";
import { newId } from "../survival/browser-storage.js";
import { h } from "../survival/dom.js";
import { preference } from "../survival/screen.js";
import { t, tn } from "../survival/text.js";
import { loadGames } from "./games.js";
import { clock, connection, countIn, sceneOf, showLive } from "./live.js";

connection.start();
await loadGames("banker", games);

// So that the dashboard can tell a second banker from the same one after a reload.
const screen = preference("banker’s screen", "");
screen.value ||= newId();

showLive([connection], ({ round }) => {
  const { send, outbox } = connection;
  const done = (!round || round.phase === "ended") && !outbox.commands.length;
  connection.keepSaying({ screen: screen.value, done });
  const running = round && countIn(round) ? t("Get ready!") : "";
  const phase = round && { running, paused: t("Paused"), ended: t("Time is up.") }[round.phase];
  return [
    // It has no place for notices, which would move the buttons while the banker is tapping them.
    h(
      "header.phone-top",
      null,
      h(
        ".phone-bar",
        null,
        h("h1", null, t("The bank")),
        round && h(".row", null, h("strong", null, phase), round.phase !== "ended" && clock(round)),
      ),
    ),
    h(
      "main.phone.whole.stack",
      { tabindex: -1 },
      round
        ? h(
            ".game",
            { key: round.number },
            games[round.game].play({ ...sceneOf(round), send, outbox }),
          )
        : h(
            "section.felt.stack.centred",
            null,
            h("h2.headline", null, t("You are the banker")),
            h(
              "p",
              null,
              t(
                "When the round starts, people come to you to trade. Record each trade here as you make it.",
              ),
            ),
            h("p", null, t("Keep this page open for whatever comes next.")),
            outbox.rejected.length > 0 && tooLate(outbox),
          ),
    ),
  ];
});

/** While a round is on this screen, its game shows these. @param {import("./transport/outbox.js").Outbox} outbox */
function tooLate(outbox) {
  const onclick = () => {
    for (const rejected of outbox.rejected) outbox.forget(rejected);
  };
  const words = tn(
    "One entry from the last round is not in its record, and another round has started.",
    "{count} entries from the last round are not in its record, and another round has started.",
    outbox.rejected.length,
  );
  return h(
    ".notice.bad.stack",
    null,
    h("p", { role: "alert" }, words),
    h("button", { onclick }, t("OK")),
  );
}
