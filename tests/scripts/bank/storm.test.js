// biome-ignore-all lint/style/noRestrictedImports: it tests these scripts of the game's.
import assert from "node:assert/strict";
import test from "node:test";
import { reelAt } from "../../../static/bank/debrief/reel.js";
import { figures } from "../../../static/bank/storm/figures.js";
import { afterwards, picture, stormAt } from "../../../static/bank/storm/picture.js";
import { placesFor } from "../../../static/bank/storm/places.js";
import { waysBetween } from "../../../static/bank/storm/walks.js";
import { all, textOf } from "../drawn.js";

const group = (safe, steppedOut = 0, players = 5) => ({ players, safe, steppedOut });
const ways = (before, after) =>
  waysBetween(before, after).map(({ from, to }) => `${from[0]} ${to[0]}`);

/** How many separate outlines have this look. A person is a body and a head. */
const outlines = (drawn, look) =>
  all(drawn, "path")
    .filter(({ props }) => props.class?.startsWith(look))
    .reduce((sum, { props }) => sum + props.d.split("M").length - 1, 0);

test("everyone has a place of their own in each zone, inside the picture", () => {
  for (const players of [1, 5, 48, 1000, 2000]) {
    for (const places of Object.values(placesFor(group(0, players, players)))) {
      assert.ok(new Set(places.map(({ x, y }) => `${x} ${y}`)).size >= players);
      assert.ok(places.every(({ x, y, size }) => x > 0 && x < 1200 && y <= 400 && size > 2));
    }
  }
});

test("a thousand people are all drawn, in fewer than a hundred paths", () => {
  const drawn = picture({ counts: group(600, 3, 1000), storm: 0.5, weather: "moving", label: "" });
  const shown = ["lit", "coat", "lantern"].map((look) => outlines(drawn, look));
  assert.deepEqual(shown, [600, 2 * 397, 3]);
  assert.ok(all(drawn, "path").length < 100);
});

test("people reach the shelter, step out and return", () => {
  assert.deepEqual(ways(group(2), group(3)), ["outside shelter"]);
  assert.deepEqual(ways(group(3), group(0, 3)), Array(3).fill("shelter porch"));
  assert.deepEqual(ways(group(0, 3), group(1, 2)), ["porch shelter"]);
});

test("the gift of an only domino is one person out and another in", () => {
  assert.deepEqual(ways(group(1), group(1, 1)), ["shelter porch", "outside shelter"]);
});

test("a rewind is no stepping out, and nobody walks because someone left", () => {
  assert.deepEqual(ways(group(1), group(0)), ["shelter outside"]);
  assert.deepEqual(ways(group(1), group(0, 0, 4)), []);
});

test("stepping out is not named before someone has", () => {
  assert.doesNotMatch(textOf(figures(group(3), null)), /stepped/);
  assert.match(textOf(figures(group(0, 3), null)), /3 people have stepped out for the others/);
});

test("the one person without a domino does not stand alone at the end", () => {
  const drawn = picture({ ...afterwards(47, 48), label: "" });
  assert.deepEqual([outlines(drawn, "coat"), outlines(drawn, "lit")], [2 * 48, 47]);
});

test("the storm follows the clock, backs off for added time, and waits without a limit", () => {
  assert.deepEqual([stormAt(30, 60), stormAt(30, 120), stormAt(61, 60)], [0.5, 0.25, 1]);
  assert.equal(stormAt(0, null), stormAt(3_600_000, null));
});

test("a film takes thirty seconds, never runs backwards, and holds each stop for four", () => {
  const frames = Array.from({ length: 21 }, (_, at) => [30_000 * Math.floor(at / 2)]);
  const film = { frames, stops: [{ frame: 4 }, { frame: 5 }, { frame: 20 }], duration: 300_000 };
  const seen = Array.from({ length: 301 }, (_, tenth) => reelAt(film, 100 * tenth + 1));
  assert.equal(
    seen.findIndex(({ over }) => over),
    300,
  );
  assert.ok(seen.slice(1).every(({ frame }, at) => frame >= seen[at].frame));
  for (const [at, { frame }] of film.stops.entries()) {
    const held = seen.filter(({ stop, stopped }) => stopped && stop === at);
    assert.deepEqual(
      held.map((each) => each.frame),
      Array(40).fill(frame),
    );
  }
});

test("a round that ended at once has a film that ends", () => {
  const last = reelAt({ frames: [[0]], stops: [], duration: 0 }, 5000);
  assert.deepEqual([last.frame, last.elapsed, last.over], [0, 0, true]);
});
