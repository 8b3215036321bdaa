// A round, set up with its game's own form.

/** @import {Plan} from "../../../engine/game/plans.js" */
/** @import {Step} from "./base.js" */
import { games } from "../../../engine/game/dashboard.js";
import { more } from "../../../engine/rounds/more-setup.js";
import { choice } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t } from "../../../survival/text.js";
import { noteGameChange } from "../advice.js";
import { stepKind } from "./base.js";

export const round = stepKind({
  name: () => t("Round"),
  form,
  blank(before) {
    const played = /** @type {(Step & Plan)[]} */ (before.filter(({ step }) => step === "round"));
    return { ...games[played.at(-1)?.game ?? page.games[0]].setup.defaults(), minutes: 15 };
  },
  title: ({ game }) => t("A round of {game}", { game: games[game].title() }),
  showsProblems: true,
});

/** @param {Step & Plan} step */
function form(step) {
  const chooseGame = (/** @type {string} */ game) => {
    if (game === step.game) return;
    noteGameChange(step);
    Object.assign(
      step,
      { silos: false, break_seconds: 0, typed: {} },
      games[game].setup.defaults(),
    );
  };
  const { setup } = games[step.game];
  step.seconds ??= null;
  step.setup ??= setup.defaults().setup;
  const planning = {
    players: 0,
    tables: [],
    plan: step,
    played: [],
    hidden: false,
    inAgenda: true,
  };
  return [
    choice(
      t("Game"),
      page.games.map((/** @type {string} */ name) => [name, games[name].title()]),
      step.game,
      chooseGame,
    ),
    h(".stack", { key: step.game }, setup.form(planning), more([setup.more(planning)])),
  ];
}
