/** What a cluster needs of Colyseus's Redis presence and driver beyond their public API. */
import { type IRoomCache, matchMaker, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";

/** How long a living node may take to list its rooms again, once Redis has lost them or another node has removed them. */
export const RELIST_GRACE_MS = 10_000;
const UNLISTED_KEPT_MS = 10 * 60_000;

export class QuietPresence extends RedisPresence {
  constructor(client: Redis) {
    super(client);
    // The base class logs every failed attempt to reconnect. The cluster reports an outage once.
    for (const connection of [this.pub, this.sub]) connection.removeAllListeners("error").on("error", () => {});
    this.sub.removeAllListeners("ready").on("ready", () => void this.resubscribe().catch(() => {}));
  }

  /** A subscription that Redis refused is never tried again otherwise. */
  async resubscribe(): Promise<void> {
    const topics = this.subscriptions.eventNames().map(String);
    if (topics.length > 0) await this.sub.subscribe(...topics);
  }

  /** Closes both connections at once, without waiting for a Redis that may be away. */
  disconnect({ reconnect }: { reconnect: boolean } = { reconnect: false }): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect(reconnect);
  }
}

/** The ids of the processes that Colyseus knows of, whatever their release. */
export function runningNodes(redis: Redis): Promise<string[]> {
  return redis.hkeys("roomcount");
}

function unlistedKey(raidId: string): string {
  return `matchblade:unlisted:${raidId}`;
}

export class RoomDriver extends RedisDriver {
  private readonly redis: Redis;
  private readonly onFailure: (error: unknown) => void;

  constructor(client: Redis, onFailure: (error: unknown) => void) {
    super(client);
    this.redis = client;
    this.onFailure = onFailure;
  }

  override async query(conditions: Partial<IRoomCache>, sortOptions?: SortOptions): Promise<IRoomCache[]> {
    try {
      return await super.query(conditions, sortOptions);
    } catch (error) {
      // The base class shares one read among its callers, and would go on sharing this failed one for ever.
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
      this.onFailure(error);
      throw error;
    }
  }

  /** Another node's rooms are removed when it does not answer. It may only have stalled, so each leaves a note. */
  override async cleanup(processId: string): Promise<void> {
    const rooms = processId === matchMaker.processId ? [] : await this.query({ processId });
    await Promise.all(
      rooms.map(({ roomId, metadata }) =>
        this.redis.set(unlistedKey(metadata?.raidId), roomId, "PX", UNLISTED_KEPT_MS),
      ),
    );
    await super.cleanup(processId);
  }

  /** Whether a room that `cleanup` removed may be back. A stalled node stays subscribed to it, and a dead one does not. */
  async mayReturn(raidId: string): Promise<boolean> {
    const key = unlistedKey(raidId);
    const [roomId, leftMs] = await Promise.all([this.redis.get(key), this.redis.pttl(key)]);
    if (roomId === null) return false;
    if (UNLISTED_KEPT_MS - leftMs < RELIST_GRACE_MS) return true;
    const [, subscribers] = await this.redis.pubsub("NUMSUB", `$${roomId}`);
    return subscribers !== 0;
  }
}

export function redisBackends(
  client: Redis,
  onFailure: (error: unknown) => void,
): { presence: QuietPresence; driver: RoomDriver } {
  const presence = new QuietPresence(client);
  const driver = new RoomDriver(client, onFailure);
  catchFailures(presence, ["publish", "subscribe", "unsubscribe", "hset", "hdel"], onFailure);
  catchFailures(driver, ["persist", "update", "remove"], onFailure);
  return { presence, driver };
}

/** Colyseus calls these without a catch, so a refusal would end the process or leave a room half opened. */
function catchFailures<Target>(target: Target, names: (keyof Target)[], onFailure: (error: unknown) => void): void {
  for (const name of names) {
    const method = target[name] as (...values: unknown[]) => Promise<unknown>;
    target[name] = ((...values: unknown[]) => method.apply(target, values).catch(onFailure)) as Target[keyof Target];
  }
}
