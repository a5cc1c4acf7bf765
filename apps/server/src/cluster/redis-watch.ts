import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import pTimeout from "p-timeout";
import type { Log } from "../persistence/database/health.ts";
import { PeriodicTask } from "../persistence/database/periodic-task.ts";
import { causeOf, StorageError } from "../persistence/database/storage-error.ts";
import { rewriteOwnRooms } from "../room/colyseus/matchmaker.ts";
import { type QuietPresence, redisBackends } from "../room/colyseus/redis.ts";
import { RELIST_GRACE_MS, type RedisRoomDriver } from "../room/colyseus/redis-driver.ts";
import { adviseOn, GENERAL_CURE } from "./redis-advice.ts";

const START_WAIT_MS = 15_000;
const RECONNECT_MS = 250;
const TIMEOUT_MS = 3000;
const BEAT_EVERY_MS = 1000;
const MARK_KEPT_MS = 10 * 60_000;

/** One missed heartbeat proves nothing: after this process stalls, its timers fire before it reads the answers. */
const SILENT_BEATS_BEFORE_RECONNECTING = 2;

interface Problem {
  text: string;
  cure: string;
  isLasting: boolean;
}

/** This node's connections to Redis, with a heartbeat that checks them and reconnects when they fail. */
export class RedisWatch {
  readonly client: Redis;
  readonly presence: QuietPresence;
  readonly driver: RedisRoomDriver;
  problem: Problem | undefined;

  private readonly log: Log;
  /** Names the heartbeat's channel, and a key whose absence shows that Redis has lost its data. */
  private readonly mark = `matchblade:node:${randomUUID()}`;
  /** The cures that were logged in this outage. */
  private readonly loggedCures = new Set<string>();
  /** The heartbeat. It exists from a successful start until the close. */
  private beats: PeriodicTask | undefined;
  private echo = Promise.withResolvers<void>();
  private failures = 0;
  private silentBeats = 0;
  private recoveredAtMs = Number.NEGATIVE_INFINITY;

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
      // The ready check would hide Redis's LOADING error behind a timeout, and the host would get the wrong advice.
      enableReadyCheck: false,
      // If CLIENT SETINFO times out on a closed connection, ioredis marks that connection ready and never reconnects.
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
    this.recoveredAtMs = Number.NEGATIVE_INFINITY;
    this.beats = new PeriodicTask(BEAT_EVERY_MS, () => this.beat());
  }

  /** Whether a raid that is missing from the list of rooms may still be running. */
  async mayBeUnlisted(raidId: string): Promise<boolean> {
    const isRecovering = (): boolean =>
      this.problem !== undefined || performance.now() - this.recoveredAtMs < RELIST_GRACE_MS;
    if (isRecovering()) return true;
    const [isMarked, mayReturn] = await Promise.all([this.client.exists(this.mark), this.driver.mayReturn(raidId)]);
    return !isMarked || mayReturn || isRecovering();
  }

  async close(): Promise<void> {
    this.beats?.stop();
    this.beats = undefined;
    // The answer to this DEL also shows that the earlier writes have arrived.
    if (!this.problem) await pTimeout(this.client.del(this.mark), { milliseconds: 1000 }).catch(() => {});
    this.presence.disconnect();
  }

  /** One heartbeat: writes a key, and publishes a message that this node's subscriber must receive. */
  private async beat(): Promise<void> {
    const { client, mark, failures } = this;
    try {
      const hasLostData = !(await client.exists(mark));
      if (hasLostData) this.recoveredAtMs = performance.now();
      await client.set(mark, 1, "PX", MARK_KEPT_MS);
      if (hasLostData || this.problem) await this.recover();
      this.echo = Promise.withResolvers();
      // Redis counts only its own subscribers. After a failover ours may be left on the old primary, now a replica,
      // where it still gets every message but the other nodes cannot see that it listens.
      if ((await client.publish(mark, "true")) === 0) {
        this.presence.disconnect({ reconnect: true });
        throw new Error("this node's subscriber is not on the primary");
      }
      await pTimeout(this.echo.promise, { milliseconds: TIMEOUT_MS, message: "its messages do not arrive" });
      this.silentBeats = 0;
      if (this.problem && this.failures === failures) this.recovered();
    } catch (error) {
      this.failed(error);
      if (adviseOn(error).cure !== GENERAL_CURE || ++this.silentBeats < SILENT_BEATS_BEFORE_RECONNECTING) return;
      this.silentBeats = 0;
      if (client.status !== "end") this.presence.disconnect({ reconnect: true });
    }
  }

  /** Tries each kind of command that matchmaking needs, since an ACL may deny just one. Then lists our rooms again. */
  private async recover(): Promise<void> {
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
    this.loggedCures.clear();
    this.recoveredAtMs = performance.now();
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
    if (!this.beats || this.loggedCures.has(advice.cure)) return;
    this.loggedCures.add(advice.cure);
    this.log.error(
      { cause: this.problem.text },
      "Redis is away. Running raids play on; nobody can join until it is back.",
    );
  }
}
