import assert from "node:assert/strict";
import test from "node:test";
import { unmarked } from "../../../static/survival/dom.js";
import { duration, t, tn } from "../../../static/survival/text.js";

test("a time is written as a clock shows it", () => {
  const written = [-5, 999, 245_000, 3_599_999, 3_845_000].map(duration);
  assert.deepEqual(written, ["0:00", "0:00", "4:05", "59:59", "1:04:05"]);
});

test("only one of a thing takes the singular", () => {
  const written = [0, 1, 1.5, 1200].map((count) => tn("{count} roll", "{count} rolls", count));
  assert.deepEqual(written, ["0 rolls", "1 roll", "1.5 rolls", "1,200 rolls"]);
});

test("a sentence spells out people, lists and other sentences, and marks a bot once", () => {
  const names = [
    { seat: 1, name: "{deed}" },
    { seat: 2, name: "Bot 2", bot: true },
    { seat: 3, name: "Ana", bot: true },
  ];
  const said = t("{names}: {deed}", { names, deed: { text: "{n} trades", values: { n: 3 } } });
  assert.equal(unmarked(said), "{deed}, Bot 2, and Ana (bot): 3 trades");
});
