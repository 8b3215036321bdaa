import assert from "node:assert/strict";
import test from "node:test";
// biome-ignore lint/style/noRestrictedImports: it tests this script of the game's.
import { forgetSearch, partnerList } from "../../../static/bank/phones/partners.js";
import { all, textOf } from "../drawn.js";

const who = (seat) => ({ seat, name: `Name${seat}` });

/** Seat 1's phone. `asked` collects the searches that it sends. */
function inRoomOf(players, own = {}) {
  forgetSearch();
  const others = Array.from({ length: players - 1 }, (_, n) => ({ who: who(n + 2) })).slice(0, 60);
  const [asked, chosen] = [new Set(), []];
  const phone = {
    me: who(1),
    round: { players },
    view: {},
    own: { offers: [], partners: [], ...own },
    find: (text) => asked.add(text) && others,
  };
  const drawn = () => partnerList(phone, [], ({ seat }) => chosen.push(seat));
  const labels = (tree) => all(tree, "button").map((button) => textOf(button));
  return {
    asked,
    chosen,
    text: () => textOf(drawn()),
    listed: () => labels(all(drawn(), "ul")),
    hasKeypad: () => labels(drawn()).includes("0"),
    tap: (label) => all(drawn(), "button")[labels(drawn()).indexOf(label)].props.onclick(),
    box: () => all(drawn(), "input")[0].props,
  };
}

test("in a room of 48, two digits and a name choose anyone, with no search sent", () => {
  const room = inRoomOf(48);
  room.tap("3");
  assert.deepEqual(room.listed().slice(0, 2), ["3 Name3", "30 Name30"]);
  room.tap("7");
  assert.deepEqual(room.listed(), ["37 Name37"]);
  room.tap("37 Name37");
  assert.deepEqual([room.chosen, [...room.asked]], [[37], [""]]);
});

test("any script's digits can be typed, and Enter takes only an exact match", () => {
  const room = inRoomOf(48);
  for (const value of ["٤٩", "٤٢"]) {
    room.box().oninput({ target: { value } });
    room.box().onkeydown({ key: "Enter", preventDefault() {} });
  }
  assert.deepEqual(room.chosen, [42]);
});

test("a larger room asks the server, and offers nobody else while it waits", () => {
  const room = inRoomOf(200);
  for (const digit of "137") room.tap(digit);
  assert.deepEqual([room.listed(), room.asked.has("137")], [[], true]);
  assert.match(room.text(), /Loading/);
});

test("whoever has just made an offer comes before recent partners", () => {
  const offers = [{ proposer: who(40) }, { proposer: who(1) }];
  const room = inRoomOf(48, { offers, partners: [who(9)] });
  assert.deepEqual(room.listed().slice(0, 3), ["40 Name40", "9 Name9", "2 Name2"]);
});

test("neither a small room nor silos that are still apart have a keypad", () => {
  const rooms = [inRoomOf(12), inRoomOf(48, { apart: true }), inRoomOf(13)];
  assert.deepEqual(
    rooms.map((room) => room.hasKeypad()),
    [false, false, true],
  );
});
