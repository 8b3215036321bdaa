// How a round ends on the wall. A defeat says how near the group came. It gives no trick away,
// and neither counts nor draws those who were left out.

/** @import {Scene} from "../../rooms/types.js" */
/** @import {ProjectorView} from "../types.js" */
/** @import {Report} from "../views.js" */
import { confetti } from "../../engine/rounds/theatre.js";
import { h } from "../../survival/dom.js";
import { duration, say, t, tn } from "../../survival/text.js";
import { atTheEnd } from "./living.js";

/** Null with real chips, until they have been counted. @param {ProjectorView} view */
const survived = ({ real_chips: real, safe }) => (real ? real.survivors : safe);

/** @param {Scene<ProjectorView>} scene */
export function ending({ round, view }) {
  if (survived(view) === null || !round.players) return "time";
  return survived(view) === round.players ? "victory" : "defeat";
}

/** @param {Scene<ProjectorView> & {debrief?: Report | null}} scene */
export function result(scene) {
  const { round, view, elapsed, debrief } = scene;
  const [{ players, number }, safe, headline] = [round, survived(view), say(view.ending)];
  /** @param {...import("../../survival/dom.js").Child} lines */
  const screen = (...lines) =>
    h(
      ".bank-wall.bank-result",
      null,
      h("section.scene", null, atTheEnd(scene, safe), h("h2", { key: headline }, headline)),
      h(".stack.centred", null, lines),
    );
  if (safe === null) return screen(h("p", null, t("If you have a domino, hold it up.")));
  if (!players) return screen();
  if (safe === players) {
    const time = duration(elapsed);
    const how = view.won_another_game
      ? t("After {time}, everyone was safe.", { time })
      : t("You did it together, in {time}.", { time });
    return screen(h("p.another-try", null, how), confetti());
  }
  const way = debrief?.rounds.at(-1)?.number === number && debrief.there_was_a_way;
  return screen(
    h(
      "p",
      null,
      tn("{count} of {players} survived.", "{count} of {players} survived.", safe, { players }),
      " ",
      t("That result belongs to the whole group."),
    ),
    h("p.another-try", null, way && [say(way), " "], t("What would you do differently?")),
  );
}
