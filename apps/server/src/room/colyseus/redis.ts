/** What a cluster needs of Colyseus's Redis presence and driver beyond their public API. */
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import { RedisRoomDriver } from "./redis-driver.ts";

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

export function redisBackends(
  client: Redis,
  onFailure: (error: unknown) => void,
): { presence: QuietPresence; driver: RedisRoomDriver } {
  const presence = new QuietPresence(client);
  const driver = new RedisRoomDriver(client, onFailure);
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
