// How a round ends on the wall. A defeat says how near the group came, and gives no trick away.

/** @import {Scene} from "../../rooms/types.js" */
/** @import {ProjectorView} from "../types.js" */
/** @import {Report} from "../views.js" */
import { confetti } from "../../engine/rounds/theatre.js";
import { h } from "../../survival/dom.js";
import { duration, say, t, tn } from "../../survival/text.js";
import { survivors } from "../survivors.js";

/** Null with real chips, until they have been counted. @param {ProjectorView} view */
const survived = ({ real_chips: real, safe }) => (real ? real.survivors : safe);

/** @param {Scene<ProjectorView>} scene */
export function ending({ round, view }) {
  if (survived(view) === null || !round.players) return "time";
  return survived(view) === round.players ? "victory" : "defeat";
}

/** @param {Scene<ProjectorView> & {debrief?: Report | null}} scene */
export function result({ round: { players, number }, view, elapsed, debrief }) {
  const safe = survived(view);
  const headline = say(view.ending);
  /** @param {import("../../survival/dom.js").Child} body */
  const screen = (body) =>
    h("section.stack.centred.bank-result", { key: headline }, h("h2", null, headline), body);
  if (safe === null) return screen(h("p", null, t("If you have a domino, hold it up.")));
  if (!players) return screen(null);
  if (safe === players) {
    const time = duration(elapsed);
    const how = view.won_another_game
      ? t("After {time}, everyone was safe.", { time })
      : t("You did it together, in {time}.", { time });
    return screen([survivors(safe, players, 4), h("p", null, how), confetti()]);
  }
  const way = debrief?.rounds.at(-1)?.number === number && debrief.there_was_a_way;
  return screen([
    h(
      "p",
      null,
      tn("{count} of {players} survived.", "{count} of {players} survived.", safe, { players }),
      " ",
      tn("{count} person had no domino.", "{count} people had no domino.", players - safe),
    ),
    survivors(safe, players, 4),
    h("p.another-try", null, way && [say(way), " "], t("What would you do differently?")),
  ]);
}
