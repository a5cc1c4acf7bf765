import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { causeOf, StorageError } from "../database/storage-error.ts";
import { withDeadline } from "../guards/deadline.ts";
import { rewriteOwnRooms } from "../room/colyseus/matchmaker.ts";
import { type QuietPresence, redisBackends } from "../room/colyseus/redis.ts";
import { RELIST_GRACE_MS, type RedisRoomDriver } from "../room/colyseus/redis-driver.ts";
import type { Log } from "../storage/health.ts";
import { doneWithin, PeriodicTask } from "../storage/periodic-task.ts";
import { adviseOn, GENERAL_CURE } from "./redis-advice.ts";

const START_WAIT_MS = 15_000;
const RECONNECT_MS = 250;
const TIMEOUT_MS = 3000;
const BEAT_EVERY_MS = 1000;
const MARK_KEPT_MS = 10 * 60_000;

/** One is not enough: when this process itself has stalled, its timers fire before it reads the answers. */
const SILENT_BEATS_BEFORE_RECONNECTING = 2;

interface Problem {
  text: string;
  cure: string;
  isLasting: boolean;
}

/** This node's connections to Redis, with a heartbeat that tells whether they work and mends them when they can be. */
export class RedisWatch {
  readonly client: Redis;
  readonly presence: QuietPresence;
  readonly driver: RedisRoomDriver;
  problem: Problem | undefined;

  private readonly log: Log;
  /** Names the heartbeat's channel, and a key whose absence shows that Redis has lost its data. */
  private readonly mark = `matchblade:node:${randomUUID()}`;
  /** The cures that were logged in this outage. */
  private readonly told = new Set<string>();
  /** Set from a successful start until the close. */
  private beats: PeriodicTask | undefined;
  private echo = Promise.withResolvers<void>();
  private failures = 0;
  private silentBeats = 0;
  private mendedAtMs = Number.NEGATIVE_INFINITY;

  constructor(url: string, log: Log) {
    this.log = log;
    this.client = new Redis(url, {
      connectTimeout: TIMEOUT_MS,
      commandTimeout: TIMEOUT_MS,
      disconnectTimeout: RECONNECT_MS,
      retryStrategy: () => RECONNECT_MS,
      // After a failover the old primary is a replica, and the address leads to the new one.
      reconnectOnError: ({ message }) => message.startsWith("READONLY"),
      // The presence subscribes again itself. The library's own way leaves a refusal unhandled.
      autoResubscribe: false,
      // With it, commands wait in silence for a Redis that loads its data, and the host is told to check the network.
      enableReadyCheck: false,
      // When this greeting times out on a connection that has closed, the library calls it ready and never reconnects.
      disableClientInfo: true,
    });
    ({ presence: this.presence, driver: this.driver } = redisBackends(this.client, (error) => this.failed(error)));
    this.client.on("error", (error) => this.failed(error));
    this.client.on("reconnecting", () => this.failed(new Error("the connection was lost")));
    this.client.on("ready", () => void this.beats?.runNow());
  }

  /** A cluster's containers start together, so Redis may not be up yet. Throws `StorageError` if it cannot be used. */
  async start(): Promise<void> {
    void this.presence.subscribe(this.mark, () => this.echo.resolve());
    for (const deadline = performance.now() + START_WAIT_MS; ; await sleep(RECONNECT_MS)) {
      await this.beat();
      if (!this.problem) break;
      if (!this.problem.isLasting && performance.now() < deadline) continue;
      this.presence.disconnect();
      throw new StorageError(`Redis cannot be used: ${this.problem.text}`);
    }
    this.mendedAtMs = Number.NEGATIVE_INFINITY;
    this.beats = new PeriodicTask(BEAT_EVERY_MS, () => this.beat());
  }

  /** Whether a raid that is not on the list of rooms may be alive all the same. */
  async mayBeUnlisted(raidId: string): Promise<boolean> {
    const isMending = (): boolean =>
      this.problem !== undefined || performance.now() - this.mendedAtMs < RELIST_GRACE_MS;
    if (isMending()) return true;
    const [isMarked, mayReturn] = await Promise.all([this.client.exists(this.mark), this.driver.mayReturn(raidId)]);
    return !isMarked || mayReturn || isMending();
  }

  async close(): Promise<void> {
    this.beats?.stop();
    this.beats = undefined;
    // Its answer also shows that the last writes have arrived.
    if (!this.problem) await doneWithin(1000, this.client.del(this.mark));
    this.presence.disconnect();
  }

  /** Writes, and sends a message from one connection to the other. */
  private async beat(): Promise<void> {
    const { client, mark, failures } = this;
    try {
      const hasLostData = !(await client.exists(mark));
      if (hasLostData) this.mendedAtMs = performance.now();
      await client.set(mark, 1, "PX", MARK_KEPT_MS);
      if (hasLostData || this.problem) await this.mend();
      this.echo = Promise.withResolvers();
      // Redis counts only its own subscribers. After a failover ours may be left on the old primary, now a replica,
      // where it still gets every message but the other nodes cannot see that it listens.
      if ((await client.publish(mark, "true")) === 0) {
        this.presence.disconnect({ reconnect: true });
        throw new Error("this node's subscriber is not on the primary");
      }
      await withDeadline(this.echo.promise, TIMEOUT_MS, () => {
        throw new Error("its messages do not arrive");
      });
      this.silentBeats = 0;
      if (this.problem && this.failures === failures) this.recovered();
    } catch (error) {
      this.failed(error);
      if (adviseOn(error).cure !== GENERAL_CURE || ++this.silentBeats < SILENT_BEATS_BEFORE_RECONNECTING) return;
      this.silentBeats = 0;
      if (client.status !== "end") this.presence.disconnect({ reconnect: true });
    }
  }

  /** Tries each kind of command that matchmaking needs, since a user may be denied just one. Then makes good the list. */
  private async mend(): Promise<void> {
    const { client } = this;
    const [key, set] = [`${this.mark}:probe`, `${this.mark}:set`];
    await Promise.all([
      this.presence.resubscribe(),
      client.hset(key, "probe", 1),
      client.hgetall(key),
      client.hdel(key, "probe"),
      client.hkeys(key),
      client.zadd(set, 0, "probe"),
      client.zrangebylex(set, "-", "+"),
      client.zrem(set, "probe"),
      client.time(),
      client.pubsub("CHANNELS", this.mark),
      this.driver.findByIds([key]),
      this.driver.mayReturn(key),
    ]);
    await rewriteOwnRooms();
  }

  private recovered(): void {
    if (this.beats) this.log.info({}, "Redis is back.");
    this.problem = undefined;
    this.told.clear();
    this.mendedAtMs = performance.now();
  }

  failed(error: unknown): void {
    this.failures++;
    const advice = adviseOn(error);
    const cause = causeOf(error);
    // Timeouts follow most faults, and must not hide their cause. Nor may NOAUTH hide a wrong password, though the
    // other connection can report it first.
    const addsNothing = this.problem && [GENERAL_CURE, this.problem.cure].includes(advice.cure);
    if (addsNothing && !cause.includes("WRONGPASS")) return;
    this.problem = { ...advice, text: `${cause.replace(/\.\s*$/, "")}. ${advice.cure}.` };
    if (!this.beats || this.told.has(advice.cure)) return;
    this.told.add(advice.cure);
    this.log.error(
      { cause: this.problem.text },
      "Redis is away. Running raids play on; nobody can join until it is back.",
    );
  }
}
