/** What a join costs beside few rooms and beside many. CPU time is read from /proc, so it needs Linux. */
import { setTimeout as sleep } from "node:timers/promises";
import { PROTOCOL_VERSION } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { Redis } from "ioredis";
import { WAITING } from "../../src/journal/live-raids.ts";
import { cpuSeconds } from "./costs.ts";
import { listRooms } from "./listed-rooms.ts";
import { TestCluster } from "./test-cluster.ts";

const ROUNDS = 10;
/** The public list is kept for half a second, so each request must come later than that to count. */
const LIST_PAUSE_MS = 550;

type Costs = Record<"Nodes, CPU ms" | "Redis, commands" | "Redis, kB sent", number>;

interface Stage {
  /** By name, what to do and how often in each round. */
  actions: Record<string, [action: () => Promise<unknown>, times: number]>;
  read(): Promise<Costs>;
  stop(): Promise<void>;
}

/** Two nodes, with one real public lobby on the first. The guest comes to the second. */
async function setStage(rooms: number): Promise<Stage> {
  const server = { overloadPercent: 100, limits: { wrongGuessesPerMinute: 100_000, joinsPerMinute: 100_000 } };
  const cluster = await TestCluster.start({ leaseSeconds: 60, server });
  const redis = new Redis(cluster.redis.url);
  await listRooms(redis, rooms);
  await cluster.ask(
    `insert into rooms (code, owner, at_ms, format, saved)
     select 'stored' || n, $3, $2, 1, '{}' from generate_series(1, $1) n`,
    [rooms, Date.now(), WAITING],
  );
  const host = await joinRaid({ create: "public" }, { url: cluster.nodes[0].url, difficulty: "easy" });
  const { url } = cluster.nodes[1];
  const first = await joinRaid({ raidId: host.raidId }, { url });
  await first.leave();
  const visit = async (target: Parameters<typeof joinRaid>[0]): Promise<void> => {
    const link = await joinRaid(target, { url, token: first.token });
    if (link.raidId !== host.raidId) throw new Error("The guest was not seated in the lobby.");
    await link.leave();
  };
  const readList = async (): Promise<void> => {
    await sleep(LIST_PAUSE_MS);
    await (await fetch(`${url}/api/raids?protocol=${PROTOCOL_VERSION}`)).json();
  };
  return {
    actions: {
      "Quick play": [() => visit("quick"), 10],
      "By code": [() => visit({ raidId: host.raidId }), 10],
      "An unknown code": [() => askForUnknown(url), 10],
      "The public list": [readList, 2],
    },
    async read() {
      const stats = await redis.info("stats");
      const stat = (name: string): number => Number(new RegExp(`${name}:(\\d+)`).exec(stats)?.[1]);
      return {
        "Nodes, CPU ms": cluster.nodes.reduce((total, { child }) => total + cpuSeconds(child.pid!) * 1000, 0),
        "Redis, commands": stat("total_commands_processed"),
        "Redis, kB sent": stat("total_net_output_bytes") / 1000,
      };
    },
    async stop() {
      host.abandon();
      redis.disconnect();
      await cluster.stop();
    },
  };
}

async function askForUnknown(url: string): Promise<void> {
  const body = JSON.stringify({ version: PROTOCOL_VERSION });
  const request = { method: "POST", headers: { "content-type": "application/json" }, body };
  await (await fetch(`${url}/matchmake/joinById/AAAAAAAA`, request)).json();
}

/** By action, then by size, the mean cost of one. The clusters take turns, so that other load falls on all alike. */
export async function measureJoins(sizes: number[]): Promise<Map<string, Costs[]>> {
  const stages = await Promise.all(sizes.map(setStage));
  const means = new Map<string, Costs[]>();
  try {
    // Round 0 warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const name of Object.keys(stages[0].actions)) {
        const costs = means.get(name) ?? sizes.map(() => ({}) as Costs);
        means.set(name, costs);
        for (const [size, { actions, read }] of stages.entries()) {
          const [action, times] = actions[name];
          const before = await read();
          for (let time = 0; time < times; time++) await action();
          const after = await read();
          for (const cost of round > 0 ? (Object.keys(after) as (keyof Costs)[]) : [])
            costs[size][cost] = (costs[size][cost] ?? 0) + (after[cost] - before[cost]) / times / ROUNDS;
        }
      }
    }
    return means;
  } finally {
    await Promise.all(stages.map(({ stop }) => stop()));
  }
}
