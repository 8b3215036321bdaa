import assert from "node:assert/strict";
import { test } from "node:test";
import { onOnePage } from "../../../static/workshops/themes/fitting.js";

const quote = (text, more) => ({ card: { text, count: 1, theme: null, votes: null, ...more } });

test("sixty answers of a line or two fit on one page", () => {
  const quotes = Array.from({ length: 60 }, (_, n) => quote("x".repeat(n % 2 ? 40 : 90)));
  assert.equal(onOnePage({ themes: [], quotes }).left.length, 0);
});

test("every theme has an answer on the page, however many another has", () => {
  const quotes = Array.from({ length: 200 }, () => quote("x".repeat(400), { theme: 1 }));
  const { fitting, left } = onOnePage({
    themes: [{}, {}],
    quotes: [...quotes, quote("x".repeat(400), { theme: 2 })],
  });
  assert.deepEqual([fitting[1].theme, fitting.length + left.length], [2, 201]);
  assert.ok(fitting.length < 15);
});
