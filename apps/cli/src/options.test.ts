import { expect, test } from "vitest";
import { decimalNumber, durationSeconds, oneOf, wholeNumber } from "./options.ts";

test.each(Object.entries({ 90: 90, "0.5": 0.5, "250ms": 0.25, "5M": 300, "5 min": 300, "1h30m": 5400 }))(
  "the duration %s is %d s",
  (text, seconds) => {
    expect(durationSeconds()(text)).toBe(seconds);
  },
);

test.each(["", "-1", "5x", "1.2.3", "1h30", "m", "1,5m", "2d"])("the duration %j is refused", (text) => {
  expect(() => durationSeconds()(text)).toThrow(/^(Give|Write) /);
});

test("numbers are read whole or refused, never in part", () => {
  expect([wholeNumber(1, 4)(" 4"), decimalNumber(0, 1)(".5")]).toEqual([4, 0.5]);
  for (const text of ["", "5", "2.5", "2x", "0x2", "1e0"]) expect(() => wholeNumber(1, 4)(text)).toThrow("from 1 to 4");
  expect(() => decimalNumber(0, 1)("0,5")).toThrow("decimal point");
});

test("a word may be in any case", () => {
  expect(oneOf(["both", "blades-only"])("Blades_Only")).toBe("blades-only");
  expect(() => oneOf(["both", "blades-only"])("none")).toThrow("both, blades-only");
});
