import assert from "node:assert/strict";
import test from "node:test";
import { Outbox } from "../../../../static/rooms/transport/outbox.js";
import { newDevice } from "../../device.js";

const ROUND = { number: 2, take: 1 };
const NO = { phrase: { text: "No.", values: {} } };

const newTab = () => new Outbox("phone", () => {});
const write = (outbox, data, options = {}, type = "bank.propose") =>
  outbox.write(type, data, ROUND, options);
const reply = (outbox, { outgoing }, answer) =>
  outbox.answer({ id: outgoing.message.id, ...answer }, 5);
const waiting = (outbox) => outbox.waiting.map(({ message }) => message.data);

test("a second tap is the same command while the first waits, and for an instant after", (t) => {
  const [device, outbox] = [newDevice(t), newTab()];
  const first = write(outbox, { to: 2 });
  assert.equal(write(outbox, { to: 2 }).outgoing, first.outgoing);
  reply(outbox, first, { ok: true });
  assert.equal(write(outbox, { to: 2 }).fresh, false);
  device.wait(1000);
  assert.equal(write(outbox, { to: 2 }).fresh, true);
  assert.equal(write(outbox, { to: 2 }, { repeatable: true }).fresh, true);
});

test("commands outlive their tab in order and under their ids, and a mere look does not", (t) => {
  newDevice(t);
  const outbox = newTab();
  const ids = [1, 2, 3].map((to) => write(outbox, { to }).outgoing.message.id);
  write(outbox, {}, {}, "look");
  outbox.answer({ id: ids[1], ok: true }, 5);
  assert.deepEqual(
    newTab().waiting.map(({ message }) => message.id),
    [ids[0], ids[2]],
  );
});

test("a command expires 20 seconds after its tap by the server's clock, unless it is lasting", (t) => {
  const [device, outbox] = [newDevice(t), newTab()];
  const [tap, entry] = [
    write(outbox, { to: 2 }),
    write(outbox, { rule: 1 }, { lasting: true, dated: true }),
  ];
  device.wait(7000);
  assert.equal(outbox.stamped(tap.outgoing, 100_000).expires, 113_000);
  const { expires, data } = outbox.stamped(entry.outgoing, 100_000);
  assert.deepEqual([expires, data], [undefined, { rule: 1, made: 93_000 }]);
});

test("what was not saved waits to be sent again, and a refusal is shown until it is dismissed", (t) => {
  newDevice(t);
  const outbox = newTab();
  const gift = write(outbox, { to: 2 }, { about: "A gift" });
  assert.equal(reply(outbox, gift, { ok: false, retry: true, reason: NO }), gift.outgoing);
  assert.deepEqual([waiting(outbox), outbox.refused], [[{ to: 2 }], []]);
  reply(outbox, gift, { ok: false, reason: NO });
  assert.deepEqual(waiting(outbox), []);
  outbox.dismiss(5);
  assert.deepEqual(newTab().refused, [{ about: "A gift", reason: NO.phrase, seq: 5 }]);
  outbox.dismiss(6);
  assert.deepEqual(outbox.refused, []);
});

test("a lasting command that is refused stays, in every tab, until it is forgotten", (t) => {
  const [device, outbox] = [newDevice(t), newTab()];
  reply(outbox, write(outbox, { rule: 2 }, { lasting: true }), { ok: false, reason: NO });
  device.wait(24 * 3600 * 1000);
  const tomorrow = newTab();
  assert.deepEqual(
    [waiting(tomorrow), tomorrow.rejected.map(({ reason }) => reason)],
    [[], [NO.phrase]],
  );
  tomorrow.forget(tomorrow.rejected[0]);
  assert.equal(device.stored(), "{}");
});

test("an answer to a question leaves the device once it can no longer count", (t) => {
  const device = newDevice(t);
  write(newTab(), { text: "Secret" }, {}, "question.answer");
  device.wait(19_000);
  assert.match(device.stored(), /Secret/);
  device.wait(1000);
  assert.equal(device.stored(), "{}");
});

test("what one seat asked for is not sent for the next on the same device", (t) => {
  newDevice(t);
  const anas = newTab();
  anas.belongTo(1);
  write(anas, { to: 3 });
  const [again, bens] = [newTab(), newTab()];
  again.belongTo(1);
  bens.belongTo(2);
  assert.deepEqual([waiting(again), waiting(bens), waiting(newTab())], [[{ to: 3 }], [], []]);
});
