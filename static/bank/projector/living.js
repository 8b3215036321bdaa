// The picture of the storm, as it follows a round that is being played.

/** @import {Scene} from "../../rooms/types.js" */
/** @import {ProjectorView} from "../types.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { dominoesText, figures, safeText } from "../storm/figures.js";
import { afterwards, picture, stormAt } from "../storm/picture.js";
import { walker } from "../storm/walks.js";

const walksIn = walker();

/** @param {Scene<unknown>} scene */
const skyOf = ({ round: { clock, phase }, elapsed }) => ({
  storm: stormAt(elapsed, clock.limit),
  weather: phase === "running" ? /** @type {const} */ ("moving") : /** @type {const} */ ("still"),
});

/** @param {Scene<ProjectorView>} scene */
export function inPlay(scene) {
  const [{ players, number }, { real_chips: real, safe, stepped_out }] = [scene.round, scene.view];
  const counts = { players, safe, steppedOut: stepped_out };
  return [
    picture({
      ...skyOf(scene),
      counts,
      dominoes: real?.dominoes,
      walks: walksIn(String(number), counts),
      label: real ? dominoesText(real.dominoes, players) : safeText(counts),
    }),
    figures(counts, real ? real.dominoes : null),
    real &&
      real.dominoes >= players &&
      h("p.moment", null, t("There are enough. Does everyone have one?")),
  ];
}

/** @param {Scene<ProjectorView>} scene @param {number | null} survivors Null until they are counted. */
export function atTheEnd(scene, survivors) {
  const { players, number } = scene.round;
  if (survivors === null) {
    const dominoes = scene.view.real_chips?.dominoes ?? 0;
    const counts = { players, safe: 0, steppedOut: 0 };
    return picture({ ...skyOf(scene), counts, dominoes, label: dominoesText(dominoes, players) });
  }
  const calm = afterwards(survivors, players);
  const walks = survivors === players ? walksIn(String(number), calm.counts) : [];
  return picture({ ...calm, walks, label: safeText({ safe: survivors, players }) });
}

/**
 * Nobody is seen to walk or to step out, which would show the other tables how to win.
 * @param {Scene<import("../views.js").SharedView>} scene
 */
export function ofAllTables(scene) {
  const counts = { players: scene.view.players, safe: scene.view.safe, steppedOut: 0 };
  return h(".scene", null, picture({ ...skyOf(scene), counts, label: safeText(counts) }));
}
