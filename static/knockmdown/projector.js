// Knock 'm Down on the wall: who is ready, the dice and the race. It shows nobody's board.

/** @import {Scene} from "../rooms/types.js" */
/** @import {ProjectorView} from "./types.js" */
import { projectorGame } from "../engine/game/projector.js";
import { confetti, podium } from "../engine/rounds/theatre.js";
import { chime, onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, person, t, tn } from "../survival/text.js";
import { latestThrow } from "./dice.js";
import { oddsBars, oddsGrid, showsGrid } from "./odds.js";
import { clearedText, readyText } from "./race-words.js";
import { rules, title } from "./rules.js";
import { rollsPicture } from "./standings.js";

const [rollChanged, clearedChanged] = [onChange(), onChange()];

/** @param {Parameters<typeof rules>[0]} [variant] */
const briefing = (variant) => [
  h(
    "p",
    null,
    h("strong", null, t("It is a race against everyone here. Can you guess what will come up?")),
  ),
  rules(variant),
];

/** @param {Scene<ProjectorView>} scene */
const ending = ({ view }) => (view.winning_roll ? "podium" : "time");

/** @param {Scene<ProjectorView>} scene */
const atStake = ({ round, view }) =>
  view.placing ? readyText(view.boards, round.players) : clearedText(view);

/** @param {number} tokens */
const tokensText = (tokens) =>
  tn("Everyone has {count} token to place.", "Everyone has {count} tokens to place.", tokens);

/** @param {Scene<ProjectorView>} scene */
function play({ round, view }) {
  rollChanged(view.rolls, () => view.rolls && view.pace !== 0 && chime(196, 247, 220));
  clearedChanged(view.cleared, (before) => view.cleared > Number(before) && chime(659, 880));
  if (round.phase === "ended") return result(view, round.held);
  return view.placing ? placing(view, round.players) : race(view);
}

/** @param {Scene<import("./types.js").PublicView>} scene */
function besideTables({ view }) {
  const { dice, recent, rolls } = view;
  rollChanged(rolls, () => rolls && view.pace !== 0 && chime(196, 247, 220));
  if (view.placing) {
    const title = t("Place your tokens on your phone");
    const odds = showsGrid(dice) && oddsGrid(dice);
    return card(title, odds || rules(view), h("p", null, tokensText(view.tokens)));
  }
  return h(
    "section.stack.centred.race-stage",
    null,
    h("h2", null, rolls ? t("Roll {number}", { number: rolls }) : t("All boards are now fixed.")),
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
      h(
        "p.ready-count",
        null,
        h("strong", null, number(boards)),
        ` ${t("of {players}", { players })}`,
      ),
      track(boards / players),
      h("p", null, tn("is ready", "are ready", boards)),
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
      h(
        "h2",
        null,
        tokensText(tokens),
        " ",
        dice.chances
          ? t("These are the chances of rolling each number.")
          : t("How likely each number is, you have to guess."),
      ),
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
      h("h2", null, rolls ? t("Roll {number}", { number: rolls }) : t("All boards are now fixed.")),
      latestThrow(view),
      h(
        "p",
        null,
        bin
          ? t("Take one token off number {bin}.", { bin })
          : t("Each roll takes one token off the number that is rolled."),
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
      h(".row.spread", null, h("h2", null, t("The race")), h("strong", null, clearedText(view))),
      view.leaders.length
        ? leaders(view)
        : h("p.centred", null, t("Each disc below shows how many boards have come that far.")),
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
  const { winning_roll: roll, leaders: front } = view;
  const ranked = front.map((runner) => ({
    ...runner,
    who: person(runner.who),
    figure: standing(runner),
  }));
  const headline = roll
    ? tn(
        "The first board was cleared in {count} roll!",
        "The first board was cleared in {count} rolls!",
        roll,
      )
    : t("The round ended before any board cleared.");
  return h(
    "section.stack.centred.race-result",
    null,
    h("h2", null, headline),
    view.rolls > 0 && [
      front.length > 0 && podium(ranked, view.tied),
      h("p", null, clearedText(view)),
    ],
    h(
      "p",
      null,
      held
        ? t("Was it luck or skill? What would you change on your board?")
        : t("Was it luck or skill? Your phone compares your board with the best one."),
    ),
    Boolean(roll) && confetti(),
  );
}

/** @param {import("./types.js").Position} position */
const standing = ({ roll, left }) =>
  roll
    ? tn("{count} roll", "{count} rolls", roll)
    : tn("{count} token left", "{count} tokens left", left ?? 0);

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
        h("strong", null, standing(runner)),
      ),
    ),
  );

/** Everyone on one track, however many they are: a disc for each count of tokens left. @param {ProjectorView} view */
function pack({ pack: groups, tokens, boards }) {
  const inWords = groups.map(([left, count]) => `${standing({ roll: null, left })} (${count})`);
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

export const game = projectorGame({ title, rules, briefing, play, atStake, ending, besideTables });
