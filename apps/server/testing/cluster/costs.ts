/** What each part of a cluster spends on a steady load. CPU and memory are read from /proc, so it needs Linux. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { joinRaid, type RaidLink } from "@matchblade/protocol/link";
import { startMatchblade, waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { type Caddy, startCaddy } from "./caddy.ts";
import { type Postgres, startPostgres } from "./services.ts";
import { OPERATOR_TOKEN, readMetric, TestCluster } from "./test-cluster.ts";

const CLOCK_TICKS_PER_SECOND = 100;
const WARM_UP_MS = 30_000;
const PING_EVERY_MS = 100;
const MB = 1_000_000;

/** The CPU time of a process, with that of its threads and of its children, living or ended. */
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

async function readCounters(
  cluster: TestCluster,
  postgres: Postgres,
  caddy: Caddy,
  redis: Redis,
): Promise<Record<string, number>> {
  const [written] = await cluster.ask(
    `select pg_current_wal_lsn() - '0/0' as wal, pg_snapshot_xmax(pg_current_snapshot())::text as commits`,
  );
  const stats = await redis.info("stats");
  const stat = (name: string): number => Number(new RegExp(`${name}:(\\d+)`).exec(stats)?.[1]);
  return {
    "Running raids, cores": cpuSeconds(cluster.nodes[0].child.pid!),
    "Passing sockets on, cores": cpuSeconds(cluster.nodes[1].child.pid!),
    "Proxy without TLS, cores": cpuSeconds(caddy.child.pid!),
    "PostgreSQL, cores": cpuSeconds(postgres.pid()),
    "PostgreSQL, commits a second": Number(written.commits),
    "PostgreSQL, MB of log a second": Number(written.wal) / MB,
    "Redis, cores": cpuSeconds(cluster.redis.pid()),
    "Redis, commands a second": stat("total_commands_processed"),
  };
}

async function roundTripMs({ room }: RaidLink): Promise<number> {
  const startMs = performance.now();
  await new Promise((resolve) => room.ping(resolve));
  return performance.now() - startMs;
}

function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/**
 * Measures each part's cost a second while this many load bots play through Caddy, and the size of the list of rooms.
 * One node runs every raid and the other relays every socket, so that the two costs can be told apart. Two more sockets
 * ping the first node, one directly and one through the second.
 */
export async function measureCosts(
  caddyProgram: string,
  players: number,
  seconds: number,
): Promise<{ costs: Record<string, number>; directMs: number; passedOnMs: number }> {
  const server = { loadTestToken: OPERATOR_TOKEN, overloadPercent: 100 };
  const postgres = await startPostgres();
  const cluster = await TestCluster.start({ postgresUrl: postgres.url, leaseSeconds: 8, nodes: 1, server });
  await cluster.addNode({ server: { maxRaids: 1 } });
  const [owner, passer] = cluster.nodes;
  // This lobby fills the second node, which therefore opens every other room on the first.
  const filler = await joinRaid({ create: "private" }, { url: passer.url });
  const direct = await joinRaid({ create: "private" }, { url: owner.url });
  const passedOn = await joinRaid({ raidId: direct.raidId }, { url: passer.url });
  const caddy = await startCaddy(caddyProgram, passer.port, ["127.0.0.1"]);
  const redis = new Redis(cluster.redis.url);
  const load = ["--clients", String(players), "--duration", String(seconds + 300), "--no-default-thresholds"];
  const bots = startMatchblade(["bots", "--url", caddy.url, "--token", OPERATOR_TOKEN, ...load]);
  const playing = (): Promise<number> => readMetric(owner.url, "matchblade_players");
  try {
    await waitFor("every bot to join", async () => (await playing()) >= players || void (await sleep(500)), 120_000);
    await sleep(WARM_UP_MS);
    const before = await readCounters(cluster, postgres, caddy, redis);
    const startMs = performance.now();
    const trips: number[][] = [[], []];
    for (let turn = 0; performance.now() - startMs < seconds * 1000; turn++) {
      trips[turn % 2].push(await roundTripMs([direct, passedOn][turn % 2]));
      // Wait a random time, so that the pings do not keep step with the server's ticks.
      await sleep(Math.random() * 2 * PING_EVERY_MS);
    }
    const after = await readCounters(cluster, postgres, caddy, redis);
    const elapsed = (performance.now() - startMs) / 1000;
    if ((await playing()) < players * 0.9) throw new Error(`The bots did not stay:\n${bots.output()}`);
    const costs = {
      ...Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / elapsed])),
      "Redis, MB in the list of rooms": sum((await redis.hvals("roomcaches")).map((room) => room.length)) / MB,
    };
    return { costs, directMs: median(trips[0]), passedOnMs: median(trips[1]) };
  } finally {
    redis.disconnect();
    for (const link of [filler, direct, passedOn]) link.abandon();
    await Promise.all([bots.stop(), caddy.stop()]);
    await cluster.stop();
    await postgres.stop();
  }
}
