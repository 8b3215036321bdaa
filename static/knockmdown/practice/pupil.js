// Practising alone: a name, a board, one game, a thousand games, and another try.

/** @import {PracticeView, PupilView} from "../views.js" */
import { card, field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, preference, show } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { described } from "../dice.js";
import { boardEditor } from "../phone/board-editor.js";
import { improvementText, needsText, triesList } from "../phone/tries.js";
import { rules, title } from "../rules.js";
import { bestNeeds, tenths } from "../score.js";
import { call, dateText, failure, keepFresh, send } from "./calls.js";
import { averageOf, isMeasured, trying } from "./trying.js";

const LOOK_EVERY = 30000;

/** Who is practising on this device, and each pupil's unsaved board. */
const kept = preference(`practice ${location.pathname}`, {
  pupil: 0,
  drafts: /** @type {Record<number, number[] | undefined>} */ ({}),
});
const form = { name: "", stride: 1 };

/** @param {Partial<typeof kept.value>} changes */
const remember = (changes) => Object.assign(kept, { value: { ...kept.value, ...changes } });

keepFresh(LOOK_EVERY);

show(() => {
  /** @type {{practice: PracticeView, pupils: PupilView[]}} */
  const { practice, pupils } = page;
  const pupil = pupils.find(({ id }) => id === kept.value.pupil);
  return [
    h(
      "header.phone-top",
      null,
      h(
        ".phone-bar",
        null,
        h(
          "h1",
          null,
          h("bdi.wraps", { translate: pupil && "no" }, pupil?.name ?? (practice.title || title())),
        ),
        pupil && h("button", { onclick: () => remember({ pupil: 0 }) }, t("Not you?")),
      ),
      pupil && failure(),
    ),
    h(
      "main.phone.whole.stack",
      { tabindex: -1 },
      pupil ? h(".stack.game", null, practising(practice, pupil)) : naming(practice, pupils),
    ),
  ];
});

/** @param {PracticeView} practice @param {PupilView[]} known */
function naming(practice, known) {
  const onsubmit = async () => {
    if (!(await send("name/", { name: form.name }))) return;
    form.name = "";
    remember({ pupil: page.chosen });
  };
  return [
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Practise on your own")),
      terms(practice),
      known.map(({ id, name }) =>
        h(
          "button.wraps",
          { onclick: () => remember({ pupil: id }) },
          t("Go on as {name}", { name }),
        ),
      ),
      !practice.overdue &&
        h(
          "form.stack",
          { onsubmit },
          failure(),
          field(t("Your name"), form, "name", {
            required: true,
            class: "large",
            autocapitalize: "words",
          }),
          h("button.primary.large", { type: "submit", disabled: call.busy }, t("Start")),
          h(
            "p.quiet",
            null,
            t(
              "Your teacher sees your name and your boards. You need no account, so come back on this same device.",
            ),
          ),
        ),
    ),
    card(
      t("How to play {game}", { game: title() }),
      h(
        "p",
        null,
        tn(
          "You put one token on a number of your choice.",
          "You put {count} tokens on numbers of your choice, and that is your board.",
          practice.tokens,
        ),
        " ",
        described(practice.dice),
      ),
      rules(practice)[1],
      h(
        "p",
        null,
        t("Each roll takes one token off its number, never the whole pile."),
        " ",
        t("Empty your board in as few rolls as you can."),
      ),
    ),
  ];
}

/** @param {PracticeView} practice */
function terms({ due, overdue }) {
  if (overdue)
    return h("p.notice", null, t("The due date has passed, so no more boards are taken."));
  return (
    due && h("p.centred", null, t("You can try boards until {date}.", { date: dateText(due) }))
  );
}

/** @param {PracticeView} practice @param {PupilView} pupil */
function practising(practice, pupil) {
  const { id, boards } = pupil;
  const left = practice.overdue ? 0 : Math.max(0, practice.tries_allowed - boards.length);
  const keep = (/** @type {number[] | undefined} */ board) =>
    remember({ drafts: { ...kept.value.drafts, [id]: board } });
  const [latest, draft] = [boards.at(-1), kept.value.drafts[id]];
  if (left && (draft || !latest))
    return [placing(practice, pupil, draft ?? practice.dice.labels.map(() => 0), keep)];
  return [
    h(
      ".stack",
      { key: `try ${boards.length}`, created: () => scrollTo(0, 0) },
      latest && trying(practice.dice, latest),
    ),
    left > 0 &&
      h(
        "button",
        { class: latest && isMeasured(latest) && "primary large", onclick: () => keep(latest) },
        t("Change it and try again"),
      ),
    !practice.overdue &&
      h(
        "p.centred",
        null,
        left
          ? tn("You have one try left.", "You have {count} tries left.", left)
          : t("You have used all your tries."),
      ),
    terms(practice),
    theBest(practice, pupil),
    boards.length > 0 && history(practice, pupil),
  ];
}

