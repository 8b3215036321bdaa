import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice } from "../device.js";

test("a film runs from when it was shown, or from when its debrief was ready if that is later", async (t) => {
  newDevice(t);
  const { connection } = await import("../../../static/rooms/live.js");
  const { playing } = await import("../../../static/workshops/slides/on-show.js");
  t.mock.method(connection, "now", () => 9000);
  const ageOn = (screen) => {
    Object.assign(connection, screen);
    return playing({ film: (_, age) => age }, { slide_at: 5000 }).body;
  };
  assert.equal(ageOn({ debrief: { at: 1000 } }), 4000);
  assert.equal(ageOn({ debrief: { at: 8000 } }), 1000);
  assert.equal(ageOn({ seat: {}, debrief: { wall: { at: 7000 } } }), 2000);
});
