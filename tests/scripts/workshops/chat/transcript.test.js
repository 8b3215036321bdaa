import assert from "node:assert/strict";
import test from "node:test";
import { Transcript } from "../../../../static/workshops/chat/transcript.js";

const between = (first, end) => Array.from({ length: end - first }, (_, n) => first + n);
const messages = (first, end) => between(first, end).map((place) => ({ place }));
const summary = (count, revised = 0) => ({ table: 1, revised, latest: messages(count - 6, count) });

/** The places that are shown once all answers are in, and what was asked on the way. */
async function read(transcript, first = 0) {
  const asked = [];
  const ask = async (before) => {
    asked.push(before);
    return { result: messages(Math.max(first, before - 30), before) };
  };
  for (;;) {
    const [before, { promise, resolve }] = [asked.length, later()];
    const { shown, hasEarlier } = transcript.read(first, ask, resolve);
    if (asked.length === before)
      return { places: shown.map(({ place }) => place), hasEarlier, asked };
    await promise;
  }
}

function later() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

test("a reader asks once for a page, and never while the summaries leave no gap", async () => {
  const transcript = new Transcript();
  transcript.take(summary(100));
  assert.deepEqual(await read(transcript), {
    places: between(70, 100),
    hasEarlier: true,
    asked: [94],
  });
  transcript.take(summary(106));
  assert.deepEqual((await read(transcript)).asked, []);
  transcript.take(summary(120));
  assert.deepEqual(await read(transcript), {
    places: between(90, 120),
    hasEarlier: true,
    asked: [114],
  });
});

test("after a removal all that was held is asked for again", async () => {
  const transcript = new Transcript();
  transcript.take(summary(10));
  await read(transcript);
  transcript.take(summary(10, 55));
  assert.deepEqual(await read(transcript), {
    places: between(0, 10),
    hasEarlier: false,
    asked: [4],
  });
});

test("a latecomer asks for nothing from before they came", async () => {
  const transcript = new Transcript();
  transcript.take(summary(100));
  assert.deepEqual(await read(transcript, 98), {
    places: between(94, 100),
    hasEarlier: false,
    asked: [],
  });
});

test("what is unread counts messages that are not here, but not the skipped ones", () => {
  const transcript = new Transcript();
  transcript.take(summary(20));
  assert.equal(
    transcript.countFrom(5, ({ place }) => place > 17),
    13,
  );
});
