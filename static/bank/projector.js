// Survival on the wall: who is safe, the rules and the queue. It gives no answers away.

/** @import {Scene} from "../rooms/types.js" */
/** @import {ProjectorView} from "./types.js" */
import { projectorGame } from "../engine/game/projector.js";
import { isFresh } from "../rooms/notes/fresh.js";
import { chime, onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, person, t, tn } from "../survival/text.js";
import { sacrificeMoment } from "./phones/sacrifice.js";
import { tally } from "./pieces.js";
import { briefing } from "./projector/briefing.js";
import { ending, result } from "./projector/ending.js";
import { kindsIn } from "./rulebooks/rulebook.js";
import { ruleList, rules, title } from "./rules.js";
import { survivors } from "./survivors.js";
import { hintBody, kindOf } from "./trades.js";

const SHOWN_IN_QUEUE = 4;
const RULES_IN_A_COLUMN = 4;
const safeChanged = onChange();

/** @param {Scene<ProjectorView>} scene */
const atStake = ({ round: { players }, view: { real_chips: real, safe } }) =>
  real
    ? dominoesText(real.dominoes, players)
    : tn(
        "{count} person still needs a domino.",
        "{count} people still need a domino.",
        players - safe,
      );

/** @param {number} dominoes @param {number} players */
const dominoesText = (dominoes, players) =>
  tn(
    "You have {count} domino, and need {players}.",
    "You have {count} dominoes, and need {players}.",
    dominoes,
    { players },
  );

/** @param {Scene<ProjectorView>} scene */
function play(scene) {
  const { round, view } = scene;
  const moment = sacrificeMoment(view, round.players);
  if (round.phase === "ended") return result(scene);
  const [{ real_chips: real }, { players }] = [view, round];
  // With real chips only the dominoes are known.
  const safe = real ? real.dominoes : view.safe;
  safeChanged(safe, (before) => chime(safe > Number(before) ? 880 : 330));
  const count = h(
    "p.safe-count",
    null,
    h("strong", null, number(safe)),
    ` ${t("of {players}", { players })}`,
  );
  const hint = view.hint && isFresh(view.hint) ? view.hint : null;
  return h(
    ".bank-wall",
    { class: (view.rules?.rules.length ?? 0) > RULES_IN_A_COLUMN && "many-rules" },
    h(
      "section.stack",
      null,
      h(".row", null, count, h("h2", null, real ? t("dominoes") : tn("is safe", "are safe", safe))),
      survivors(safe, players, 1.9, real && dominoesText(safe, players)),
      real &&
        safe >= players &&
        h("h3.centred", null, t("There are enough. Does everyone have one?")),
      view.counts && [
        h("h3", null, t("All players together hold")),
        tally(view.counts, kindsIn(view)),
      ],
    ),
    h(
      ".stack",
      null,
      hint && h(".notice.stack", null, hintBody(hint, view)),
      card(t("The bank"), hint || view.queue_seconds || view.rules ? ruleList(view) : rules(view)),
      view.queue_seconds > 0 && queue(view),
    ),
    moment,
  );
}

/** @param {Scene<import("./views.js").SharedView>} scene */
function besideTables({ view }) {
  const { safe, players, hint_text: text } = view;
  safeChanged(safe, (before) => chime(safe > Number(before) ? 880 : 330));
  const [seq, level] = view.hint ?? [];
  const hint = seq && level && text && isFresh({ seq }) && { seq, level, text, trade: null };
  return h(
    ".stack.beside-tables",
    null,
    h("h2", null, t("{safe} of {players} safe", { safe, players })),
    hint && h(".notice.stack", null, hintBody(hint, view)[0]),
    card(t("The bank"), ruleList(view)),
  );
}

/** @param {ProjectorView} view */
const queue = ({ queue: waiting, queue_length: count }) =>
  card(
    tn("{count} trade is waiting at the bank", "{count} trades are waiting at the bank", count),
    h(
      "ol.plain.bank-queue",
      null,
      waiting
        .slice(0, SHOWN_IN_QUEUE)
        .map(({ id, place, proposer, trade }) =>
          h("li", { key: id }, `${place}. `, person(proposer), h("span.tag", null, kindOf(trade))),
        ),
    ),
  );

export const game = projectorGame({ title, rules, briefing, play, atStake, ending, besideTables });
