import { expect, test } from "vitest";
import { recordingOf, second, serverSecond, swarmSecond } from "../../testing/recordings.ts";
import { isPicked, loadsAt, makePlan } from "../plan/plan.ts";
import { resultsOf } from "../results/results.ts";
import { defaultThresholds } from "../results/thresholds.ts";
import { findCapacity, playStages } from "./play.ts";
import { Roster } from "./roster.ts";
import { Period } from "./swarm.ts";

const url = "127.0.0.1:2567";

/** Stands for a swarm whose every second is `storyAt` its present load. */
function fakeSwarm(storyAt) {
  const log = [];
  let players = 0;
  let listener: any;
  return {
    log,
    get missingBots() {
      return storyAt(players).missingBots ?? 0;
    },
    cut: () => log.push("cut"),
    hold: async (seconds) => log.push(seconds),
    until: async (seconds) => log.push(`until ${seconds}`),
    async resize(loads, seconds) {
      players = loads[0].players;
      log.push(`${loads.map((load) => load.players)} in ${seconds}`);
    },
    onSecond(next) {
      listener = next;
      return () => {};
    },
    async measure() {
      const measured = swarmSecond({ default: storyAt(players) });
      const period = new Period();
      period.add(measured);
      listener(measured);
      return period;
    },
  };
}

async function search(storyAt) {
  const plan = makePlan({ url, findCapacity: true, clients: 350, step: 100 });
  const capacity = { held: 0, limitedBy: "interruption", levels: [] };
  await findCapacity(fakeSwarm(storyAt), plan, ["inputAckMs.p99<150"], capacity, () => {}).catch((error) =>
    expect(error.name).toBe("AbortError"),
  );
  return resultsOf(recordingOf([second()], { plan, capacity }));
}

test.each([
  ["server", 200, "pass", (players) => ({ acksMs: [players > 200 ? 500 : 25] })],
  ["server", 0, "fail", () => ({ acksMs: [500] })],
  ["generator", 100, "none", (players) => (players > 100 ? { acksMs: [500], lagsMs: [400] } : {})],
  ["server", 100, "pass", (players) => ({ missingBots: players - 100 })],
  ["server", 100, "fail", (players) => (players > 100 ? { missingBots: players } : {})],
  ["server", 100, "fail", (players) => (players > 100 ? { acksMs: [500], also: (m) => m.counts.raidsResumed++ } : {})],
  ["interruption", 100, "none", (players) => (players > 100 ? AbortSignal.abort().throwIfAborted() : {})],
  ["ceiling", 350, "pass", () => ({})],
])("a search stopped by the %s holds %d, with verdict %s", async (limitedBy, held, verdict, storyAt) => {
  expect(await search(storyAt)).toMatchObject({ verdict, capacity: { held, limitedBy } });
});

test("a search holds levels in which a small group has no player, or no new one", async () => {
  const plan = makePlan({ url, findCapacity: true, clients: 12 }, { groups: { default: { share: 0.9 }, few: {} } });
  const swarm = fakeSwarm(() => ({}));
  const capacity = { held: 0, levels: [] };
  const both = swarmSecond({ default: {}, few: {} });
  const quiet = swarmSecond({ default: {}, few: { also: (meter) => meter.samples.joinMs.take() } });
  const seconds = [swarmSecond({ default: {} }), both, quiet];
  swarm.onSecond = (listener) => {
    listener(seconds[0]);
    return () => {};
  };
  swarm.measure = async () => ({ totals: seconds.shift() });
  await findCapacity(swarm, plan, defaultThresholds(plan), capacity, () => {});
  expect(capacity.levels.map(({ thresholds }) => thresholds.length)).toEqual([9, 18, 17]);
  expect(capacity.held).toBe(12);
});

const refused = (cause) => (meter) => meter.fail("joinFailures", cause);

