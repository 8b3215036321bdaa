// Practising alone: a name, a board, one game, a thousand games, and another try.

/** @import {PracticeView, PupilView} from "../views.js" */
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, redraw, show } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { described } from "../dice.js";
import { boardEditor } from "../play/phone/board-editor.js";
import { needsText, triesList } from "../play/phone/tries.js";
import { title } from "../rules.js";
import { sentences, tenths } from "../score.js";
import { call, failure, keepFresh, send } from "./calls.js";
import { naming, readCard, terms, yourOwnSpinner } from "./naming.js";
import { hideCode, ownCode } from "./own-code.js";
import { mustAgree, newNotice } from "./privacy.js";
import { roller } from "./simulating.js";
import { isMeasured, stopTrying, trying } from "./trying.js";
import { keepUnsent, unsent } from "./unsent.js";
import { currentPupil, leave, visitKey, watchVisit } from "./visit.js";

const LOOK_EVERY = 30000;
const RESEND_EVERY = 5000;

watchVisit();
readCard();
addEventListener("hashchange", readCard);

const taps = { stride: 1 };
/** Whether the board that waits has failed to get through. */
let delayed = false;
// News may bring the best board. That would count as seen, though the form for a board hides it.
const look = keepFresh(LOOK_EVERY, visitKey, () => {
  const pupil = currentPupil();
  return Boolean(pupil?.boards.length && unsent(pupil).board);
});

/** A call in a pupil's name. If they leave meanwhile, its answer is not shown. @param {string} path @param {PupilView} pupil @param {object} data */
const sendAs = (path, { id }, data = {}) =>
  send(path, { pupil: id, key: visitKey(), ...data }, () => currentPupil()?.id === id);

async function sendWaitingBoard() {
  const pupil = currentPupil();
  const { board, waiting } = pupil ? unsent(pupil) : {};
  if (!pupil || !waiting || call.busy) return;
  const answer = await sendAs("board/", pupil, { number: waiting, board });
  delayed = Boolean(answer.unanswered || answer.retry);
  if (delayed) call.error = "";
  else if (String(unsent(pupil).board) === String(board))
    keepUnsent(pupil, { waiting: undefined, board: answer.error ? board : undefined });
  redraw();
}

setInterval(sendWaitingBoard, RESEND_EVERY);
addEventListener("online", sendWaitingBoard);

// The page's own data holds nobody who has a secret word, so after a reload their work is fetched.
(visitKey() ? look() : Promise.resolve()).then(() => {
  show(screen);
  sendWaitingBoard();
});

function screen() {
  /** @type {{practice: PracticeView, pupils: PupilView[]}} */
  const { practice, pupils } = page;
  const pupil = currentPupil();
  if (!pupil) {
    stopTrying();
    hideCode();
  }
  const onclick = () => {
    call.error = "";
    leave();
  };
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
        pupil && h("button", { onclick }, t("Not you?")),
      ),
      pupil && !page.code && failure(),
      pupil &&
        delayed &&
        Boolean(unsent(pupil).waiting) &&
        h(
          "p.notice",
          { role: "status" },
          t("Your board has not been sent yet. It is kept here, and this page keeps trying."),
        ),
    ),
    h(
      "main.phone.whole.stack",
      { tabindex: -1 },
      pupil
        ? work({ ...practice, dice: pupil.dice }, pupil)
        : naming(practice, pupils, sendWaitingBoard),
    ),
  ];
}

/** @param {PracticeView} practice With the pupil's own dice. @param {PupilView} pupil */
function work(practice, pupil) {
  if (mustAgree(practice, pupil))
    return newNotice(practice, () => sendAs("agree/", pupil, { agreed: practice.agreement }));
  return h(".stack.game", null, practising(practice, pupil));
}

/** @param {PracticeView} practice @param {PupilView} pupil */
function practising(practice, pupil) {
  const [{ dice }, { boards }] = [practice, pupil];
  const left = practice.overdue ? 0 : Math.max(0, practice.tries_allowed - boards.length);
  const keep = (/** @type {number[] | undefined} */ board) =>
    keepUnsent(pupil, { board, waiting: undefined });
  const code = ownCode((data) => sendAs("code/", pupil, data));
  const [latest, draft] = [boards.at(-1), unsent(pupil).board];
  if (left && (draft || !latest))
    return [placing(practice, pupil, draft ?? dice.labels.map(() => 0), keep), code];
  const askTheServer = async () => {
    const answer = await sendAs("games/", pupil);
    if (answer.unanswered) call.error = t("The server spins this spinner, and cannot be reached.");
    return answer;
  };
  return [
    h(
      ".stack",
      { key: `try ${boards.length}`, created: () => scrollTo(0, 0) },
      latest && trying(dice, pupil, latest, roller(dice, latest, askTheServer)),
    ),
    left > 0 &&
      h(
        "button",
        { class: latest && isMeasured(pupil) && "primary large", onclick: () => keep(latest) },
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
    code,
    theBest(practice, pupil),
    boards.length > 0 && history(practice, pupil),
  ];
}

/** @param {PracticeView} practice @param {PupilView} pupil @param {number[]} board @param {(board?: number[]) => void} keep */
function placing({ dice, tokens, tries_allowed, own_spinners }, pupil, board, keep) {
  const [{ boards }, { waiting }] = [pupil, unsent(pupil)];
  const submit = () => {
    // The same board again needs no try.
    if (String(board) === String(boards.at(-1))) return keep();
    keepUnsent(pupil, { board, waiting: waiting ?? boards.length + 1 });
    return sendWaitingBoard();
  };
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
    boardEditor({ dice, tokens, board, keep, taps, ready: t("All placed"), finish }),
    // Below the board, so that all of its numbers are in view on a small phone.
    h("p.centred", null, own_spinners ? yourOwnSpinner() : described(dice)),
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
function besideTheBest(labels, { board, fewest_rolls, verdict }, latest) {
  const theirs = { label: t("Tokens on the best board"), values: board };
  if (!latest)
    return card(
      t("The best board"),
      boardPicture({ labels, solid: theirs, tokens: true, plain: true }),
      h("p", null, needsText(fewest_rolls)),
    );
  const solid = { label: t("Tokens on your board"), values: latest };
  return card(
    t("Your board beside the best"),
    h("p", null, h("strong", null, sentences(verdict))),
    boardPicture({ labels, solid, outline: theirs, tokens: true }),
  );
}

/** @param {PracticeView} practice @param {PupilView} pupil */
function history({ dice }, pupil) {
  const [{ boards, best }, { averages = [] }] = [pupil, unsent(pupil)];
  const listed = boards.map((board, at) => {
    const average = averages[at];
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
    best && boards.length > 1 && h("p", null, sentences(best.improvement)),
    triesList(dice.labels, listed, best?.board),
  );
}
