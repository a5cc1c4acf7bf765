import { type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";
import type { Redis } from "ioredis";
import { causeOf, StorageError } from "../database/storage-error.ts";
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

/** Redis may come back empty. The rooms are still here, so they are simply listed again. */
async function relist(): Promise<void> {
  if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
  await matchMaker.restoreMissingRoomCaches();
  await matchMaker.stats.persist(true);
}

/** Colyseus calls these without a catch, so a Redis that is full or read-only would end the process. */
function catchFailures<Target>(target: Target, names: (keyof Target)[], onFailure: (error: unknown) => void): void {
  for (const name of names) {
    const method = target[name] as (...values: unknown[]) => Promise<unknown>;
    target[name] = ((...values: unknown[]) => method.apply(target, values).catch(onFailure)) as Target[keyof Target];
  }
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
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import("ioredis"),
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  // Commands wait out an outage instead of failing, so that the list of rooms catches up by itself afterwards.
  const client = new Redis(redisUrl, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  await awaitRedis(client);

  class QuietPresence extends RedisPresence {
    constructor() {
      super(client);
      // The base class logs every failed attempt to reconnect. An outage is reported once, below.
      for (const connection of [this.pub, this.sub]) connection.removeAllListeners("error").on("error", () => {});
    }

    disconnect(): void {
      for (const connection of [this.pub, this.sub]) connection.disconnect();
    }
  }

  const presence = new QuietPresence();
  const driver = new RedisDriver(client);
  let closed = false;
  const refused = (error: unknown): void => {
    if (!closed) log.warn({ cause: causeOf(error) }, "Redis refused a write.");
  };
  catchFailures(presence, ["publish", "unsubscribe", "hset", "hdel"], refused);
  catchFailures(driver, ["update", "remove"], refused);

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
        await relist();
        // Takes the rooms of a node that has died off the list.
        await matchMaker.healthCheckAllProcesses();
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
