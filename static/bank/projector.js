// Survival on the wall: the storm and the shelter, the rules and the queue. It gives no answers away.

/** @import {Scene} from "../rooms/types.js" */
/** @import {ProjectorView} from "./types.js" */
import { projectorGame } from "../engine/game/projector.js";
import { isFresh } from "../rooms/notes/fresh.js";
import { chime, onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { person, t, tn } from "../survival/text.js";
import { sacrificeMoment } from "./phones/sacrifice.js";
import { tally } from "./pieces.js";
import { briefing } from "./projector/briefing.js";
import { ending, result } from "./projector/ending.js";
import { inPlay, ofAllTables } from "./projector/living.js";
import { kindsIn } from "./rulebooks/rulebook.js";
import { goal, ruleList, rules, title } from "./rules.js";
import { dominoesText, safeText } from "./storm/figures.js";
import { hintBody, kindOf } from "./trades.js";

const SHOWN_IN_QUEUE = 4;
const RULES_IN_A_ROW = 3;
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

/** @param {Scene<ProjectorView>} scene */
function play(scene) {
  const { round, view } = scene;
  const moment = sacrificeMoment(view, round.players);
  if (round.phase === "ended") return result(scene);
  // With real chips only the dominoes are known.
  const safe = view.real_chips?.dominoes ?? view.safe;
  safeChanged(safe, (before) => chime(safe > Number(before) ? 880 : 330));
  const hint = view.hint && isFresh(view.hint) ? view.hint : null;
  return h(
    ".bank-wall",
    { class: (view.rules?.rules.length ?? 0) > RULES_IN_A_ROW && "many-rules" },
    h("section.scene", null, inPlay(scene), moment),
    hint && h(".notice.stack", null, hintBody(hint, view)),
    h(
      "section.card.stack",
      null,
      h("h2.unseen", null, t("The bank")),
      !(hint || view.queue_seconds || view.rules) && h("p", null, goal()),
      ruleList(view),
      view.jokers && view.rules && h("p", null, t("A joker stands for any colour.")),
      (view.counts || view.queue_seconds > 0) &&
        h(".row.spread.at-the-bank", null, view.counts && held(view.counts, view), queue(view)),
    ),
  );
}

/** @param {Scene<import("./views.js").SharedView>} scene */
function besideTables(scene) {
  const { view } = scene;
  const { safe, hint_text: text } = view;
  safeChanged(safe, (before) => chime(safe > Number(before) ? 880 : 330));
  const [seq, level] = view.hint ?? [];
  const hint = seq && level && text && isFresh({ seq }) && { seq, level, text, trade: null };
  return h(
    ".stack.beside-tables",
    null,
    h("h2", null, safeText(view)),
    hint ? h(".notice.stack", null, hintBody(hint, view)[0]) : !view.rules && ofAllTables(scene),
    card(t("The bank"), ruleList(view)),
  );
}

/** @param {import("./types.js").Pieces} counts @param {ProjectorView} view */
const held = (counts, view) =>
  h(".row", null, h("h3", null, t("All players together hold")), tally(counts, kindsIn(view)));

/** @param {ProjectorView} view */
const queue = ({ queue: waiting, queue_length: count, queue_seconds: seconds }) =>
  seconds > 0 && [
    h(
      "h3",
      null,
      tn("{count} trade is waiting at the bank", "{count} trades are waiting at the bank", count),
    ),
    h(
      "ol.plain.bank-queue",
      null,
      waiting
        .slice(0, SHOWN_IN_QUEUE)
        .map(({ id, place, proposer, trade }) =>
          h("li", { key: id }, `${place}. `, person(proposer), h("span.tag", null, kindOf(trade))),
        ),
    ),
  ];

export const game = projectorGame({ title, rules, briefing, play, atStake, ending, besideTables });
