/** Starts a cluster of its own, has bots play on it, breaks it again and again, and checks what the bots were owed. */
import { setTimeout as sleep } from "node:timers/promises";
import type { GuestRecord, RaidSummary } from "@matchblade/protocol/records";
import { readReplay } from "@matchblade/protocol/replay";
import { createRandom, type Random, randomShare, randomWhole, TICKS_PER_SECOND } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { verifyReplay } from "../../src/replays/verify.ts";
import { ChaosParty, fetchSoon } from "./chaos-party.ts";
import { NODE_NAMES, readMetric, TestCluster } from "./test-cluster.ts";

const NODE_FAULTS = ["kill", "pause", "drain"] as const;
const FAULTS = [...NODE_FAULTS, "redis", "postgres", "redisRefusal", "resultRefusal"] as const;
type Fault = (typeof FAULTS)[number];

const BOSSES = ["gardener", "charger", "brood"];
const RECOVERY_DEADLINE_MS = 120_000;

export interface ChaosOptions {
  seed: number;
  faults: number;
  parties: number;
  leaseSeconds: number;
  /** How long a raid may last. */
  raidSeconds: number;
  tell(line: string): void;
}

export interface ChaosReport {
  version: 1;
  /** Empty when the cluster kept every promise. */
  problems: string[];
  faults: Record<Fault, number>;
  raids: number;
  replaysVerified: number;
  adoptions: number;
  fenced: number;
  /** From a kill, pause or drain until another node had a room for the last of that node's raids. */
  slowestAdoptionSeconds: number;
  mostTicksLost: number;
  seconds: number;
}

interface Blow {
  fault: Fault;
  node: number;
  /** From a moment to twice the lease, so that some end before an adoption and some after it. */
  outageMs: number;
  calmMs: number;
}

/** Every kind comes once before any comes again. */
function planBlows(random: Random, { faults, leaseSeconds }: ChaosOptions): Blow[] {
  const left: Fault[] = [];
  return Array.from({ length: faults }, () => {
    if (left.length === 0) left.push(...FAULTS);
    const [fault] = left.splice(randomWhole(random, 0, left.length - 1), 1);
    const outageMs = Math.round(randomShare(random) * 2000 * leaseSeconds);
    return { fault, node: randomWhole(random, 0, 1), outageMs, calmMs: randomWhole(random, 0, 1000) };
  });
}

async function strike(cluster: TestCluster, { fault, node, outageMs }: Blow, problems: string[]): Promise<void> {
  const victim = cluster.nodes[node];
  if (fault === "redis" || fault === "postgres") {
    await cluster[fault].stop();
    await sleep(outageMs);
    await cluster[fault].start();
  } else if (fault === "redisRefusal") {
    const admin = new Redis(cluster.redis.url);
    await admin.acl("SETUSER", "default", "-@read", "-@write", "-@pubsub");
    await sleep(outageMs);
    await admin.acl("SETUSER", "default", "+@all");
    admin.disconnect();
  } else if (fault === "resultRefusal") {
    await cluster.ask("alter table results add constraint fault check (false) not valid");
    await sleep(outageMs);
    await cluster.ask("alter table results drop constraint fault");
  } else if (fault === "pause") {
    victim.child.kill("SIGSTOP");
    await sleep(outageMs);
    victim.child.kill("SIGCONT");
  } else {
    const { code } = await victim.stop(fault === "kill" ? "SIGKILL" : "SIGTERM");
    if (fault === "drain" && code !== 0) problems.push(`a drained node exited with ${code}`);
    await sleep(fault === "kill" ? outageMs : 0);
    await cluster.startNode(node);
  }
}

/** Both nodes have their stores again, and every party has since played for a second. */
async function awaitRecovery(cluster: TestCluster, parties: ChaosParty[]): Promise<void> {
  for (const { url } of cluster.nodes) {
    for (const metric of ["matchblade_storage_up", "matchblade_redis_up"]) {
      await waitFor(
        metric,
        async () => (await readMetric(url, metric)) === 1 || void (await sleep(200)),
        RECOVERY_DEADLINE_MS,
      );
    }
  }
  const before = parties.map((party) => party.ticksSeen);
  const isPlaying = (party: ChaosParty, index: number): boolean => party.ticksSeen > before[index] + TICKS_PER_SECOND;
  await waitFor("every party to play", () => parties.every(isPlaying), RECOVERY_DEADLINE_MS);
}

/** The times at which the nodes logged a message. */
function timesOf(cluster: TestCluster, message: string): number[] {
  return cluster.pastNodes
    .flatMap((node) => node.output().split("\n"))
    .filter((line) => line.includes(message))
    .map((line) => new Date(JSON.parse(line).time).getTime());
}

async function getJson<Value>(url: string, headers?: Record<string, string>): Promise<Value | undefined> {
  const answer = await fetchSoon(url, headers);
  return answer.ok ? ((await answer.json()) as Value) : undefined;
}

