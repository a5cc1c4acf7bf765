import { expect, test } from "vitest";
import { makePlan } from "../plan/plan.ts";
import { checkThreshold, defaultThresholds, overrideThresholds, parseThreshold, textOf } from "./thresholds.ts";

const url = "127.0.0.1:2567";
const stages = [8, 24, 8].map((clients, i) => ({ name: ["calm", "spike", "after"][i], clients, duration: 5 }));
const groups = { near: {}, Far: { delay: 0.1 } };
const spiky = makePlan({ url }, { stages, groups });

test.each([
  ["inputAckMs.p99<120", "inputAckMs.p99<120"],
  [" 'input_ack_ms.P(99.9) <= 0.5' ", "inputAckMs.p999<=0.5"],
  ["tickRate.avg>19.5", "tickRate.mean>19.5"],
  ["dropped=0", "dropped==0"],
  ["refusedSwapShare<1.1%", "refusedSwapShare<0.011"],
  ["raidsWon>=1", "raidsWon>=1"],
  ["group.far.Stages.spike.inputAckMs.p(99.9)<9", "stages.spike.groups.far.inputAckMs.p999<9"],
  ["server.memory_mb<0.0000001", "server.memoryMb<0.0000001"],
])("%s reads as %s", (written, text) => expect(textOf(parseThreshold(written))).toBe(text));

test.each([
  ["inputAckMs.p99", /in quotes/],
  ["latency.p99<120", /no "latency".*inputAckMs/],
  ["inputAckMs<120", /one of: .*p99/],
  ["inputAckMs.constructor<1", /one of: .*p99/],
  ["server.ram<1", /one of: .*memoryMb/],
  ["far.dropped<1", /no "far".*groups\.NAME/],
  ["groups.far.server.memoryMb<1", /All groups share/],
  ["dropped.p99<1", /one number/],
  ["tickRate.mean>19,5", /decimal point/],
  ["inputAckMs.p99<120ms", /no unit/],
])("%s is refused", (written, why) => expect(() => parseThreshold(written)).toThrow(why));

test("a given threshold replaces the default on its figure, and no other", () => {
  const laid = overrideThresholds(
    ["dropped==0", "inputAckMs.p99<150"],
    ["inputAckMs.p99<400", "inputAckMs.p50<40"],
    spiky,
  );
  expect(laid).toEqual(["dropped==0", "inputAckMs.p99<400", "inputAckMs.p50<40"]);
});

test("the defaults allow for the delay that the run adds itself", () => {
  const plan = makePlan({ url: "127.0.0.1:2567", delay: 0.1, jitter: 0.02 });
  expect(defaultThresholds(plan)).toContain("inputAckMs.p99<270");
});

test("each group has its own defaults, which a threshold replaces for that group or for all", () => {
  const acks = (given) => overrideThresholds(defaultThresholds(spiky), given, spiky).filter((text) => /Ack/.test(text));
  const [near, far] = ["groups.near.inputAckMs.p99<150", "groups.Far.inputAckMs.p99<250"];
  expect(acks(["groups.far.inputAckMs.p99<9"])).toEqual([near, "groups.Far.inputAckMs.p99<9"]);
  expect(acks(["inputAckMs.p99<9"])).toEqual(["inputAckMs.p99<9"]);
  expect(acks(["stages.spike.inputAckMs.p99<9"])).toEqual([near, far, "stages.spike.inputAckMs.p99<9"]);
});

const sparse = makePlan(
  { url },
  { stages: [{ clients: 1, stormEvery: 1 }, { clients: 8 }], groups: { "a-b": {}, a_b: {} } },
);

test("a storm gives no default to a group that has no player in it", () => {
  expect(defaultThresholds(sparse).filter((text) => /reconnectMs/.test(text))).toEqual([
    "groups.a-b.reconnectMs.p99<5000",
  ]);
});

const search = makePlan({ url, findCapacity: true }, { stages, groups });

test.each([
  ["groups.moon.dropped==0", /no group "moon". It has: near, Far/, spiky],
  ["stages.constructor.dropped==0", /no stage "constructor". It has: calm, spike, after/, spiky],
  ["groups.ab.dropped==0", /no group "ab". It has: a-b, a_b/, sparse],
  ["stages.1.groups.a_b.dropped==0", /a_b has no player in stage 1/, sparse],
  ["refusedSwapShare<5", /write 5%/, spiky],
  ["stages.calm.recoverySeconds<5", /Only a spike/, spiky],
  ["recoverySeconds<5", /Only a spike/, makePlan({ url })],
  ["stages.spike.dropped==0", /search has no stages/, search],
  ["server.heapGrowthMbPerMinute<1", /keeps growing/, search],
])("%s does not fit its plan", (written, why, plan) => expect(() => checkThreshold(written, plan)).toThrow(why));
