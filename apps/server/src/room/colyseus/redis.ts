/** What a cluster needs of Colyseus's Redis presence and driver beyond their public API. */
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";

class QuietPresence extends RedisPresence {
  constructor(client: Redis) {
    super(client);
    // The base class logs every failed attempt to reconnect. The cluster reports an outage once.
    for (const connection of [this.pub, this.sub]) connection.removeAllListeners("error").on("error", () => {});
  }

  /** Closes both connections at once, without waiting for a Redis that may be away. */
  disconnect(): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect();
  }
}

export function redisBackends(
  client: Redis,
  onFailedWrite: (error: unknown) => void,
): { presence: QuietPresence; driver: RedisDriver } {
  const presence = new QuietPresence(client);
  const driver = new RedisDriver(client);
  catchFailures(presence, ["publish", "unsubscribe", "hset", "hdel"], onFailedWrite);
  catchFailures(driver, ["update", "remove"], onFailedWrite);
  return { presence, driver };
}

/** Colyseus calls these without a catch, so a Redis that is full or read-only would end the process. */
function catchFailures<Target>(target: Target, names: (keyof Target)[], onFailure: (error: unknown) => void): void {
  for (const name of names) {
    const method = target[name] as (...values: unknown[]) => Promise<unknown>;
    target[name] = ((...values: unknown[]) => method.apply(target, values).catch(onFailure)) as Target[keyof Target];
  }
}
