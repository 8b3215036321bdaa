// biome-ignore-all lint/style/noRestrictedImports: it tests these scripts of the game's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { betweenPlayers } from "../../../../static/bank/phones/between.js";
import { noteFields, noteText } from "../../../../static/bank/phones/in-words.js";
import { promises, spareDomino } from "../../../../static/bank/phones/promises.js";
import { all, textOf } from "../../drawn.js";

const [ANA, BEN] = ["Ana", "Ben"].map((name, at) => ({ seat: at + 1, name }));

const phoneOf = (own = {}, more = {}) => ({
  me: ANA,
  own: { hand: { domino: 2 }, at_the_bank: {}, offers: [], partners: [], muted: [], ...own },
  round: { phase: "running", players: 5 },
  view: {},
  outbox: { commands: [] },
  muted: [],
  find: () => [],
  ...more,
});

test("a note is hidden whether its writer was muted in the game or in the chat", () => {
  const note = { who: BEN, phrase: "thanks", typed: { text: "Sucker." } };
  assert.equal(noteText(phoneOf(), note), "Thank you! Sucker.");
  assert.equal(noteText(phoneOf({ muted: [BEN] }), note), "");
  assert.equal(noteText(phoneOf({}, { muted: [BEN] }), note), "");
});

test("someone who is silenced has the ready-made phrases, and no box to type in", () => {
  const fields = (silenced) => noteFields({ silenced }, { phrase: null, note: "" });
  assert.equal(all(fields(false), "input").length, 1);
  assert.equal(all(fields(true), "input").length, 0);
  assert.match(textOf(all(fields(true), "button")), /Thank you!/);
});

test("a promise to someone who is safe stays in sight, but does not claim a spare domino", () => {
  const owing = (needed) =>
    phoneOf({ promises: [{ promiser: ANA, promisee: BEN, made_good: null, needed }] });
  assert.equal(textOf(all(promises(owing(true)), "button")), "Give your spare domino");
  assert.equal(spareDomino(owing(true)), false);
  assert.deepEqual(all(promises(owing(false)), "button"), []);
  assert.match(textOf(promises(owing(false))), /You promised .*not needed for now/);
  assert.equal(textOf(spareDomino(owing(false))), "Give your spare domino");
});

test("a gift begins with the keypad in a large room, and with the pieces in a small one", () => {
  const headings = (players) =>
    all(betweenPlayers("give")(phoneOf({}, { round: { players } })).body, "h3").map(textOf);
  assert.deepEqual(headings(48), ["To whom?", "You give"]);
  assert.deepEqual(headings(5), ["You give", "To whom?"]);
});
