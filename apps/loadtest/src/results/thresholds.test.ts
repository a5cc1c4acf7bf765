import { expect, test } from "vitest";
import { makePlan } from "../plan/plan.ts";
import { defaultThresholds, overrideThresholds, parseThreshold } from "./thresholds.ts";

test.each([
  ["inputAckMs.p99<120", "inputAckMs.p99<120"],
  [" 'input_ack_ms.P(99.9) <= 0.5' ", "inputAckMs.p999<=0.5"],
  ["tickRate.avg>19.5", "tickRate.mean>19.5"],
  ["dropped=0", "dropped==0"],
  ["raidsWon>=1", "raidsWon>=1"],
])("%s reads as %s", (written, text) => expect(parseThreshold(written).text).toBe(text));

test.each([
  ["inputAckMs.p99", /in quotes/],
  ["latency.p99<120", /no "latency".*inputAckMs/],
  ["inputAckMs<120", /one of: .*p99/],
  ["inputAckMs.constructor<1", /one of: .*p99/],
  ["dropped.p99<1", /one number/],
  ["tickRate.mean>19,5", /decimal point/],
  ["inputAckMs.p99<120ms", /no unit/],
])("%s is refused", (written, why) => expect(() => parseThreshold(written)).toThrow(why));

test("a given threshold replaces the default on its figure, and no other", () => {
  const laid = overrideThresholds(["dropped==0", "inputAckMs.p99<150"], ["inputAckMs.p99<400", "inputAckMs.p50<40"]);
  expect(laid).toEqual(["dropped==0", "inputAckMs.p99<400", "inputAckMs.p50<40"]);
});

test("the defaults allow for the delay that the run adds itself", () => {
  const plan = makePlan({ url: "127.0.0.1:2567", network: { delayMs: 100, jitterMs: 20 } });
  expect(defaultThresholds(plan)).toContain("inputAckMs.p99<270");
});