test.each([
  ["cpu", { server: serverSecond({ loop: 0.97 }) }, /event loop was 97% busy/],
  ["cpu", { also: refused("overloaded") }, /overloadPercent/],
  ["machine", { server: serverSecond({ loop: 0.97, cpu: 0.2 }) }, /only 20% of a core/],
  ["machine", { server: serverSecond({ late: 5 }) }, /ms late/],
  ["memory", { server: serverSecond({ loop: 0.97, gc: 0.5 }) }, /100 MB.*50%/],
  ["files", { server: serverSecond({ files: 1 }) }, /ulimit/],
  ["places", { server: serverSecond(), also: refused("serverFull") }, /maxPlayers/],
  ["addressLimit", { also: refused("rateLimited") }, /--token/],
  ["nothing", { server: serverSecond() }, /20% busy.*network/],
  ["unknown", {}, /--metrics-token/],
])("a search says that what ran out is %s", async (what, story, words) => {
  const { capacity, reason } = await search((players) => (players > 100 ? { acksMs: [500], ...story } : {}));
  expect([capacity.ranOut.what, reason]).toEqual([what, expect.stringMatching(words)]);
});

async function logOf(flags, file?) {
  const swarm = fakeSwarm(() => ({}));
  await playStages(swarm, makePlan({ url, ...flags }, file), () => {});
  return swarm.log;
}

test("storms leave time to recover, and keep to the duration", async () => {
  expect(await logOf({ scenario: "reconnect-storm", duration: 40 })).toEqual([
    "40 in 1",
    8,
    "cut",
    20,
    "cut",
    "until 41",
  ]);
});

test("a scenario gives defaults, which a flag replaces", async () => {
  expect(await logOf({ scenario: "spike", clients: 400 })).toEqual(["400 in 0", "until 30"]);
  expect(await logOf({ clients: 400, ramp: undefined })).toEqual(["400 in 10", "until 70"]);
  expect(makePlan({ url, scenario: "spectators", clients: 7 }).spectators).toBe(7);
  expect(makePlan({ url, scenario: "soak", duration: 5 })).toMatchObject({
    stages: [{ durationSeconds: 5 }],
    groups: [{ staySeconds: 120 }],
  });
});

const file = {
  stages: [100, 400, 100].map((clients) => ({ clients, duration: 30 })),
  groups: { near: { share: 0.5 }, far: { delay: 0.1, spectators: 40 }, mobile: { mode: "gauntlet" } },
};

test("stages follow one another, and groups with no share divide the rest", async () => {
  expect(await logOf({}, file)).toEqual([
    "50,25,25 in 3",
    "until 33",
    "200,100,100 in 8",
    "until 71",
    "50,25,25 in 8",
    "until 109",
  ]);
});

test("flags override every stage and group, and --clients keeps the proportions", async () => {
  const flags = { clients: 16, ramp: 0, duration: 1.5, delay: 0.02 };
  expect(await logOf(flags, file)).toEqual(["2,1,1 in 0", "until 2", "8,4,4 in 0", "until 4", "2,1,1 in 0", "until 6"]);
  const { groups } = makePlan({ url, ...flags }, file);
  expect(groups.map(({ network, spectators, mode }) => [network.delayMs, spectators, mode])).toEqual([
    [20, 0, "raid"],
    [20, 2, "raid"],
    [20, 0, "gauntlet"],
  ]);
});

test("parties join and leave until each group has exactly its players, and the groups take turns", () => {
  const plan = makePlan({ url }, file);
  const roster = new Roster();
  const parties = new Map();
  for (const clients of [100, 400, 37, 38, 0, 5]) {
    const changes = roster.changeTo(loadsAt(plan, clients));
    for (const { kind, spec } of changes) {
      expect(parties.has(spec.index)).toBe(kind === "remove");
      if (kind === "add") parties.set(spec.index, spec);
      else parties.delete(spec.index);
    }
    const total = (name, key) =>
      [...parties.values()].reduce((n, party) => n + (party.group === name ? party[key] : 0), 0);
    for (const { group, players } of loadsAt(plan, clients)) expect(total(group, "players")).toBe(players);
    if (clients !== 400) continue;
    expect(total("far", "spectators")).toBe(40);
    expect(new Set(changes.slice(0, 3).map(({ spec }) => spec.group)).size).toBe(3);
  }
});

test.each([0, 0.1, 0.35, 0.75, 1])("a share of %d picks that many in a hundred", (share) => {
  expect([...Array(100).keys()].filter((bot) => isPicked(bot, share))).toHaveLength(Math.round(share * 100));
});
