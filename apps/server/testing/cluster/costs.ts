/** What each part of a cluster spends on a steady load. CPU and memory are read from /proc, so it needs Linux. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startMatchblade, waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { OPERATOR_TOKEN, readMetric, TestCluster } from "./test-cluster.ts";

const CLOCK_TICKS_PER_SECOND = 100;
const WARM_UP_MS = 30_000;
const MB = 1_000_000;

/** Of the process, its threads and its children, living or ended. */
function cpuSeconds(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const own = fields.slice(11, 15).reduce((total, field) => total + Number(field), 0) / CLOCK_TICKS_PER_SECOND;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((total, child) => total + cpuSeconds(Number(child)), own);
  } catch {
    return 0;
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

async function readCounters(cluster: TestCluster, redis: Redis): Promise<Record<string, number>> {
  const [written] = await cluster.ask(
    `select pg_current_wal_lsn() - '0/0' as wal, pg_snapshot_xmax(pg_current_snapshot())::text as commits`,
  );
  const stats = await redis.info("stats");
  const stat = (name: string): number => Number(new RegExp(`${name}:(\\d+)`).exec(stats)?.[1]);
  return {
    "Nodes, cores": sum(cluster.nodes.map((node) => cpuSeconds(node.child.pid!))),
    "Proxy without TLS, cores": cpuSeconds(cluster.proxy.child.pid!),
    "PostgreSQL, cores": cpuSeconds(cluster.postgres.pid()),
    "PostgreSQL, commits a second": Number(written.commits),
    "PostgreSQL, MB of log a second": Number(written.wal) / MB,
    "Redis, cores": cpuSeconds(cluster.redis.pid()),
    "Redis, commands a second": stat("total_commands_processed"),
  };
}

/** Rates while this many load bots play whole raids through the proxy, and the size of the list of rooms. */
export async function measureCosts(players: number, seconds: number): Promise<Record<string, number>> {
  const cluster = await TestCluster.start({ leaseSeconds: 8, server: { loadTestToken: OPERATOR_TOKEN } });
  const redis = new Redis(cluster.redis.url);
  const load = ["--clients", String(players), "--duration", String(seconds + 300), "--no-default-thresholds"];
  const bots = startMatchblade(["bots", "--url", cluster.url, "--token", OPERATOR_TOKEN, ...load]);
  const total = async (metric: string): Promise<number> =>
    sum(await Promise.all(cluster.nodes.map(({ url }) => readMetric(url, metric))));
  try {
    await waitFor(
      "every bot to join",
      async () => (await total("matchblade_players")) >= players || void (await sleep(500)),
      120_000,
    );
    await sleep(WARM_UP_MS);
    const before = await readCounters(cluster, redis);
    const startMs = performance.now();
    await sleep(seconds * 1000);
    const after = await readCounters(cluster, redis);
    const elapsed = (performance.now() - startMs) / 1000;
    if ((await total("matchblade_players")) < players * 0.9)
      throw new Error(`The bots did not stay:\n${bots.output()}`);
    return {
      ...Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / elapsed])),
      "Redis, MB in the list of rooms": sum((await redis.hvals("roomcaches")).map((room) => room.length)) / MB,
    };
  } finally {
    redis.disconnect();
    await bots.stop();
    await cluster.stop();
  }
}
