// biome-ignore-all lint/style/noRestrictedImports: it tests these scripts of the game's.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  meaning,
  promised,
  promisees,
  taken,
  whatHappened,
} from "../../../../static/bank/phones/meaning.js";
import { offeredStakes, sharesOf } from "../../../../static/bank/phones/stakes.js";
import { counted } from "../../../../static/bank/pieces.js";
import { buysDomino } from "../../../../static/bank/rulebooks/rulebook.js";
import { sameTrade } from "../../../../static/bank/trades.js";
import { unmarked } from "../../../../static/survival/dom.js";

const [ANYONE, ANA, BEN, CY] = [0, 1, 2, 3];
const who = (seat) => (+seat ? { seat: +seat, name: ["Ana", "Ben", "Cy"][seat - 1] } : null);
const LETTERS = { r: "red", b: "blue", y: "yellow", j: "joker", D: "domino", K: "key" };
const pieces = (letters) => counted([...letters].map((letter) => LETTERS[letter]));
const shares = (hands) =>
  Object.entries(hands).map(([seat, letters]) => ({ who: who(seat), pieces: pieces(letters) }));
const trade = (gives, gets, rule = null) => ({ rule, gives: shares(gives), gets: shares(gets) });

/** With `queue`, the round has one, and these trades wait in it. */
const reader = (seat, hand, queue, waiting = "") => ({
  me: who(seat),
  own: {
    hand: pieces(hand),
    at_the_bank: pieces(waiting),
    offers: (queue ?? []).map((each, at) => ({ trade: each, place: at + 1 })),
  },
  view: { queue_seconds: queue ? 5 : 0 },
});

function reads(...values) {
  const { terms, safety } = meaning(...values);
  return unmarked([...terms, safety].join(" "));
}

const RULE_1 = trade({ [ANA]: "rb", [BEN]: "y" }, { [ANA]: "D", [BEN]: "y" }, 1);
const RULE_2 = trade({ [ANA]: "D", [BEN]: "D", [CY]: "D" }, { [ANA]: "rrrbbyy" }, 2);
const GIFT = trade({ [ANA]: "D" }, { [BEN]: "D" });

test("someone who hands in their only domino is told that they will not be safe", () => {
  assert.equal(
    reads(reader(BEN, "Dr"), RULE_2),
    "You give your only domino to the bank. You get nothing. You will not be safe.",
  );
  assert.equal(meaning(reader(BEN, "Dr"), RULE_2).exposed, true);
  assert.equal(
    reads(reader(BEN, "DD"), RULE_2),
    "You give a domino to the bank. You get nothing. You will still be safe.",
  );
});

test("giver and receiver read different sentences, before and after", () => {
  assert.deepEqual(
    [reads(reader(ANA, "D"), GIFT), reads(reader(BEN, "r"), GIFT)],
    [
      "You give your only domino to Ben. You get nothing. You will not be safe.",
      "You give nothing. You get a domino from Ana. You will be safe.",
    ],
  );
  assert.deepEqual(
    [ANA, BEN, CY].map((seat) => unmarked(whatHappened(GIFT, seat))),
    [
      "You gave a domino to Ben.",
      "You got a domino from Ana.",
      "Done: the trade that you arranged for Ana and Ben.",
    ],
  );
});

test("a helper reads who gets the domino", () => {
  assert.equal(
    reads(reader(BEN, "yy"), RULE_1),
    "You give a yellow chip to the bank. You get a yellow chip. Ana gets a domino. " +
      "You will still need a domino to be safe.",
  );
  assert.equal(
    unmarked(whatHappened(RULE_1, BEN)),
    "You gave a yellow chip to the bank. You got a yellow chip. Ana got a domino.",
  );
});

test("someone who only arranges a trade reads who gets what", () => {
  assert.equal(
    reads(reader(CY, "D"), trade({ [ANA]: "r", [BEN]: "b" }, { [ANA]: "b", [BEN]: "r" })),
    "You give nothing. You get nothing. Ana gets a blue chip. Ben gets a red chip. " +
      "You will still be safe.",
  );
});

test("in a ring of three, each piece is followed to its person", () => {
  const ring = trade({ [ANA]: "r", [BEN]: "b", [CY]: "y" }, { [ANA]: "y", [BEN]: "r", [CY]: "b" });
  assert.match(
    reads(reader(ANA, "r"), ring),
    /a red chip to Ben\. You get a yellow chip from Cy\./,
  );
});