/** @param {PracticeView} practice @param {PupilView} pupil @param {number[]} board @param {(board?: number[]) => void} keep */
function placing(practice, { id, boards }, board, keep) {
  const { tokens, odds_shown, tries_allowed } = practice;
  const dice = odds_shown ? practice.dice : { ...practice.dice, chances: null, ways: null };
  // The same board again needs no try.
  const submit = async () =>
    (String(board) === String(boards.at(-1)) ||
      (await send("board/", { pupil: id, number: boards.length + 1, board }))) &&
    keep();
  const finish = (/** @type {boolean} */ incomplete) =>
    h(
      "button.primary",
      { disabled: incomplete || call.busy, onclick: submit },
      call.busy ? t("Sending…") : t("Try this board"),
    );
  return h(
    ".stack",
    { key: "editor", created: () => scrollTo(0, 0) },
    h(
      "section.felt.placing-brief",
      null,
      h(
        "h2",
        null,
        t("Try {number} of {count}: place your tokens", {
          number: boards.length + 1,
          count: tries_allowed,
        }),
      ),
      h("p", null, t("Empty your board in as few rolls as you can.")),
      dice.chances && h("p", null, t("Beside each number is its chance of being rolled.")),
    ),
    boardEditor({ dice, tokens, board, keep, taps: form, ready: t("All placed"), finish }),
    // Below the board, so that all of its numbers are in view on a small phone.
    h("p.centred", null, described(dice)),
    boards.length > 0 && h("button", { onclick: () => keep() }, t("Go back to my last board")),
  );
}

/** @param {PracticeView} practice @param {PupilView} pupil */
function theBest({ dice, showing, tries_before_optimum: count }, { boards, best }) {
  if (best) return besideTheBest(dice.labels, best, boards.at(-1));
  const when = {
    after_tries: t("You see the best board after try {count}.", { count }),
    when_due: t("You see the best board here after the due date."),
  }[showing];
  return h(
    "p.quiet.centred",
    null,
    when ?? t("You see the best board here when your teacher allows it."),
  );
}

/** @param {string[]} labels @param {NonNullable<PupilView["best"]>} best @param {number[]} [latest] */
function besideTheBest(labels, { board, fewest_rolls, rolls }, latest) {
  const theirs = { label: t("Tokens on the best board"), values: board };
  if (!latest)
    return card(
      t("The best board"),
      boardPicture({ labels, solid: theirs, tokens: true, plain: true }),
      h("p", null, needsText(fewest_rolls)),
    );
  const own = tenths(rolls[rolls.length - 1]);
  const solid = { label: t("Tokens on your board"), values: latest };
  return card(
    t("Your board beside the best"),
    h(
      "p",
      null,
      h(
        "strong",
        null,
        tn("Your board needs about {count} roll.", "Your board needs about {count} rolls.", own),
        " ",
        bestNeeds(tenths(fewest_rolls)),
      ),
    ),
    boardPicture({ labels, solid, outline: theirs, tokens: true }),
  );
}

/** @param {PracticeView} practice @param {PupilView} pupil */
function history({ dice }, { boards, best }) {
  const listed = boards.map((board, at) => {
    const average = averageOf(board);
    const measured = average
      ? tn(
          "In your test games it took {count} roll on average.",
          "In your test games it took {count} rolls on average.",
          tenths(average),
        )
      : "";
    return {
      title: t("Try {number}.", { number: at + 1 }),
      board,
      words: best ? needsText(best.rolls[at]) : measured,
    };
  });
  return card(
    t("Your boards, from try to try"),
    best && boards.length > 1 && h("p", null, improvementText(best.rolls, best.fewest_rolls)),
    triesList(dice.labels, listed, best?.board),
  );
}
