import assert from "node:assert/strict";
import test from "node:test";
import { palette } from "../../../../static/review/sponsor/colours.js";

test("text on the accent is black or white, whichever reads better", () => {
  // By WCAG, #767676 has a contrast of 4.54 with white and 4.62 with black. One shade darker turns that.
  const on = ["#ffee00", "#767676", "#757575", "#000080"].map(
    (accent) => palette(accent)["--on-brand"],
  );
  assert.deepEqual(on, ["#000000", "#000000", "#ffffff", "#ffffff"]);
});

test("text in the accent is darkened only as far as it must be", () => {
  assert.equal(palette("#000080")["--accent"], "rgb(0,0,128)");
  // The lightest grey with a contrast of 5.5 on white is 104.
  const [, grey] = palette("#ffffff")["--accent"].match(/^rgb\((\d+),\1,\1\)$/);
  assert.ok(grey > 95 && grey <= 104, grey);
});