/** Returns how many replays were verified. */
async function audit(cluster: TestCluster, parties: ChaosParty[], problems: string[]): Promise<number> {
  const { url } = cluster;
  for (const party of parties) {
    problems.push(...party.complaints);
    for (const id of party.fights) {
      const summary = await getJson<RaidSummary>(`${url}/api/raids/${id}`);
      if (!summary) problems.push(`raid ${id} was lost`);
      else if (summary.ending === "abandoned") problems.push(`raid ${id} was not played to its end`);
    }
    for (const token of party.tokens) {
      const record = await getJson<GuestRecord>(`${url}/api/me`, { authorization: `Bearer ${token}` });
      const raidIds = await cluster.ask(
        "select distinct raid_id from results join result_fighters on result_id = id where guest_id = $1",
        [token?.split(".")[0]],
      );
      const counted = record?.profile.raids ?? 0;
      if (counted !== raidIds.length || counted < party.fights.size) {
        problems.push(
          `a guest who played ${party.fights.size} raids has ${counted} results of ${raidIds.length} raids`,
        );
      }
    }
  }
  for (const { id, reason } of await cluster.ask("select id, reason from set_aside"))
    problems.push(`${id} was set aside: ${reason}`);

  let verified = 0;
  for (const { id } of await cluster.ask("select id from results")) {
    const verdict = verifyReplay(readReplay(await (await fetch(`${url}/api/replays/${id}`)).bytes()));
    if (verdict.verified) verified++;
    else problems.push(`replay ${id}: ${verdict.message}`);
  }
  return verified;
}

export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const { leaseSeconds, raidSeconds, tell } = options;
  const startMs = Date.now();
  const enrageTicks = raidSeconds * TICKS_PER_SECOND;
  const cluster = await TestCluster.start({
    leaseSeconds,
    server: { countdownSeconds: 1, drainSeconds: 1, overloadPercent: 100, recovery: { checkpointSeconds: 5 } },
    rules: {
      bosses: Object.fromEntries(BOSSES.map((bossId) => [bossId, { heart: 4, enrageTicks }])),
      bossFight: { enrageGraceTicks: 0 },
    },
  });
  const parties = Array.from(
    { length: options.parties },
    (_, index) => new ChaosParty(cluster.url, BOSSES[index % BOSSES.length]),
  );
  const problems: string[] = [];
  const faults = { kill: 0, pause: 0, drain: 0, redis: 0, postgres: 0, redisRefusal: 0, resultRefusal: 0 };
  let slowestAdoptionMs = 0;
  let replaysVerified = 0;

  try {
    await awaitRecovery(cluster, parties);
    for (const [index, blow] of planBlows(createRandom(options.seed), options).entries()) {
      await sleep(blow.calmMs);
      // A blow to a node with nobody on it would test little.
      if ((await readMetric(cluster.nodes[blow.node].url, "matchblade_players")) === 0) blow.node = 1 - blow.node;
      const struckMs = Date.now();
      const onNode = NODE_FAULTS.some((fault) => fault === blow.fault);
      await strike(cluster, blow, problems);
      await awaitRecovery(cluster, parties);
      faults[blow.fault]++;

      const delaysMs = timesOf(cluster, "A raid was resumed")
        .map((atMs) => atMs - struckMs)
        .filter((ms) => ms >= 0);
      slowestAdoptionMs = Math.max(slowestAdoptionMs, ...(onNode ? delaysMs : []));
      const adopted = delaysMs.length > 0 ? `; ${delaysMs.length} adopted within ${Math.max(...delaysMs)} ms` : "";
      const what = `${blow.fault}${onNode ? ` node ${NODE_NAMES[blow.node]}` : ""}`;
      tell(
        `${index + 1}/${options.faults} ${what}${blow.fault === "drain" ? "" : ` for ${blow.outageMs} ms`}${adopted}`,
      );
    }
    for (const party of parties) party.stop();
    let playing = parties.length;
    for (const party of parties) void party.stopped.then(() => playing--);
    await waitFor("the last raids to end", () => playing === 0, RECOVERY_DEADLINE_MS + raidSeconds * 1000);
    replaysVerified = await audit(cluster, parties, problems);
  } catch (error) {
    problems.push(String(error));
  } finally {
    for (const party of parties) party.abandon();
    for (const node of cluster.nodes)
      if (node.child.exitCode !== null) problems.push(`a node exited with ${node.child.exitCode}`);
    if (problems.length > 0) for (const node of cluster.nodes) tell(node.output().split("\n").slice(-40).join("\n"));
    await cluster.stop();
  }

  return {
    version: 1,
    problems,
    faults,
    raids: parties.reduce((total, party) => total + party.fights.size, 0),
    replaysVerified,
    adoptions: timesOf(cluster, "A raid was resumed").length,
    fenced: timesOf(cluster, "passed to another owner").length,
    slowestAdoptionSeconds: slowestAdoptionMs / 1000,
    mostTicksLost: Math.max(0, ...parties.flatMap((party) => party.rewinds)),
    seconds: Math.round((Date.now() - startMs) / 1000),
  };
}