test("any rulebook's pieces are named, and colours that are yet to be chosen", () => {
  assert.equal(
    reads(reader(ANA, "Krr"), trade({ [ANA]: "Krr" }, { [ANA]: "DDD" }, 4), 2),
    "You give 2 red chips and a key to the bank. You get 3 dominoes and 2 chips of your choice. " +
      "You will be safe.",
  );
});

test("a domino in the queue does not keep anyone safe, and one to come not yet", () => {
  const later = /You will be safe once the bank has served you\.$/;
  assert.match(reads(reader(ANA, "rb", []), RULE_1), later);
  assert.match(reads(reader(ANA, "rbD", [RULE_1], "rb"), GIFT), later);
  assert.match(reads(reader(ANA, "DD", [RULE_2], "D"), GIFT), /You will not be safe\.$/);
  assert.match(reads(reader(ANA, "DD", [RULE_2], "D"), RULE_2), /You will still be safe\.$/);
});

test("an open offer names nobody for its maker, and the joker that its taker would pay", () => {
  const open = trade({ [ANA]: "r", [ANYONE]: "b" }, { [ANA]: "b", [ANYONE]: "r" });
  assert.match(reads(reader(ANA, "r"), open), /^You give a red chip\. You get a blue chip\. /);
  const [ben, cy] = [reader(BEN, "j"), reader(CY, "jb")];
  assert.match(reads(ben, taken(ben, open)), /^You give a joker to Ana\. You get a red chip from/);
  assert.match(reads(cy, taken(cy, open)), /^You give a blue chip to Ana\./);
});

test("a promise is for those who give and get no domino", () => {
  assert.deepEqual(
    [promisees(RULE_2, ANA), promisees(RULE_1, ANA), promisees(RULE_1, BEN), promisees(GIFT, ANA)],
    [[BEN, CY], [BEN], [], []],
  );
});

test("a promise is told from each side, with what a change did to it", () => {
  const offer = { proposer: who(ANA), trade: RULE_2, promised_to: [BEN, CY] };
  const says = (seat, more) => unmarked(promised({ ...offer, ...more }, seat));
  const caveat = "The bank does not enforce promises.";
  assert.equal(says(ANA), `You promise Ben and Cy a domino each, later. ${caveat}`);
  assert.equal(
    says(BEN, { promise_added: true }),
    `Ana promises you a domino later. This promise is new. ${caveat}`,
  );
  assert.equal(
    says(BEN, { promised_to: [], promise_dropped: true }),
    "This leaves out the promise in the earlier offer.",
  );
  const open = { trade: trade({ [ANYONE]: "y" }, { [ANA]: "y" }), promised_to: [ANYONE] };
  assert.equal(says(CY, open), `Ana promises you a domino later. ${caveat}`);
  assert.equal(says(ANA, open), `You promise whoever takes this a domino later. ${caveat}`);
});

test("the sheet for a change begins as the very offer, whatever the rule leaves open", () => {
  for (const [price, gives] of [
    [
      { red: 1, blue: 1, yellow: 1 },
      { [ANA]: "rj", [BEN]: "y" },
    ],
    [
      { key: 1, same: 2, any: 1 },
      { [ANA]: "Kb", [BEN]: "rb" },
    ],
    [
      { same: 3, any: 2 },
      { [ANA]: "ry", [BEN]: "jb", [ANYONE]: "b" },
    ],
    [{ same: 2 }, { [ANA]: "j", [BEN]: "j" }],
  ]) {
    const offer = trade(gives, {}, 1);
    const again = { ...offer, gives: sharesOf(offeredStakes(price, offer.gives, who(BEN))) };
    assert.ok(sameTrade(offer, again), JSON.stringify(again));
  }
  assert.ok(!sameTrade(RULE_1, { ...RULE_1, gets: shares({ [BEN]: "D", [ANA]: "y" }) }));
});

test("only a rule that sells a domino for chips alone stands out", () => {
  const sells = (pays) => buysDomino({ pays, gets: { domino: 3 } });
  const prices = [{ same: 4 }, { key: 1, same: 2 }, { crown: 1 }, { domino: 2 }];
  assert.deepEqual(prices.map(sells), [true, false, false, false]);
});
