// Knock 'm Down on the wall: who is ready, the dice and the race. It shows nobody's board.

/** @import {Scene} from "../rooms/types.js" */
/** @import {ProjectorView} from "./types.js" */
import { chime, onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, person, t } from "../survival/text.js";
import { latestThrow } from "./dice.js";
import { oddsBars, oddsGrid, showsGrid } from "./odds.js";
import { rules } from "./rules.js";
import { positionText, rollsPicture } from "./standings.js";

export { rules, title } from "./rules.js";

const [rollChanged, clearedChanged] = [onChange(), onChange()];

/** @param {Scene<ProjectorView>} scene */
export function play({ round, view }) {
  rollChanged(view.rolls, () => view.rolls && view.pace !== 0 && chime(196, 247, 220));
  clearedChanged(view.cleared, (before) => view.cleared > Number(before) && chime(659, 880));
  if (round.phase === "ended") return result(view, round.held);
  return view.placing ? placing(view, round.players) : race(view);
}

/** @param {Scene<import("./types.js").PublicView>} scene */
export function besideTables({ view }) {
  const { dice, recent, rolls } = view;
  rollChanged(rolls, () => rolls && view.pace !== 0 && chime(196, 247, 220));
  if (view.placing) {
    const title = t("Place your tokens on your phone");
    const odds = showsGrid(dice) && oddsGrid(dice);
    return card(title, odds || rules(view), h("p", null, t("Tokens each: {tokens}.", view)));
  }
  return h(
    "section.stack.centred.race-stage",
    null,
    h("h2", null, rolls ? t("Roll {number}", { number: rolls }) : t("Placing has closed.")),
    latestThrow(view),
    h("p", null, t("Every table shares the same rolls.")),
    h(
      "ol.plain.recent-rolls",
      { "aria-label": t("The latest rolls") },
      recent.slice(-5).map((at) => h("li", null, dice.labels[at])),
    ),
  );
}

/** @param {ProjectorView} view @param {number} players */
const placing = ({ dice, tokens, boards }, players) =>
  h(
    ".race-wall",
    { key: "placing" },
    h(
      "section.stack.centred.race-stage",
      null,
      h("h2", null, t("Place your tokens on your phone")),
      h("p.ready-count", null, h("strong", null, number(boards)), ` / ${number(players)}`),
      track(boards / players),
      h("p", null, t("boards are locked in")),
    ),
    h(
      "section.card.stack.race-side",
      null,
      showsGrid(dice)
        ? [h("h2", null, t("Every way that the two dice can land")), oddsGrid(dice)]
        : rules({ dice }),
    ),
    h(
      "section.card.stack.race-foot",
      null,
      h("h2", null, t("Tokens each: {tokens}.", { tokens })),
      oddsBars(dice),
    ),
  );

/** @param {ProjectorView} view */
function race(view) {
  const { dice, recent, rolls } = view;
  const bin = dice.labels[recent.at(-1) ?? -1];
  return h(
    ".race-wall",
    { key: "race" },
    h(
      "section.stack.centred.race-stage",
      null,
      h("h2", null, rolls ? t("Roll {number}", { number: rolls }) : t("Placing has closed.")),
      latestThrow(view),
      h(
        "p",
        null,
        bin ? t("ONE token leaves {bin}.", { bin }) : t("Each roll takes only ONE token."),
      ),
      h(
        "ol.plain.recent-rolls",
        { "aria-label": t("The latest rolls") },
        recent.map((at) => h("li", null, dice.labels[at])),
      ),
    ),
    h(
      "section.card.stack.race-side",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, t("The race")),
        h("strong", null, t("Cleared: {cleared} of {boards}", view)),
      ),
      leaders(view),
      view.boards > view.leaders.length && pack(view),
    ),
    h(
      "section.card.race-foot",
      null,
      rolls ? rollsPicture(dice, view.hits, recent.at(-1)) : oddsBars(dice),
    ),
  );
}

/** @param {ProjectorView} view @param {boolean} held */
function result(view, held) {
  const roll = view.winning_roll;
  return h(
    "section.stack.race-result",
    null,
    h(
      "h2.centred",
      null,
      roll ? t("Won on roll {roll}", { roll }) : t("The round ended before any board cleared."),
    ),
    view.rolls > 0 &&
      card(
        t("Cleared: {cleared} of {boards}", view),
        view.leaders.length ? leaders(view) : pack(view),
        view.tied > 0 &&
          h(
            "p.quiet",
            null,
            t("Others in place {place}: {count}", { ...view.leaders.at(-1), count: view.tied }),
          ),
      ),
    h(
      "p.centred",
      null,
      held
        ? t("Was it luck or skill? What would you change on your board?")
        : t("Luck or skill? Your phone compares your board with the optimum."),
    ),
  );
}

/** @param {number} share */
const track = (share) => h("span.track", { style: { "--share": share } }, h("i.token"));

/** @param {ProjectorView} view */
const leaders = (view) =>
  h(
    "ol.plain.leaders",
    null,
    view.leaders.map((runner) =>
      h(
        "li",
        { key: runner.who.seat, class: runner.roll && "home" },
        h("b", null, `${runner.place}.`),
        person(runner.who),
        track(1 - runner.left / view.tokens),
        h("strong", null, positionText(runner)),
      ),
    ),
  );

/** Everyone on one track, however many they are: a disc for each count of tokens left. @param {ProjectorView} view */
function pack({ pack: groups, tokens, boards }) {
  const inWords = groups.map(([left, count]) => `${t("left: {left}", { left })} (${count})`);
  return h(
    ".pack",
    { role: "img", "aria-label": `${t("Everyone")}: ${inWords.join(", ")}` },
    h("span", null, t("Everyone")),
    h(
      "div",
      null,
      groups.map(([left, count]) =>
        h(
          "b",
          {
            key: left,
            style: { "--share": 1 - left / tokens, "--size": Math.sqrt(count / boards) },
          },
          (tokens <= 16 || !left) && number(count),
        ),
      ),
    ),
  );
}
