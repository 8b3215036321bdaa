// After the round: how it went, and how much of that was luck.

/** @import {Phone, Story} from "../../types.js" */
/** @import {HeldStory, LookBack} from "../../views.js" */
import { scrollToTop } from "../../../rooms/seats/per-seat.js";
import { bars } from "../../../survival/charts.js";
import { card, stat } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { number, t } from "../../../survival/text.js";
import { aboveText, advice, chance, comparison, sentences, spread } from "../../score.js";
import { leftText } from "./own-board.js";
import { needsText, triesList } from "./tries.js";

/** @param {Phone} phone @param {Story | LookBack | HeldStory | null} told */
export function result(phone, told) {
  const raced = told && "place" in told && told.place !== null ? told : null;
  const story = told && "bands" in told ? told : null;
  return [
    h(
      "section.felt.stack.centred",
      { created: () => scrollToTop(phone.me.seat) },
      outcome(phone, raced),
    ),
    told && "held" in told && soFar(phone.view.dice.labels, told),
    told && !story && lookBack(told),
    story && [
      besideTheBest(story),
      phone.view.rolls > 0 && luck(story, phone.view.boards),
      inTheRoom(story),
      progress(story),
    ],
    h("p.quiet.centred", null, t("Keep this page open for whatever comes next.")),
  ];
}

/** For someone who had no board in the last round of a held lesson. @param {LookBack | HeldStory} told */
export const lookBack = (told) =>
  "score" in told && [
    h(
      "p.notice",
      null,
      t("Your latest board is from round {number}.", { number: told.tries.at(-1)?.round }),
    ),
    besideTheBest(told),
  ];

/** @param {LookBack} story */
const besideTheBest = (story) => [
  fromTryToTry(story),
  comparison(story.labels, story.score, story.verdict),
  advice(story.labels, story.score),
];

/** @param {Phone} phone @param {Story | HeldStory | null} story */
function outcome({ own: { board, finish }, view, round, storyDelayed }, story) {
  const place = view.rolls && (finish ?? story)?.place;
  let headline = t("The round is over.");
  if (place) headline = t("You came in place {place} of {boards}", { place, boards: view.boards });
  if (finish?.place === 1) headline = t("First place!");
  return [
    h("h2.headline", null, headline),
    Boolean(place) && round.table && h("p", null, t("Places are counted at your own table.")),
    finish && h("p", null, t("Your board cleared on roll {roll}.", finish)),
    story && !finish && h("p", null, leftText(story.left ?? 0)),
    !board && h("p", null, t("You had no board in this round.")),
    board &&
      !story &&
      !storyDelayed &&
      !round.held &&
      h("p", null, t("Comparing your board with the best one…")),
  ];
}

/** @param {number} round */
const roundTitle = (round) => `${t("Round {number}", { number: round })}.`;

/** @param {string[]} labels @param {Pick<HeldStory, "tries">} story */
function soFar(labels, { tries }) {
  const listed = tries.map(({ round, board, roll }) => ({
    title: roundTitle(round),
    board,
    words: roll
      ? t("Your board cleared on roll {roll}.", { roll })
      : t("Your board did not clear."),
  }));
  return h(
    "section.card.stack.across",
    null,
    h("h2", null, t("Was it luck, or a good board?")),
    h("p", null, t("The best board is revealed later. Which token did you wait for longest?")),
    triesList(labels, listed),
  );
}

/** @param {LookBack} story */
function fromTryToTry({ labels, tries, needs, improvement, score }) {
  if (tries.length < 2) return null;
  const listed = tries.map(({ round, board }, at) => ({
    title: roundTitle(round),
    board,
    words: needsText(needs[at]),
  }));
  return h(
    "section.card.stack.across",
    null,
    h("h2", null, t("Your boards, from try to try")),
    h("p", null, sentences(improvement)),
    triesList(labels, listed, score.nearest_optimum),
  );
}

/** @param {Story} story @param {number} boards */
function luck({ score, place, best_on_these_rolls }, boards) {
  const game = score.luck;
  const among = (/** @type {number} */ rank) => t("{rank} of {boards}", { rank, boards });
  return card(
    t("Luck and skill"),
    h(
      ".figures",
      null,
      stat(among(place), t("is your place with today’s rolls")),
      stat(among(score.place), t("is your place when luck is taken out")),
    ),
    game && [
      h("h3", null, t("If you played again with this board, it would clear")),
      bars(
        [
          chance(t("Sooner"), game.sooner, "main"),
          chance(t("On roll {roll}", game), Math.max(0, 1 - game.sooner - game.later), "second"),
          chance(t("Later"), game.later, "main"),
        ],
        1,
      ),
    ],
    h("p", null, sentences(best_on_these_rolls)),
  );
}

/** @param {Story} story */
const inTheRoom = ({ bands, band, in_gallery: place }) =>
  card(
    t("How everyone’s boards compare with the best one"),
    spread(bands, band),
    place && h("p", null, t("On the projector, yours is board {number}.", { number: place })),
  );

/** @param {Story} story */
function progress(story) {
  const rounds = Object.entries(story.progress).map(([round, above]) => ({
    label: t("Round {number}", { number: round }),
    value: above,
    text: aboveText(above),
  }));
  return (
    rounds.length > Math.max(1, story.tries.length) &&
    card(
      t("Your board beside the best, round by round"),
      bars(rounds),
      h(
        "p.quiet",
        null,
        t(
          "Each round is compared with the best board for its own odds. Some odds are harder to judge than others.",
        ),
      ),
    )
  );
}
