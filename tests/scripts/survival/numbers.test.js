import assert from "node:assert/strict";
import test from "node:test";
import { asTyped, decimalIn, readingsOf, wholeIn } from "../../../static/survival/numbers.js";

const ITALIAN = ["it-IT", "it", "en-US", "en"];

test("a typed number is read by the person's region, or else both ways", () => {
  for (const [typed, languages, readings] of [
    ["1.500", ITALIAN, [1500]],
    ["1,500", ITALIAN, [1.5]],
    ["1.500", ["en-US", "en"], [1.5]],
    ["1,500", ["es-MX", "es"], [1500]],
    ["1,00,000", ["en-IN"], [100_000]],
    ["१२,३४,५६७.५", ["hi"], [1_234_567.5]],
    ["١٬٥٠٠", ["ar-EG"], [1500]],
    ["١٫٥٠٠", ["en"], [1.5]],
    ["1’500", ["de-CH"], [1500]],
    ["1\u202f000,5", ["fr"], [1000.5]],
    ["1.000,25", ["en"], [1000.25]],
    ["1,5", ["en"], [1.5]],
    ["0.500", ["de"], [0.5]],
    [" −２ ", ["en"], [-2]],
    ["1.500", ["fr-FR"], [1500, 1.5]],
    ["1.500", ["en-GB", "de"], [1500, 1.5]],
    ["1,500", ["en-US@posix", "de"], [1.5]],
  ])
    assert.deepEqual(readingsOf(typed, languages), readings, `${typed} in ${languages}`);
});

test("what is no number has no reading", () => {
  for (const typed of ["ten", "1-2", "", "1e9", "1,2,3", "1,00.000"])
    assert.deepEqual(readingsOf(typed, ["en"]), [], typed);
});

test("a number that is put back in its field reads as itself", () => {
  for (const value of [1500, 1.234, -0.5])
    for (const languages of [ITALIAN, ["en", "de"], ["ar-EG"]])
      assert.deepEqual(readingsOf(asTyped(value, languages), languages), [value]);
});

test("counts and times are read in any digits", () => {
  assert.deepEqual(["١٢", "๑๒", "1.200", "1,200", "2.0"].map(wholeIn), [12, 12, 1200, 1200, 2]);
  assert.deepEqual(["1.5", "-1"].map(wholeIn), [Number.NaN, Number.NaN]);
  assert.equal(decimalIn("١٫٥"), 1.5);
});
