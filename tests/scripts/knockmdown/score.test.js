import assert from "node:assert/strict";
import test from "node:test";
// biome-ignore lint/style/noRestrictedImports: it tests this script of the game's.
import { aboveText, advice, rollsText, spread } from "../../../static/knockmdown/score.js";
import { all, textOf } from "../drawn.js";

test("the word for rolls agrees with the figure that is shown", () => {
  assert.deepEqual([1.04, 1.05, 31.9219].map(rollsText), ["1 roll", "1.1 rolls", "31.9 rolls"]);
});

test("only an optimal board looks like one", () => {
  assert.deepEqual([0, 0.001, 9.26, 125.5].map(aboveText), [
    "as good as the best",
    "0.1% more rolls",
    "9.3% more rolls",
    "126% more rolls",
  ]);
});

test("a move names its numbers, and never saves nothing", () => {
  const said = (saved) =>
    textOf(advice(["2", "3", "4"], { move: { source: 0, target: 2, rolls_saved: saved } }));
  assert.match(said(2.26), /from number 2 to number 4\. That saves 2\.3 rolls in/);
  assert.match(said(0.043), /That saves 0\.04 rolls in/);
  assert.match(said(0.004), /That saves a tiny part of a roll/);
});

test("the bands of boards run from the best to one with no end, and mark one's own", () => {
  const bands = [
    { over_rolls: null, up_to_rolls: 31.92, boards: 1 },
    { over_rolls: 31.92, up_to_rolls: 35.11, boards: 4 },
    { over_rolls: 35.11, up_to_rolls: null, boards: 0 },
  ];
  assert.deepEqual(
    all(spread(bands, 1), "li").map(({ children: [label, , count] }) => [
      textOf(label),
      textOf(count),
    ]),
    [
      ["31.9 rolls, like the best board", "1 board"],
      ["31.9 to 35.1 rolls you", "4 boards"],
      ["Over 35.1 rolls", "0 boards"],
    ],
  );
});
