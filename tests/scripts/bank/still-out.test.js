import assert from "node:assert/strict";
import test from "node:test";
// biome-ignore lint/style/noRestrictedImports: it tests this script of the game's.
import { stillOut } from "../../../static/bank/phones/still-out.js";
import { all, textOf } from "../drawn.js";

globalThis.document = { getElementById: () => null };
let seats = 0;

/** A phone of its own seat, once the server has said that Ben is out. */
async function holding(hand, t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const asked = [];
  const phone = {
    me: { seat: ++seats, name: "Ana" },
    own: { hand, at_the_bank: {}, safe: hand.domino > 0 },
    round: { number: 1, phase: "running", players: 48 },
    view: { safe: 1 },
    elapsed: 0,
    ask: async (type) => {
      asked.push(type);
      return { result: [{ who: { seat: 99, name: "Ben" }, tie: "none" }] };
    },
  };
  stillOut(phone);
  await Promise.resolve();
  t.mock.timers.runAll();
  return { phone, asked, offered: () => textOf(all(stillOut(phone), "strong")) };
}

for (const [hand, help] of [
  [{ domino: 2, red: 1 }, "Give a domino"],
  [{ domino: 1, red: 1, blue: 1, yellow: 1 }, "Buy them a domino"],
  [{ domino: 1, red: 1 }, "Give chips"],
  [{ domino: 1, key: 1 }, "Ask what they need"],
  [{ red: 1 }, ""],
]) {
  test(`${JSON.stringify(hand)} is offered "${help}"`, async (t) => {
    assert.equal((await holding(hand, t)).offered(), help);
  });
}

test("time makes a phone ask again, and other people's trades do not", async (t) => {
  const { phone, asked, offered } = await holding({ domino: 1 }, t);
  phone.view = { safe: 2 };
  offered();
  assert.equal(asked.length, 1);
  phone.elapsed = 3000;
  offered();
  assert.equal(asked.length, 2);
});

test("an earlier round's list is not shown", async (t) => {
  const { phone, offered } = await holding({ domino: 1 }, t);
  phone.round.number = 2;
  assert.equal(offered(), "");
});
