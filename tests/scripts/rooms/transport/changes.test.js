import assert from "node:assert/strict";
import test from "node:test";
import { apply, Feed } from "../../../../static/rooms/transport/changes.js";

const DASHBOARD = "/live/ACDEFH/?role=facilitator";

test("a change sets a value, or splices a list, anywhere in the view", () => {
  const changed = apply({ title: "A", round: { safe: 1 }, seats: [1, 2, 3] }, [
    { at: ["round", "safe"], to: 2 },
    { at: ["title"], to: null },
    { at: ["seats", 1], remove: 1, insert: [7, 8] },
  ]);
  assert.deepEqual(changed, { title: null, round: { safe: 2 }, seats: [1, 7, 8, 3] });
  assert.deepEqual(apply({ a: 1 }, [{ at: [], to: { b: 2 } }]), { b: 2 });
});

test("each frame is made whole, whatever a screen did to its copy of the last", () => {
  const feed = new Feed(DASHBOARD);
  feed.whole({ room: { seats: [1, 2], locked: false } }).room.seats.reverse();
  feed.whole({ changes: [{ at: ["locked"], to: true }] }).room.seats.pop();
  assert.deepEqual(feed.whole({ changes: [] }).room, { seats: [1, 2], locked: true });
});

test("only a dashboard asks for changes, and since the version that it has", () => {
  const feed = new Feed(DASHBOARD);
  assert.equal(feed.address(DASHBOARD), `${DASHBOARD}&changes=1`);
  feed.whole({ room: {}, version: "v7" });
  feed.whole({ reply: { id: "a", ok: true } });
  assert.equal(feed.address(DASHBOARD), `${DASHBOARD}&changes=1&since=v7`);
  assert.equal(new Feed("/live/ACDEFH/").address("/live/ACDEFH/"), "/live/ACDEFH/");
});
