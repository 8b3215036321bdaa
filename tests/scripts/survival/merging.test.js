import assert from "node:assert/strict";
import test from "node:test";
import { mergeItems, mergeTicks, same } from "../../../static/survival/merging.js";

/** "a b! c" is three steps, of which the second has the notes "!". */
const steps = (text) =>
  text.split(" ").map(([title, notes = ""]) => ({ title, about: title, notes }));

/** Both sides began with "a b c". */
function merged(mine, theirs, mineWins) {
  const side = (now) => ({ was: steps("a b c"), now: steps(now) });
  const items = mergeItems(side(mine), side(theirs), mineWins);
  return items.map(({ title, notes }) => title + notes).join(" ");
}

test("neither the order of keys nor a null in place of nothing is a change", () => {
  assert.equal(same({ a: 1, b: { c: 2, d: null } }, { b: { c: 2 }, a: 1 }), true);
  assert.equal(same([1, 2], [2, 1]), false);
  assert.equal(same({ a: 0 }, {}), false);
});

test("each side's ticks and unticks are all kept", () => {
  const was = ["a", "b", "c"];
  const ticks = mergeTicks({ was, now: ["b", "c", "d"] }, { was, now: ["a", "b", "d", "e"] }, true);
  assert.deepEqual(ticks.sort(), ["b", "d", "e"]);
});

test("changes that do not meet are all kept, whoever would win", () => {
  for (const [mine, theirs, both] of [
    ["a! b c", "a b c?", "a! b c?"],
    ["b a c", "a! b c", "b a! c"],
    ["a c", "a b c?", "a c?"],
    ["a x b c", "a b c y", "a x b c y"],
    ["a x b c", "a x b c", "a x b c"],
  ])
    for (const mineWins of [true, false]) assert.equal(merged(mine, theirs, mineWins), both);
});

test("where they meet, the winner decides that and nothing else", () => {
  for (const [mine, theirs, ifMine, ifTheirs] of [
    ["a! b! c", "a? b c?", "a! b! c?", "a? b! c?"],
    ["b a c!", "a c b", "b a c!", "a c! b"],
    ["a c", "a b? c", "a c", "a b? c"],
  ])
    assert.deepEqual([merged(mine, theirs, true), merged(mine, theirs, false)], [ifMine, ifTheirs]);
});
