import type { MatchMakerDriver, Presence } from "@colyseus/core";
import type { Redis } from "ioredis";
import { causeOf, StorageError } from "../database/storage-error.ts";
import { relistOwnRooms, unlistDeadNodes } from "../room/colyseus/matchmaker.ts";
import type { Log } from "../storage/health.ts";
import { doneWithin, PeriodicTask } from "../storage/periodic-task.ts";

export interface ClusterOptions {
  settings: { publicUrl: string; cluster: { redisUrl: string; nodeName: string } };
  log: Log;
}

export interface Cluster {
  /** For Colyseus's `Server`. Without Redis it keeps its own presence and driver. */
  serverOptions: { presence?: Presence; driver?: MatchMakerDriver; publicAddress?: string };
  /** Call once the server listens. */
  start(): void;
  health(): { ok: boolean };
  close(): Promise<void>;
}

const REDIS_WAIT_MS = 15_000;
const RECONNECT_MS = 250;
const RELIST_EVERY_MS = 5000;

/** Where the proxy leads to this node. The SDK takes it in place of the game's address, so it repeats any prefix. */
export function nodeAddress(publicUrl: string, nodeName: string): string | undefined {
  if (!nodeName) return undefined;
  const { host, pathname } = new URL(publicUrl);
  return `${host}${pathname.replace(/\/+$/, "")}/nodes/${nodeName}`;
}

async function awaitRedis(client: Redis): Promise<void> {
  let cause = "it does not answer";
  const receive = (error: Error): void => {
    cause = causeOf(error);
  };
  client.on("error", receive);
  const answered = client.ping().catch((error: Error) => {
    receive(error);
    throw error;
  });
  if (await doneWithin(REDIS_WAIT_MS, answered)) return;
  client.disconnect();
  throw new StorageError(`Redis cannot be used (${cause}). Check server.cluster.redisUrl.`);
}

export async function joinCluster({ settings, log }: ClusterOptions): Promise<Cluster> {
  const { redisUrl, nodeName } = settings.cluster;
  const publicAddress = nodeAddress(settings.publicUrl, nodeName);
  if (!redisUrl) {
    return { serverOptions: { publicAddress }, start: () => {}, health: () => ({ ok: true }), close: async () => {} };
  }

  // Loaded only here, so that a lone server does not pay for them.
  const [{ Redis }, { redisBackends }] = await Promise.all([import("ioredis"), import("../room/colyseus/redis.ts")]);
  // Commands wait out an outage instead of failing, so that the list of rooms catches up by itself afterwards.
  const client = new Redis(redisUrl, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  await awaitRedis(client);

  let closed = false;
  const refused = (error: unknown): void => {
    if (!closed) log.warn({ cause: causeOf(error) }, "Redis refused a write.");
  };
  const { presence, driver } = redisBackends(client, refused);

  let upkeep: PeriodicTask | undefined;
  let ok = true;
  client.on("reconnecting", () => {
    if (ok) log.error({}, "Redis is away. Running raids play on; nobody can join until it is back.");
    ok = false;
  });
  client.on("ready", () => {
    if (!ok) log.info({}, "Redis is back.");
    ok = true;
    void upkeep?.runNow();
  });

  return {
    serverOptions: { presence, driver, publicAddress },
    start(): void {
      upkeep ??= new PeriodicTask(RELIST_EVERY_MS, async () => {
        await relistOwnRooms();
        await unlistDeadNodes();
      });
    },
    health: () => ({ ok }),
    async close(): Promise<void> {
      upkeep?.stop();
      if (ok) await doneWithin(1000, client.ping());
      closed = true;
      presence.disconnect();
    },
  };
}
