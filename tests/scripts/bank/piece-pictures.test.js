// biome-ignore-all lint/style/noRestrictedImports: it tests these scripts of the game's.
import assert from "node:assert/strict";
import test from "node:test";
import { pictureOf } from "../../../static/bank/piece-pictures.js";
import { COLOURS } from "../../../static/bank/pieces.js";

test("no two chips differ by colour alone", () => {
  const symbol = (name) => decodeURIComponent(pictureOf(name)).match(/<path d="(.+?)"/)[1];
  assert.equal(new Set([...COLOURS, "joker"].map(symbol)).size, 6);
});
