// A practice link's first screen: who you are, and how to play.

/** @import {PracticeView, PupilView} from "../views.js" */
import { card, field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { described } from "../dice.js";
import { rules, title } from "../rules.js";
import { call, dateText, failure, send } from "./calls.js";
import { agreeing, whatIsKept } from "./privacy.js";
import { begin, leave, visit } from "./visit.js";

const blank = () => ({
  name: "",
  word: "",
  own_device: false,
  /** The `agreement` of the notices that were on the screen when the box was ticked. */
  agreed: "",
  code: "",
  byCode: false,
  /** After many wrong codes on this link, one counts only with its owner's name. */
  nameNeeded: false,
  /** The name that the server has just said is taken. */
  taken: "",
});
const form = blank();

/** @param {() => unknown} arrived @param {boolean} [isNew] */
async function start(arrived, isNew = false) {
  const { name, word, own_device, agreed, byCode, code } = form;
  const who = byCode ? { code } : { new: isNew };
  const answer = await send("name/", { name, word, own_device, agreed, ...who });
  form.nameNeeded ||= Boolean(answer.name_needed);
  if (answer.taken) [form.taken, call.error] = [name, ""];
  if (answer.error) return;
  Object.assign(form, blank());
  begin(answer.chosen, answer.key);
  arrived();
}

/** @param {Partial<typeof form>} changes */
function turnTo(changes) {
  Object.assign(form, { code: "", taken: "" }, changes);
  call.error = "";
}

/** A card's QR code has the personal code after a #. That must not stay in the browser's history. */
export function readCard() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  turnTo({ ...blank(), byCode: true, code });
  leave();
}

/** @param {PracticeView} practice @param {PupilView[]} known @param {() => unknown} arrived */
export const naming = (practice, known, arrived) => [
  h(
    "section.card.stack",
    null,
    h("h2", null, t("Practise on your own")),
    visit.lapsed &&
      h(
        "p.notice",
        { role: "status" },
        t("Your work is put away. Type your name and your secret word to go on."),
      ),
    terms(practice),
    known.map(({ id, name }) => {
      const onclick = () => {
        begin(id);
        arrived();
      };
      return h("button.wraps", { onclick }, t("Go on as {name}", { name }));
    }),
    form.byCode ? codeForm(practice, arrived) : nameForm(practice, arrived),
    whatIsKept(practice),
  ),
  howToPlay(practice),
];

const nameField = () =>
  field(t("Your name"), form, "name", { required: true, class: "large", autocapitalize: "words" });

const ownDevice = () =>
  toggle(t("This device is my own. Remember me."), form.own_device, (own_device) =>
    Object.assign(form, { own_device }),
  );

/** @param {PracticeView} practice @param {() => unknown} arrived */
const nameForm = (practice, arrived) =>
  h(
    "form.stack",
    { key: "name", onsubmit: () => start(arrived) },
    nameField(),
    ownDevice(),
    // Not a password field, which a shared computer would offer to save and fill in for the next.
    !form.own_device &&
      field(t("Or a secret word, to open your work here again"), form, "word", {
        required: true,
        maxlength: 40,
        autocapitalize: "none",
        spellcheck: false,
      }),
    agreeing(practice, form),
    failure(),
    form.taken && form.taken === form.name && isThatYou(practice, arrived),
    h("button.primary.large", { type: "submit", disabled: call.busy }, t("Start")),
    h(
      "button",
      { onclick: () => turnTo({ byCode: true, name: "", word: "" }) },
      t("I have a personal code"),
    ),
  );

/** @param {PracticeView} practice @param {() => unknown} arrived */
const isThatYou = ({ overdue }, arrived) =>
  h(
    ".notice.stack",
    { key: "taken", created: (/** @type {Element} */ question) => question.scrollIntoView(false) },
    h("p", { role: "alert" }, t("Somebody has already started with this name. Is that you?")),
    h("button", { onclick: () => turnTo({ byCode: true }) }, t("Yes, that is me")),
    !overdue &&
      h(
        "button",
        { disabled: call.busy, onclick: () => start(arrived, true) },
        t("No, I am someone else"),
      ),
  );

/** @param {PracticeView} practice @param {() => unknown} arrived */
const codeForm = (practice, arrived) =>
  h(
    "form.stack",
    { key: "code", onsubmit: () => start(arrived) },
    field(t("Your personal code"), form, "code", {
      required: true,
      class: "large",
      dir: "ltr",
      maxlength: 40,
      autocapitalize: "characters",
      spellcheck: false,
      created: (/** @type {HTMLElement} */ input) => form.code || input.focus(),
    }),
    h(
      "p.quiet",
      null,
      t("It is on your card, or on the page where you started. Your teacher can tell you it too."),
    ),
    form.nameNeeded && nameField(),
    ownDevice(),
    agreeing(practice, form),
    failure(),
    h("button.primary.large", { type: "submit", disabled: call.busy }, t("Open my work")),
    h("button", { onclick: () => turnTo({ byCode: false }) }, t("Back")),
  );

/** @param {PracticeView} practice */
const howToPlay = (practice) =>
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
      practice.own_spinners && [" ", yourOwnSpinner()],
    ),
    rules(practice)[1],
    h(
      "p",
      null,
      t("Each roll takes one token off its number, never the whole pile."),
      " ",
      t("Empty your board in as few rolls as you can."),
    ),
  );

export const yourOwnSpinner = () =>
  t("Your spinner is your own, so someone else’s board will not suit it.");

/** @param {PracticeView} practice */
export function terms({ due, overdue }) {
  if (overdue)
    return h("p.notice", null, t("The due date has passed, so no more boards are taken."));
  return (
    due && h("p.centred", null, t("You can try boards until {date}.", { date: dateText(due) }))
  );
}
