import assert from "node:assert/strict";
import test from "node:test";
import { problemWith, secondsIn, typedField, wholeNumber } from "../../../static/survival/typed.js";
import { all } from "../drawn.js";

test("a length of time is read as people type it", () => {
  for (const [typed, seconds] of [
    ["15", 900],
    ["1,5", 90],
    ["1:30", 90],
    ["45 s", 45],
    ["15 minutes", 900],
    ["1 min. 30 sek", 90],
    ["1h 5", 3900],
    ["2 horas", 7200],
  ])
    assert.equal(secondsIn(typed, 60), seconds, typed);
});

test("a bare number is in the field's own unit", () => {
  assert.deepEqual([secondsIn("5", 1), secondsIn("5", 60)], [5, 300]);
});

test("what is no length of time is not guessed at", () => {
  for (const typed of ["", "soon", "-5", "1:75", "5 days", "30 s 1 min", "1 s 5", "5 min!"])
    assert.equal(secondsIn(typed, 60), Number.NaN, typed);
});

function tokensField() {
  const [form, setup] = [{}, { tokens: 12 }];
  const reader = wholeNumber(1, 200, "From 1 to 200.");
  const input = () => all(typedField("Tokens", form, setup, "tokens", reader), "input")[0].props;
  const type = (value) => input().oninput({ target: { value }, currentTarget: { value } });
  return { form, setup, input, type };
}

test("a field keeps its text as typed, and gives its value", () => {
  const { setup, input, type } = tokensField();
  type(" ２００ ");
  assert.deepEqual([setup.tokens, input().value], [200, " ２００ "]);
});

test("text that means nothing leaves the value alone, and is a problem until it is replaced", () => {
  const { form, setup, input, type } = tokensField();
  for (const typed of ["0", "201", "2.5", "many"]) {
    type(typed);
    assert.deepEqual([setup.tokens, problemWith(form)], [12, "From 1 to 200."], typed);
  }
  setup.tokens = 9;
  assert.deepEqual([input().value, problemWith(form)], ["9", ""]);
});
