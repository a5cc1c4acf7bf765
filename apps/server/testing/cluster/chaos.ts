/**
 * Starts a server or a cluster, has bots play on it, breaks it again and again, and checks that nothing was lost or
 * doubled.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { GuestRecord } from "@matchblade/protocol/records";
import { readReplay } from "@matchblade/protocol/replay";
import { createRandom, defaultRules, type Random, randomShare, randomWhole, TICKS_PER_SECOND } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { verifyReplay } from "../../src/persistence/replays/verify.ts";
import { CLUSTER_FAULTS, type Fault, SQLITE_FAULTS } from "./chaos-faults.ts";
import { ChaosParty, fetchSoon, type PartyPlan } from "./chaos-party.ts";
import { type ChaosNode, ChaosSite, type SiteSettings } from "./chaos-site.ts";
import { OPERATOR_TOKEN } from "./test-cluster.ts";

const BOSSES = ["gardener", "charger", "brood"];
const RECOVERY_DEADLINE_MS = 120_000;
const POLL_MS = 200;

export interface ChaosOptions {
  seed: number;
  faults: number;
  /** The kinds of fault to draw from, if not all. */
  kinds?: string[];
  /** 1 runs one server on SQLite. More run a cluster, in which faults may add or remove one node. */
  nodes: number;
  /**
   * How many parties play. Every third plays gauntlets. Two more parties wait, one in a lobby and one on a results
   * screen.
   */
  parties: number;
  leaseSeconds: number;
  /** How long a fight may last. */
  raidSeconds: number;
  /** Changes in this many seconds before a crash may be lost. */
  graceSeconds: number;
  tell(line: string): void;
}

export interface ChaosReport {
  version: 1;
  /** What was lost, doubled or broken. It is empty after a good run. */
  problems: string[];
  faults: Record<string, number>;
  rooms: number;
  raids: number;
  gauntlets: number;
  replaysVerified: number;
  adoptions: number;
  fenced: number;
  /** The longest time from a fault's end until every party was back, and those in a fight had played for a second. */
  slowestRecoverySeconds: number;
  mostTicksLost: number;
  seconds: number;
}

export function faultsFor(nodes: number): Record<string, Fault> {
  return nodes > 1 ? CLUSTER_FAULTS : SQLITE_FAULTS;
}

/** Draws the faults at random, using every kind once before any repeats. */
function* planBlows(
  random: Random,
  { faults, nodes, kinds = Object.keys(faultsFor(nodes)), leaseSeconds }: ChaosOptions,
) {
  const left: string[] = [];
  for (let count = 1; count <= faults; count++) {
    if (left.length === 0) left.push(...kinds);
    const [kind] = left.splice(randomWhole(random, 0, left.length - 1), 1);
    const outageMs = Math.round(randomShare(random) * 2000 * leaseSeconds);
    yield { count, kind, pick: randomShare(random), outageMs, calmMs: randomWhole(random, 0, 1000) };
  }
}

function siteSettings({ nodes, leaseSeconds, raidSeconds }: ChaosOptions): SiteSettings {
  const enrageTicks = raidSeconds * TICKS_PER_SECOND;
  const bossIds = Object.keys(defaultRules.bosses).filter((id) => !defaultRules.bosses[id].practice);
  // The limits are raised because all the bots share one address.
  const limits = { joinsPerMinute: 100_000, requestsPerMinute: 100_000, connectionsPerAddress: 1000 };
  return {
    nodes,
    leaseSeconds,
    server: {
      ...{ countdownSeconds: 0, drainSeconds: 0.3, overloadPercent: 100, emptyRaidSeconds: 86_400, limits },
      recovery: { checkpointSeconds: 3 },
    },
    rules: {
      bosses: Object.fromEntries(bossIds.map((bossId) => [bossId, { heart: 4, enrageTicks }])),
      gauntlet: { draftTicks: 60 * TICKS_PER_SECOND },
      bossFight: { enrageGraceTicks: 0 },
    },
  };
}

function planParties({ parties, graceSeconds }: ChaosOptions): PartyPlan[] {
  const playing = Array.from({ length: parties }, (_, index): PartyPlan["choices"] =>
    index % 3 === 0 ? { mode: "gauntlet" } : { bossId: BOSSES[index % BOSSES.length] },
  );
  return [
    { graceSeconds, restsAt: "results", choices: { bossId: "charger", difficulty: "easy" } },
    { graceSeconds, restsAt: "lobby", choices: { bossId: "brood", difficulty: "hard", role: "mender" } },
    ...playing.map((choices) => ({ graceSeconds, choices: { ...choices, difficulty: "easy" as const } })),
  ];
}

/** Reads a node's metrics. The returned function gives the sum of one metric's series. */
async function metricsOf({ process }: ChaosNode): Promise<(name: string) => number> {
  const text = await (await fetchSoon(`${process.url}/metrics`, OPERATOR_TOKEN)).text();
  return (name) =>
    [...text.matchAll(new RegExp(`^matchblade_${name}(?:\\{.*\\})? (.+)$`, "gm"))].reduce(
      (sum, [, value]) => sum + Number(value),
      0,
    );
}

/** Waits until every node has its database and Redis again, and every party is back. */
async function awaitRecovery(site: ChaosSite, parties: ChaosParty[]): Promise<void> {
  const before = parties.map((party) => party.ticksSeen);
  const trouble = async (): Promise<string | undefined> => {
    for (const [index, party] of parties.entries()) {
      const said = party.trouble(before[index]);
      if (said) return `party ${index} ${said}`;
    }
    for (const node of site.nodes) {
      const metric = await metricsOf(node);
      if (metric("storage_up") !== 1 || (site.isCluster && metric("redis_up") !== 1))
        return `${node.port} lacks a store`;
    }
    return undefined;
  };
  for (const deadline = performance.now() + RECOVERY_DEADLINE_MS; ; await sleep(POLL_MS)) {
    const said = parties.flatMap(({ complaints }) => complaints)[0];
    if (said) throw new Error(said);
    const waiting = await trouble().catch(String);
    if (!waiting) return;
    if (performance.now() > deadline) throw new Error(waiting);
  }
}

