import { expect, test } from "vitest";
import { recordingOf, second, serverSecond } from "../../testing/recordings.ts";
import { isPicked, makePlan } from "../plan/plan.ts";
import { resultsOf } from "../results/results.ts";
import { findCapacity, playScenario } from "./scenarios.ts";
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
    async grow(to) {
      players = to;
      log.push(`grow ${to}`);
    },
    onSecond(next) {
      listener = next;
      return () => {};
    },
    async measure() {
      const slice = second(storyAt(players));
      const parts = [{ name: "here", strain: slice.strain }];
      const stretch = new Period();
      stretch.add(slice, parts);
      listener(slice, parts);
      return stretch;
    },
  };
}

async function search(storyAt) {
  const plan = makePlan({ url, scenario: "capacity", clients: 350, stepClients: 100 });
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

test("storms leave time to recover, and keep to the duration", async () => {
  const swarm = fakeSwarm(() => ({}));
  await playScenario(swarm, makePlan({ url, scenario: "reconnect-storm", durationSeconds: 40 }), () => {});
  expect(swarm.log).toEqual(["grow 40", 8, "cut", 12, 8, "cut", 12]);
});

test("a scenario gives defaults, which a stated wish replaces", () => {
  expect(makePlan({ url, scenario: "spike", clients: 400 }).rampSeconds).toBe(0);
  expect(makePlan({ url, clients: 400, rampSeconds: undefined }).rampSeconds).toBe(10);
  expect(makePlan({ url, scenario: "soak", durationSeconds: 5 })).toMatchObject({
    durationSeconds: 5,
    staySeconds: 120,
  });
});

test.each([0, 0.1, 0.35, 0.75, 1])("a share of %d picks that many in a hundred", (share) => {
  expect([...Array(100).keys()].filter((bot) => isPicked(bot, share))).toHaveLength(Math.round(share * 100));
});
