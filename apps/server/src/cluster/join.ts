import type { MatchMakerDriver, Presence } from "@colyseus/core";
import { relistOwnRooms, unlistDeadNodes } from "../room/colyseus/matchmaker.ts";
import type { Log } from "../storage/health.ts";
import { PeriodicTask } from "../storage/periodic-task.ts";

export interface ClusterOptions {
  settings: { publicUrl: string; cluster: { redisUrl: string; nodeName: string } };
  log: Log;
}

export interface Cluster {
  /** For Colyseus's `Server`. Without Redis it keeps its own presence and driver. */
  serverOptions: { presence?: Presence; driver?: MatchMakerDriver; publicAddress?: string };
  /** Call once the server listens. */
  start(): void;
  health(): { ok: boolean; problem?: string };
  /** Whether a raid that is not on the list of rooms may be alive all the same, so that its players should try again. */
  mayBeUnlisted(raidId: string): Promise<boolean>;
  close(): Promise<void>;
}

const RELIST_EVERY_MS = 5000;

/** Where the proxy leads to this node. The SDK takes it in place of the game's address, so it repeats any prefix. */
export function nodeAddress(publicUrl: string, nodeName: string): string | undefined {
  if (!nodeName) return undefined;
  const { host, pathname } = new URL(publicUrl);
  return `${host}${pathname.replace(/\/+$/, "")}/nodes/${nodeName}`;
}

export async function joinCluster({ settings, log }: ClusterOptions): Promise<Cluster> {
  const { redisUrl, nodeName } = settings.cluster;
  const publicAddress = nodeAddress(settings.publicUrl, nodeName);
  if (!redisUrl) {
    return {
      serverOptions: { publicAddress },
      start: () => {},
      health: () => ({ ok: true }),
      mayBeUnlisted: async () => false,
      close: async () => {},
    };
  }

  // Loaded only here, so that a lone server does not pay for it.
  const { RedisWatch } = await import("./redis-watch.ts");
  const redis = new RedisWatch(redisUrl, log);
  await redis.start();

  let upkeep: PeriodicTask | undefined;
  return {
    serverOptions: { presence: redis.presence, driver: redis.driver, publicAddress },
    start(): void {
      upkeep ??= new PeriodicTask(RELIST_EVERY_MS, async () => {
        // A node that cannot hear the others would take them all for dead.
        if (redis.problem) return;
        await relistOwnRooms();
        await unlistDeadNodes();
      });
    },
    health: () => ({ ok: !redis.problem, problem: redis.problem?.text }),
    mayBeUnlisted: (raidId) => redis.mayBeUnlisted(raidId),
    async close(): Promise<void> {
      upkeep?.stop();
      await redis.close();
    },
  };
}