async function busyNode(site: ChaosSite, pick: number): Promise<ChaosNode> {
  const players = await Promise.all(site.nodes.map(async (node) => (await metricsOf(node))("players")));
  const busy = site.nodes.filter((_, index) => players[index] > 0);
  return busy[Math.floor(pick * busy.length)] ?? site.nodes[0];
}

async function audit(site: ChaosSite, parties: ChaosParty[], report: ChaosReport): Promise<void> {
  const { url } = site.proxy;
  const { problems } = report;
  const results = await site.ask("select id, raid_id, summary from results");
  for (const party of parties) {
    const own = results.filter(({ raid_id }) => party.codes.has(raid_id));
    for (const [id, isOwed] of party.raids)
      if (isOwed && !own.some((result) => result.id === id)) problems.push(`raid ${id} was lost`);
    for (const token of party.tokens) {
      const { profile } = (await (await fetchSoon(`${url}/api/me`, token)).json()) as GuestRecord;
      if (profile?.raids !== own.length) problems.push(`a guest who played ${own.length} raids has ${profile?.raids}`);
    }
    if (party.plan.restsAt && !(await party.keepsOut())) problems.push("a guest who was removed got back in");
  }
  for (const { id, summary } of results) {
    const { ending, mode } = JSON.parse(summary);
    if (!parties.some(({ raids }) => raids.has(id))) problems.push(`nobody played raid ${id}`);
    if (ending === "abandoned") problems.push(`raid ${id} was not played to its end`);
    if (mode === "gauntlet") report.gauntlets++;
    const verdict = verifyReplay(readReplay(await (await fetchSoon(`${url}/api/replays/${id}`)).bytes()));
    if (verdict.verified) report.replaysVerified++;
    else problems.push(`replay ${id}: ${verdict.message}`);
  }
  report.raids = results.length;
  for (const { id, reason } of await site.ask("select id, reason from set_aside"))
    problems.push(`${id} was set aside: ${reason}`);
}

export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const { tell } = options;
  const startMs = performance.now();
  const secondsSince = (ms: number): number => Math.round((performance.now() - ms) / 100) / 10;
  const site = new ChaosSite(siteSettings(options));
  await site.start();
  const parties = planParties(options).map((plan) => new ChaosParty(site.proxy.url, plan));
  const counts = { rooms: 0, raids: 0, gauntlets: 0, replaysVerified: 0, adoptions: 0, fenced: 0 };
  const times = { slowestRecoverySeconds: 0, mostTicksLost: 0, seconds: 0 };
  const report: ChaosReport = { version: 1, problems: [], faults: {}, ...counts, ...times };
  let doing = "the start";

  try {
    await awaitRecovery(site, parties);
    const [veteran, , gauntlet] = parties;
    const token = veteran.tokens[0] ?? "";
    for (const { count, kind, pick, outageMs, calmMs } of planBlows(createRandom(options.seed), options)) {
      await sleep(calmMs);
      const node = await busyNode(site, pick);
      doing = `${count}/${options.faults} ${kind} (${outageMs} ms, port ${node.port})`;
      const struckMs = performance.now();
      await faultsFor(options.nodes)[kind]({ site, node, outageMs, token, gauntlet });
      const [faultSeconds, mendedMs] = [secondsSince(struckMs), performance.now()];
      await awaitRecovery(site, parties);
      report.faults[kind] = (report.faults[kind] ?? 0) + 1;
      report.slowestRecoverySeconds = Math.max(report.slowestRecoverySeconds, secondsSince(mendedMs));
      tell(`${doing} took ${faultSeconds} s, and all were back ${secondsSince(mendedMs)} s later`);
    }
    doing = "the end";
    const playing = parties.filter(({ plan }) => !plan.restsAt);
    for (const party of playing) party.stop();
    const isOver = async (): Promise<boolean> => {
      await sleep(POLL_MS);
      const open = await Promise.all(site.nodes.map(async (node) => (await metricsOf(node))("raids")));
      const isOneRoomEach = open.reduce((sum, rooms) => sum + rooms) === parties.length - playing.length;
      return (
        playing.every(({ isStopped }) => isStopped) &&
        isOneRoomEach &&
        (await site.ask("select id from live_raids")).length === 0
      );
    };
    await waitFor(
      "the last raids to end, and only the resting parties' rooms to be open",
      isOver,
      RECOVERY_DEADLINE_MS + 5000 * options.raidSeconds,
    );
    await audit(site, parties, report);
  } catch (error) {
    report.problems.push(`${doing}: ${error}`);
  } finally {
    report.problems.push(...parties.flatMap(({ complaints }) => complaints));
    for (const party of parties) party.abandon();
    for (const { process } of site.nodes) {
      if (process.child.exitCode) report.problems.push(`a node exited with ${process.child.exitCode}`);
    }
    if (report.problems.length > 0)
      for (const server of site.processes.slice(-5))
        tell(`Port ${server.port}:\n${server.output().split("\n").slice(-60).join("\n")}`);
    await site.stop();
  }

  return {
    ...report,
    rooms: parties.reduce((total, { codes }) => total + codes.size, 0),
    adoptions: site.timesLogged("A raid was resumed"),
    fenced: site.timesLogged("passed to another owner"),
    mostTicksLost: Math.max(0, ...parties.flatMap((party) => party.rewinds)),
    seconds: Math.round(secondsSince(startMs)),
  };
}
