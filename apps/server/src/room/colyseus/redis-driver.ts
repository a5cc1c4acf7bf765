import { type IRoomCache, matchMaker, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import { indexKeys, roomIdOf } from "../room-index.ts";
import type { IndexedDriver } from "./local-driver.ts";

/** How long a living node may take to list its rooms again, once Redis has lost them or another node has removed them. */
export const RELIST_GRACE_MS = 10_000;
const UNLISTED_KEPT_MS = 10 * 60_000;
/** A sorted set whose scores are all 0, so that it is in the order of its keys. The number is its format. */
const INDEX = "matchblade:rooms:2";
const KEYS_PER_COMMAND = 1000;
const MAX_READS = 3;

function unlistedKey(raidId: string): string {
  return `matchblade:unlisted:${raidId}`;
}

/** A cluster's list of rooms. Each node indexes its own, and whoever finds a key that is out of date removes it. */
export class RedisRoomDriver extends RedisDriver implements IndexedDriver {
  private readonly redis: Redis;
  private readonly onFailure: (error: unknown) => void;
  private readonly ownKeys = new Map<string, string[]>();

  constructor(client: Redis, onFailure: (error: unknown) => void) {
    super(client);
    this.redis = client;
    this.onFailure = onFailure;
  }

  async firstIn(prefixes: string[], count: number): Promise<IRoomCache[]> {
    try {
      return await this.readIndex(prefixes, count);
    } catch (error) {
      this.onFailure(error);
      throw error;
    }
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

  /** New keys are added before old ones are removed, so a reader always finds the room. */
  override async persist(room: IRoomCache): Promise<boolean> {
    const keys = indexKeys(room);
    const former = this.ownKeys.get(room.roomId)?.filter((key) => !keys.includes(key)) ?? [];
    this.ownKeys.set(room.roomId, keys);
    return (await Promise.all([super.persist(room), this.addKeys(keys), this.removeKeys(former)]))[0];
  }

  override async remove(roomId: string): Promise<boolean> {
    const own = this.ownKeys.get(roomId);
    this.ownKeys.delete(roomId);
    const [listed, wasListed] = await Promise.all([own ? undefined : this.findByIds([roomId]), super.remove(roomId)]);
    await this.removeKeys(own ?? [...(listed?.values() ?? [])].flatMap(indexKeys));
    return wasListed;
  }

  /** Adds this node's keys again, in case Redis lost them or another node removed them. */
  async reindexOwnRooms(): Promise<void> {
    await this.addKeys([...this.ownKeys.values()].flat());
  }

  /** Unlists a node's rooms. Another node may only have stalled, so each of its rooms leaves a note for `mayReturn`. */
  override async cleanup(processId: string): Promise<void> {
    const rooms = await this.query({ processId });
    await Promise.all(
      (processId === matchMaker.processId ? [] : rooms).map(({ roomId, metadata }) =>
        this.redis.set(unlistedKey(metadata?.raidId), roomId, "PX", UNLISTED_KEPT_MS),
      ),
    );
    await Promise.all([this.removeKeys(rooms.flatMap(indexKeys)), super.cleanup(processId)]);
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

  private async readIndex(prefixes: string[], count: number): Promise<IRoomCache[]> {
    for (let read = 1; ; read++) {
      const ranges = prefixes.map((prefix) =>
        this.redis.zrangebylex(INDEX, `[${prefix}`, `(${prefix}~`, "LIMIT", 0, count),
      );
      const keys = (await Promise.all(ranges)).flat();
      const rooms = [...(await this.findByIds(keys.map(roomIdOf))).values()];
      const current = new Set(rooms.flatMap(indexKeys));
      const outdated = keys.filter((key) => !current.has(key));
      await this.removeKeys(outdated);
      if (outdated.length === 0 || read === MAX_READS) return rooms;
    }
  }

  private addKeys(keys: string[]): Promise<unknown> {
    return inBatches(keys, (some) => this.redis.zadd(INDEX, ...some.flatMap((key) => [0, key])));
  }

  private removeKeys(keys: string[]): Promise<unknown> {
    return inBatches(keys, (some) => this.redis.zrem(INDEX, ...some));
  }
}

function inBatches(keys: string[], send: (some: string[]) => Promise<unknown>): Promise<unknown> {
  const batches = Array.from({ length: Math.ceil(keys.length / KEYS_PER_COMMAND) }, (_, batch) =>
    keys.slice(batch * KEYS_PER_COMMAND, (batch + 1) * KEYS_PER_COMMAND),
  );
  return Promise.all(batches.map(send));
}
