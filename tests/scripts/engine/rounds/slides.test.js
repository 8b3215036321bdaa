import assert from "node:assert/strict";
import { test } from "node:test";
import { spoilsNext } from "../../../../static/engine/rounds/slides.js";

const SLIDES = ["film", "outcome", "time", "network", "lesson"].map((topic) => ({ topic }));
const warnedAt = (spoilers) =>
  [null, 0, 1, 2, 3, 4].filter((index) => spoilsNext(spoilers, SLIDES, index));

test("the facilitator is warned before slides that spoil the game, and not among them", () => {
  assert.deepEqual(warnedAt(["outcome", "time", "lesson"]), [0, 3]);
  assert.deepEqual(warnedAt(["film", "outcome", "time", "lesson"]), [null, 0, 3]);
  assert.deepEqual(warnedAt([]), []);
});
