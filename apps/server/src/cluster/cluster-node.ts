import type { IncomingMessage } from "node:http";
import { matchMaker } from "@colyseus/core";
import pTimeout from "p-timeout";
import { passwordDigest } from "../guards/secrets.ts";
import { PeriodicTask } from "../persistence/database/periodic-task.ts";
import { relistOwnRooms, unlistDeadNodes } from "../room/colyseus/matchmaker.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { nodeAddress, privateAddress } from "./addresses.ts";
import type { Cluster } from "./cluster.ts";
import { Directory, type NodeEntry } from "./directory.ts";
import { Reach } from "./reach.ts";
import { RedisWatch } from "./redis-watch.ts";
import { Relay } from "./relay.ts";
import { SETUP_PARTS, type SetupPart, setupOf } from "./setup.ts";

const UPKEEP_MS = 5000;
/** The shorter interval for urgent upkeep: announcing a change, or probing until this node has been reached. */
const HURRIED_MS = 1000;
const LEAVE_DEADLINE_MS = 1000;

/** This process as one node of a cluster. */
export class ClusterNode implements Cluster {
  readonly serverOptions: Cluster["serverOptions"];
  private readonly services: ServerServices;
  private readonly redis: RedisWatch;
  private readonly directory: Directory;
  private readonly relay: Relay;
  private readonly tasks: PeriodicTask[] = [];
  private prober: Reach | undefined;
  private address = "";

  private constructor(services: ServerServices, redis: RedisWatch) {
    const { publicUrl, cluster } = services.settings.server;
    const { presence, driver, client } = redis;
    this.services = services;
    this.redis = redis;
    this.serverOptions = { presence, driver, publicAddress: nodeAddress(publicUrl, cluster.nodeName) };
    this.directory = new Directory(client, presence, () => this.entry());
    this.relay = new Relay(services, (id) => this.directory.find(id));
  }

  static async join(services: ServerServices): Promise<ClusterNode> {
    const redis = new RedisWatch(services.settings.server.cluster.redisUrl, services.log);
    await redis.start();
    return new ClusterNode(services, redis);
  }

  async start(port: number): Promise<void> {
    const { redis, directory } = this;
    const { settings, log } = this.services;
    const { host, cluster, publicUrl } = settings.server;
    const { publicAddress } = this.serverOptions;
    const towardsRedis = redis.client.stream.localAddress ?? "";
    this.address = privateAddress({ given: cluster.nodeAddress, host, port, towardsRedis });
    const route = publicAddress && `${new URL(publicUrl).protocol}//${publicAddress}/`;
    const prober = new Reach({ directory, presence: redis.presence, log, ownAddress: this.address, route });
    this.prober = prober;

    const register = this.repeat(
      () => directory.refresh().catch((error) => redis.failed(error)),
      () => directory.isOutdated,
    );
    const probe = this.repeat(
      () => prober.check(),
      () => !prober.isReachable,
    );
    this.repeat(async () => {
      await relistOwnRooms();
      await redis.driver.reindexOwnRooms().catch((error) => redis.failed(error));
      await unlistDeadNodes();
    });
    await register.runNow();
    void probe.runNow();
  }

  health(): ReturnType<Cluster["health"]> {
    return { ok: !this.redis.problem, problem: this.redis.problem?.text };
  }

  reach(): ReturnType<Cluster["reach"]> {
    return { ok: this.prober?.isReachable ?? false, problem: this.prober?.problem };
  }

  noteJoin(): void {
    if (this.prober) this.prober.hasHadJoin = true;
  }

  peers(): ReadonlyMap<string, NodeEntry> {
    return this.directory.peers;
  }

  differences(): SetupPart[] {
    const own = setupOf(this.services.settings);
    const peers = [...this.directory.peers.values()];
    return SETUP_PARTS.filter((part) => peers.some((peer) => peer[part] !== own[part]));
  }

  passwords(): string[] {
    const own = passwordDigest(this.services.settings.server.password);
    return own
      ? [own]
      : [...new Set([...this.directory.peers.values()].map(({ password }) => password))].filter(Boolean);
  }

  isMembersOnly(): boolean {
    return (
      this.services.settings.server.membersOnly || [...this.directory.peers.values()].some(({ members }) => members)
    );
  }

  passOn(request: IncomingMessage): boolean {
    return this.relay.take(request);
  }

  passedSockets(): number {
    return this.relay.sockets;
  }

  dropPassedSockets(): void {
    this.relay.close();
  }

  mayBeUnlisted(raidId: string): Promise<boolean> {
    return this.redis.mayBeUnlisted(raidId);
  }

  async close(): Promise<void> {
    for (const task of this.tasks) task.stop();
    if (!this.redis.problem)
      await pTimeout(this.directory.leave(), { milliseconds: LEAVE_DEADLINE_MS }).catch(() => {});
    await this.redis.close();
  }

  private entry(): NodeEntry {
    const { settings, callers } = this.services;
    return {
      ...setupOf(settings),
      id: matchMaker.processId,
      address: this.address,
      relayKey: callers.relayKey,
      isUnreachable: this.prober?.problem !== undefined,
    };
  }

  /** Repeats `work`, but not while Redis is away: a node that cannot hear the others would take them all for dead. */
  private repeat(work: () => Promise<void>, isHurried = (): boolean => false): PeriodicTask {
    let dueMs = 0;
    const task = new PeriodicTask(HURRIED_MS, async () => {
      if (this.redis.problem || (performance.now() < dueMs && !isHurried())) return;
      dueMs = performance.now() + UPKEEP_MS - HURRIED_MS / 2;
      await work();
    });
    this.tasks.push(task);
    return task;
  }
}
