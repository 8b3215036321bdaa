// Knock 'm Down on a phone: placing, the race, and this player against the best board.

/** @import {Phone} from "./types.js" */
import { phoneGame } from "../engine/game/phone.js";
import { perSeat } from "../rooms/seats/per-seat.js";
import { announce, buzz, onChange } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { leftOf } from "./board.js";
import { latestThrow } from "./dice.js";
import { effectText, leftText, ownBoard } from "./play/phone/own-board.js";
import { missedPlacing, placing } from "./play/phone/placing.js";
import { lookBack, result } from "./play/phone/reveal.js";
import { warmUp } from "./play/phone/warm-up.js";
import { clearedText } from "./race-words.js";
import { rules, title } from "./rules.js";

const [placingChanged, rollChanged, finishChanged] = [
  perSeat(onChange),
  perSeat(onChange),
  perSeat(onChange),
];

/** @param {Phone} phone */
function play(phone) {
  const { view, own, me } = phone;
  const news = latestNews(phone);
  placingChanged(me.seat)(view.placing, () =>
    announce(view.placing ? t("You can place your tokens again.") : t("All boards are now fixed.")),
  );
  // When rolling to the end, a screen reader could never keep up.
  rollChanged(me.seat)(view.rolls, () => view.rolls && view.pace !== 0 && announce(news.join(" ")));
  finishChanged(me.seat)(own.finish?.roll, () => {
    if (!own.finish) return;
    announce(t("Your board cleared on roll {roll}.", own.finish));
    buzz();
  });
  if (view.placing) return placing(phone);
  return [
    h(
      "section.felt.stack.centred.own-race",
      { key: "race" },
      h(
        ".row.spread",
        null,
        h("h2", null, view.rolls ? t("Roll {number}", { number: view.rolls }) : t("The race")),
        h("span", null, clearedText(view)),
      ),
      latestThrow(view),
      own.board && ownBoard(view, own.board),
      h("p.race-news", null, h("strong", null, news.at(-1)), news.length > 2 && news[1]),
    ),
    missedPlacing(phone),
    own.finish &&
      h(
        "p.notice.good",
        null,
        phone.round.held
          ? t("Your board is empty. Watch the rest of the race!")
          : t("When the race ends, you will see how good your board was."),
      ),
  ];
}

/** The roll, what it did to this board, and where that leaves the player. @param {Phone} phone */
function latestNews({ view, round, own: { board, finish } }) {
  const at = view.recent.at(-1) ?? -1;
  const bin = view.dice.labels[at];
  const rolled = t("Rolled: {bin}", { bin });
  if (!board) return [rolled, t("You have no board in this round. Watch the race!")];
  if (finish && round.table)
    return [rolled, t("Cleared on roll {roll}, in place {place} at your table!", finish)];
  if (finish) return [rolled, t("Cleared on roll {roll}, in place {place}!", finish)];
  const count = leftOf(board, view.hits).reduce((sum, pile) => sum + pile);
  return [rolled, effectText(view, board), leftText(count)];
}

export const game = phoneGame({ title, rules, play, result, lookBack, warmUp });
