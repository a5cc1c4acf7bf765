import type { Presence } from "@colyseus/core";
import type { Redis } from "ioredis";
import type { Setup } from "./setup.ts";

/** Names both the hash of entries and the channel that announces a change. */
const NODES = "matchblade:nodes";
const FORMAT = 1;
const FORGET_SECONDS = 30;

/** What a node tells the others of itself. */
export interface NodeEntry extends Setup {
  /** Colyseus's id of the process, with which the paths of its sockets begin. */
  id: string;
  /** `host:port`. */
  address: string;
  /** Goes with each socket that is passed to the node, to show that it comes from another node. */
  relayKey: string;
  /** Set once it has found that players could not get to it. */
  isUnreachable: boolean;
}

interface StoredEntry extends NodeEntry {
  format: number;
  /** By Redis's clock, so that the nodes' clocks need not agree. */
  seenSeconds: number;
}

/** The cluster's nodes, as each has registered itself in Redis. A copy is kept here, and outlasts an outage. */
export class Directory {
  /** The other nodes, by id. */
  peers = new Map<string, NodeEntry>();
  private readonly redis: Redis;
  private readonly ownEntry: () => NodeEntry;
  private announced = "";

  constructor(redis: Redis, presence: Presence, ownEntry: () => NodeEntry) {
    this.redis = redis;
    this.ownEntry = ownEntry;
    void presence.subscribe(NODES, (change: NodeEntry | { id: string }) => {
      if (change.id === ownEntry().id) return;
      if ("address" in change) this.peers.set(change.id, change);
      else this.peers.delete(change.id);
    });
  }

  /** Renews this node's entry, and reads the others. */
  async refresh(): Promise<void> {
    const { redis } = this;
    const seenSeconds = Number((await redis.time())[0]);
    const own = this.ownEntry();
    const [stored] = await Promise.all([
      redis.hgetall(NODES),
      redis.hset(NODES, own.id, JSON.stringify({ ...own, format: FORMAT, seenSeconds } satisfies StoredEntry)),
    ]);
    const others = Object.values(stored)
      .map((text) => JSON.parse(text) as StoredEntry)
      .filter(({ id }) => id !== own.id);
    const { living = [], gone = [] } = Object.groupBy(others, (entry) =>
      seenSeconds - entry.seenSeconds > FORGET_SECONDS ? "gone" : "living",
    );
    this.peers = new Map(living.map((entry) => [entry.id, entry]));
    if (gone.length > 0) await redis.hdel(NODES, ...gone.map(({ id }) => id));

    const entry = JSON.stringify(own);
    if (entry !== this.announced || !(own.id in stored)) await redis.publish(NODES, entry);
    this.announced = entry;
  }

  /** Whether the others have yet to hear of a change to this node's entry. */
  get isOutdated(): boolean {
    return JSON.stringify(this.ownEntry()) !== this.announced;
  }

  async find(id: string): Promise<NodeEntry | undefined> {
    return this.peers.get(id) ?? JSON.parse((await this.redis.hget(NODES, id)) ?? "null") ?? undefined;
  }

  async leave(): Promise<void> {
    const { id } = this.ownEntry();
    await Promise.all([this.redis.hdel(NODES, id), this.redis.publish(NODES, JSON.stringify({ id }))]);
  }
}
