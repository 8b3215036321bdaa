// Each kind of step in an agenda (survival/workshops/agenda/agenda.py), and its form.

import { more } from "../../engine/rounds/more-setup.js";
/** @import {DashboardGame} from "../../rooms/types.js" */
import { loadGames } from "../../rooms/games.js";
import { choice, field, menu, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { problemNotice, secondsIn, typedField } from "../../survival/typed.js";
import { questionForm, wordingOf } from "../questions/form.js";
import { adviceOn, noteGameChange } from "./advice.js";

/** @typedef {{step: string, minutes: number, notes?: string, typed?: any} & Record<string, any>} Step */

const LONGEST_STEP = 240;
const TABLE_SIZES = [4, 5, 6, 8, 10, 12];

/** @type {Record<string, DashboardGame>} */
const games = await loadGames("dashboard");

/** @returns {Record<string, string>} */
export const kindNames = () => ({
  welcome: t("Welcome"),
  rules: t("Rules"),
  round: t("Round"),
  debrief: t("Debrief"),
  question: t("Question"),
  slide: t("Slide"),
  break: t("Break"),
});

/** @param {string} kind @param {Step[]} before @returns {Step} */
export function newStep(kind, before) {
  const played = before.filter(({ step }) => step === "round").at(-1)?.game;
  const own = {
    round: { ...games[played ?? page.games[0]].defaults(), minutes: 15 },
    debrief: { slides: [], minutes: 5 },
    question: { question: { kind: "text", text: "" } },
    break: { minutes: 10 },
  }[kind];
  return { step: kind, minutes: 3, ...own };
}

/** What is saved of a step, without what its form keeps for itself. @param {Step} step */
export const dataOf = ({ typed, ...step }) =>
  step.question ? { ...step, question: wordingOf(step.question) } : step;

/** @param {Step} step */
export function titleOf(step) {
  const game = adviceOn(step)?.game;
  if (step.step === "round") return t("A round of {game}", { game: games[step.game].title() });
  if (step.step === "rules" && game) return t("The rules of {game}", { game: games[game].title() });
  return step.title || step.question?.text || step.text?.split("\n")[0] || kindNames()[step.step];
}

/** @type {import("../../survival/typed.js").Reader<number>} */
const minutes = {
  read(text) {
    const value = secondsIn(text, 60) / 60;
    return Number.isInteger(value) && value <= LONGEST_STEP
      ? { value }
      : { problem: t("Type a whole number of minutes, up to {most}.", { most: LONGEST_STEP }) };
  },
  write: String,
};

/** @param {Step} step */
export function stepForm(step) {
  /** @type {Record<string, () => import("../../survival/dom.js").Child>} */
  const forms = {
    rules: () => seating(step),
    round: () => round(step),
    debrief: () => debrief(step),
    question: () => questionForm(step.question, games),
  };
  const words = () => [field(t("Heading"), step, "title"), passageField(t("Text"), step, "text")];
  return [
    (forms[step.step] ?? words)(),
    typedField(t("Minutes in the agenda"), step, step, "minutes", minutes, {
      inputmode: "numeric",
    }),
    // A round's own form says what is wrong in any field.
    step.step !== "round" && problemNotice(step),
    passageField(t("What to say. Only facilitators see this."), step, "notes", { rows: 5 }),
  ];
}

/** @param {Step} step */
function seating(step) {
  const sizes = [...new Set([...TABLE_SIZES, step.table_size ?? TABLE_SIZES[0]])];
  /** @type {[number | null, string][]} */
  const options = sizes.map((size) => [size, t("Seat people at tables of about {size}", { size })]);
  return menu(
    t("Tables"),
    [[null, t("Leave the seating as it is")], ...options],
    step.table_size ?? null,
    (table_size) => Object.assign(step, { table_size }),
  );
}

/** @param {Step} step */
function round(step) {
  const chooseGame = (/** @type {string} */ game) => {
    if (game === step.game) return;
    noteGameChange(step);
    Object.assign(step, { silos: false, break_seconds: 0, typed: {} }, games[game].defaults());
  };
  const plan = /** @type {any} */ (step);
  plan.seconds ??= null;
  plan.setup ??= games[step.game].defaults().setup;
  const { setup, moreSetup } = games[step.game];
  const planning = { players: 0, tables: [], plan, recaps: [], hidden: false, inAgenda: true };
  return [
    choice(
      t("Game"),
      page.games.map((/** @type {string} */ name) => [name, games[name].title()]),
      step.game,
      chooseGame,
    ),
    h(".stack", { key: step.game }, setup(planning), more(moreSetup?.(planning))),
  ];
}

/** @param {Step} step */
function debrief(step) {
  const advice = adviceOn(step);
  if (!advice) return h("p.quiet", null, t("Working it out…"));
  const offered = advice.slides;
  // A step that has been moved behind another game may still have slides of the first.
  const stray = step.slides.filter(
    (/** @type {string} */ topic) => !offered.some(([key]) => key === topic),
  );
  /** @param {string} topic @param {boolean} on */
  const tick = (topic, on) => {
    const others = step.slides.filter(
      (/** @type {string} */ each) => each !== topic && !stray.includes(each),
    );
    step.slides = on ? [...others, topic] : others;
  };
  return [
    h(
      "p.quiet",
      null,
      t(
        "The slides are shown in the order in which you tick them. Any that does not apply on the day is passed over.",
      ),
    ),
    h(
      ".columns.slide-choices",
      null,
      offered.map(([topic, title]) => {
        const place = step.slides.indexOf(topic) + 1;
        return toggle([title, place > 0 && [" ", h("span.tag", null, place)]], place > 0, (on) =>
          tick(topic, on),
        );
      }),
    ),
    advice.offers_reveal &&
      toggle(t("Reveal the answer that was held back"), Boolean(step.reveal), (reveal) =>
        Object.assign(step, { reveal }),
      ),
  ];
}
