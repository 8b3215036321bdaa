import assert from "node:assert/strict";
import test from "node:test";
// biome-ignore lint/style/noRestrictedImports: it tests this script of the game's.
import { pace, stallNotice } from "../../../static/bank/dashboard/pace.js";
// biome-ignore lint/style/noRestrictedImports: it tests this script of the game's.
import { basisText, rangeText } from "../../../static/bank/solver/people-forecast.js";
import { all, textOf } from "../drawn.js";

const phrase = (text) => ({ text, values: {} });

/** A group whose third and latest bank trade was at 0:30, in a round of 15 minutes. */
const at = (seconds, changes = {}, hidden = false) => ({
  elapsed: seconds * 1000,
  hidden,
  send: () => {},
  round: { clock: { limit: 900_000 } },
  view: {
    recent_exchanges: [10_000, 20_000, 30_000],
    queue: [],
    queue_seconds: 0,
    hints: [{ level: "pool", text: phrase("Pool it.") }],
    stall: { since: 30_000, reasons: [phrase("Why.")], question: phrase("Who?"), hint: "pool" },
    ...changes,
  },
});

test("the coach is green only while the group moves, and only once it has found the trick", () => {
  assert.deepEqual(pace(at(30), 6), {
    words: "At the present pace that takes 1:00, with 14:30 left.",
    look: "good",
  });
  assert.deepEqual(pace(at(75), 6), { words: "", look: "neutral" });
  assert.equal(pace(at(30, { trick_is_ahead: true }), 6).look, "neutral");
  assert.equal(pace(at(5, { recent_exchanges: [] }), 6).look, "neutral");
  assert.equal(pace(at(30, { trick_is_ahead: true }), 90).look, "warn");
});

test("a stall shows after 45 seconds, with its length, and silence comes first", () => {
  assert.equal(stallNotice(at(74)), null);
  assert.equal(stallNotice(at(500, { stall: null })), null);
  assert.equal(textOf(all(stallNotice(at(75)), "p")[0]), "No progress for 0:45. Why.");
  assert.deepEqual(all(stallNotice(at(75)), "li").map(textOf), [
    "Say nothing yet. Being stuck is what gets a group talking.",
    "Ask: “Who?”",
    "Give a hint: “Pool it.”Send it",
  ]);
  assert.match(textOf(stallNotice(at(150))), /2:00.*If they have given up, step in/);
  assert.match(textOf(stallNotice(at(800))), /Add a minute/);
});

test("a mirrored screen shows how long a stall has lasted, and not why", () => {
  assert.equal(textOf(stallNotice(at(90, {}, true))).trim(), "No progress for 1:00.");
});

test("a forecast is a range that is rounded outwards, and says what it rests on", () => {
  assert.equal(
    rangeText({ least: 280, most: 700 }),
    "Allow 4 to 12 minutes, if they find the trick.",
  );
  assert.match(rangeText({ least: 20, most: 40 }), /^Allow 1 to 2 minutes/);
  assert.match(basisText({ groups: 0 }), /^This range is our assumption.*may never find the trick/);
  assert.match(basisText({ groups: 3, winners: 0 }), /3 of your earlier groups.*our assumption/);
  assert.match(basisText({ groups: 3, winners: 2 }), /2 earlier groups won/);
});
