import assert from "node:assert/strict";
import test from "node:test";
import { bars, stepChart } from "../../../static/survival/charts.js";
import { all, textOf } from "../drawn.js";

const widths = (values, most) =>
  all(
    bars(
      values.map((value) => ({ label: "", value })),
      most,
    ),
    "rect",
  ).map(({ props }) => props.width);

test("bars are measured against the longest, or against a given whole", () => {
  assert.deepEqual(widths([1, 4, 0]), ["25%", "100%", "0%"]);
  assert.deepEqual(widths([1, 4], 8), ["12.5%", "50%"]);
});

test("bars that are all empty have no length", () => {
  assert.deepEqual(widths([0, 0]), ["0%", "0%"]);
});

const chart = (most, ...lines) =>
  stepChart({
    summary: "",
    most,
    xText: (x) => `${x} s`,
    series: lines.map((points) => ({ label: "", look: "main", points })),
  });

test("lines share the scale of the longest, and hold each value until the next", () => {
  const drawn = chart(
    4,
    [
      [10, 1],
      [20, 2],
    ],
    [[40, 4]],
  );
  assert.deepEqual(
    all(drawn, "path").map(({ props }) => props.d),
    ["M0 1000H250V750H500V500", "M0 1000H1000V0"],
  );
  assert.deepEqual(all(drawn, "text").map(textOf), ["0", "2", "4", "0 s", "20 s", "40 s"]);
});

test("a round of one player and no time has a scale too, with no level twice", () => {
  const drawn = chart(1, [[0, 1]]);
  assert.equal(all(drawn, "path")[0].props.d, "M0 1000H0V0");
  assert.deepEqual(
    all(drawn, "line").map(({ props }) => props.y1),
    ["100%", "0%"],
  );
});
