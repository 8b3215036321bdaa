import assert from "node:assert/strict";
import { test } from "node:test";
import { TypedAnswers } from "../../../static/workshops/themes/typed-answers.js";
import { newDevice } from "../device.js";

const LOST = { error: "No answer.", unanswered: true };
const settled = () => new Promise(setImmediate);

/** Like the room's ledger, it carries out each id once. A tab hears its answer, or what is given. */
function newServer() {
  const batches = new Map();
  const post = ({ id, lines }) => {
    if (lines.includes("Too long")) return { error: "Too long.", refused: true };
    if (!batches.has(id)) batches.set(id, lines);
    return { error: null };
  };
  const open = (hear = (answer) => answer) =>
    new TypedAnswers(
      "paper",
      async (batch) => hear(post(batch)),
      () => {},
    );
  return { open, stored: () => [...batches.values()] };
}

test("after a reload in the middle of a long paste, each line is stored once", async (t) => {
  const [device, server] = [newDevice(t), newServer()];
  const closed = server.open(() => new Promise(() => {}));
  closed.text = "Listen\n\n".repeat(150);
  closed.add();
  closed.text = "Half a wo";
  const reloaded = server.open();
  await settled();
  assert.deepEqual(
    server.stored().map((lines) => lines.length),
    [100, 50],
  );
  assert.deepEqual([reloaded.text, reloaded.waiting], ["Half a wo", []]);
  reloaded.text = "";
  assert.equal(device.stored(), "{}");
});

test("a batch with no answer is sent again as it was, whatever is added meanwhile", async (t) => {
  const [device, server, failures] = [newDevice(t), newServer(), [LOST, { error: "Signed out." }]];
  const typed = server.open((answer) => failures.shift() ?? answer);
  for (const text of ["Ask", "Listen"]) {
    typed.text = text;
    typed.add();
    await settled();
  }
  device.wait(2000);
  await settled();
  assert.deepEqual([typed.problem, typed.waiting], ["Signed out.", ["Ask", "Listen"]]);
  await typed.add();
  assert.deepEqual([server.stored(), typed.waiting], [[["Ask"], ["Listen"]], []]);
});

test("only what was refused goes back into the box, above what was typed since", async (t) => {
  newDevice(t);
  const typed = newServer().open();
  typed.text = `${"Ask\n".repeat(100)}Too long\nListen`;
  const adding = typed.add();
  typed.text = "Share";
  await adding;
  assert.deepEqual([typed.problem, typed.text], ["Too long.", "Too long\nListen\nShare"]);
});

test("what one tab adds leaves the box of another", async (t) => {
  newDevice(t);
  const [server, listeners] = [newServer(), []];
  globalThis.addEventListener = (_, listener) => listeners.push(listener);
  const one = server.open();
  one.text = "Ask";
  const other = server.open();
  assert.equal(other.text, "Ask");
  await one.add();
  listeners[1]({ key: "kept paper", newValue: localStorage.getItem("kept paper") });
  await other.add();
  assert.deepEqual(server.stored(), [["Ask"]]);
});

test("a tab does not say that answers were lost once another has stored them", async (t) => {
  for (const heardFirst of [true, false]) {
    const [device, server, listeners] = [newDevice(t), newServer(), []];
    globalThis.addEventListener = (_, listener) => listeners.push(listener);
    const cutOff = server.open(() => LOST);
    cutOff.text = "Ask";
    const adding = cutOff.add();
    if (heardFirst) await settled();
    listeners[0]({ key: "kept paper", newValue: null });
    await settled();
    device.wait(2000);
    await adding;
    assert.deepEqual([cutOff.problem, cutOff.waiting], ["", []]);
  }
});
