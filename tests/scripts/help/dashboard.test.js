import assert from "node:assert/strict";
import test from "node:test";
import { games } from "../../../static/engine/game/dashboard.js";
import { topicOf } from "../../../static/help/dashboard.js";
import { helpAddress } from "../../../static/help/link.js";

games.jar = { help: { inPlay: "jar#playing", afterwards: "jar#talking" } };
const round = (phase, more) => ({ game: "jar", phase, ...more });

test("the dashboard's help is about what is going on", () => {
  for (const [room, topic] of [
    [{}, "workshop#the-dashboard"],
    [{ agenda: { now: { step: 2 } } }, "agendas#running-one"],
    [{ round: round("paused") }, "jar#playing"],
    [{ round: round("running", { standings: {} }) }, "tables#a-round"],
    [{ round: round("running", { seatless: true }) }, "real-chips#keeping-the-record-right"],
    [{ round: round("ended") }, "jar#talking"],
    [{ round: round("ended", { held: true }) }, "classroom#holding-the-best-board-back"],
    [{ round: round("ended"), briefing: "jar" }, "workshop#the-dashboard"],
    [{ round: round("ended"), question: {} }, "questions#questions"],
    [{ round: round("ended"), wrapped_up: true }, "reports#reports-and-sharing"],
  ])
    assert.equal(topicOf(room), topic);
});

test("a topic is a page, with or without a heading", () => {
  assert.equal(helpAddress("real-chips"), "/help/real-chips/");
  assert.equal(helpAddress("venue#browsers"), "/help/venue/#browsers");
});
