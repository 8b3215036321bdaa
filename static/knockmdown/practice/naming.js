// A practice link's first screen: who you are, and how to play.

/** @import {PracticeView, PupilView} from "../views.js" */
import { card, field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { described } from "../dice.js";
import { rules, title } from "../rules.js";
import { call, dateText, failure, send } from "./calls.js";
import { begin, visit } from "./visit.js";

const blank = () => ({ name: "", word: "", own_device: false });
const form = blank();
/** The name that the server has just said is taken. @type {string | null} */
let taken = null;

/** @param {() => unknown} arrived @param {boolean} isNew */
async function start(arrived, isNew) {
  const answer = await send("name/", { ...form, new: isNew });
  taken = answer.taken ? form.name : null;
  if (answer.error) return;
  Object.assign(form, blank());
  begin(answer.chosen, answer.key);
  arrived();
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
    nameForm(practice, arrived),
  ),
  howToPlay(practice),
];

/** @param {PracticeView} practice @param {() => unknown} arrived */
const nameForm = ({ overdue }, arrived) =>
  h(
    "form.stack",
    { onsubmit: () => start(arrived, false) },
    field(t("Your name"), form, "name", {
      required: true,
      class: "large",
      autocapitalize: "words",
    }),
    toggle(t("This device is my own. Remember me."), form.own_device, (own_device) =>
      Object.assign(form, { own_device }),
    ),
    // Not a password field, which a shared computer would offer to save and fill in for the next.
    !form.own_device &&
      field(t("Or a secret word, to open your work again"), form, "word", {
        required: true,
        maxlength: 40,
        autocapitalize: "none",
        spellcheck: false,
      }),
    failure(),
    h("button.primary.large", { type: "submit", disabled: call.busy }, t("Start")),
    taken === form.name &&
      !overdue &&
      h(
        "button",
        { type: "button", disabled: call.busy, onclick: () => start(arrived, true) },
        t("Start afresh with this name"),
      ),
    h(
      "p.quiet",
      null,
      t(
        "Your teacher sees your name and your boards. You need no account, so come back on this same device.",
      ),
    ),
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

/** @param {PracticeView} practice */
export function terms({ due, overdue }) {
  if (overdue)
    return h("p.notice", null, t("The due date has passed, so no more boards are taken."));
  return (
    due && h("p.centred", null, t("You can try boards until {date}.", { date: dateText(due) }))
  );
}
