/** Where players and other nodes find this node. */
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { plainAddress } from "../guards/callers.ts";

/** This node's direct route through the proxy. Clients use it instead of the game's address, so it includes any prefix. */
export function nodeAddress(publicUrl: string, nodeName: string): string | undefined {
  if (!nodeName) return undefined;
  const { host, pathname } = new URL(publicUrl);
  return `${host}${pathname.replace(/\/+$/, "")}/nodes/${nodeName}`;
}

interface Listener {
  /** The setting `cluster.nodeAddress`. */
  given: string;
  host: string;
  port: number;
  /** This machine's end of its connection to Redis. */
  towardsRedis: string;
}

/** The `host:port` at which other nodes call this one. The network that leads to Redis most likely leads to them too. */
export function privateAddress(listener: Listener, interfaces = networkInterfaces()): string {
  const { given, host, port, towardsRedis } = listener;
  const withPort = (name: string): string => `${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (given) return !isIPv6(given) && /:\d+$/.test(given) ? given : withPort(given);
  if (host !== "0.0.0.0" && host !== "::") return withPort(host);

  const cards = Object.values(interfaces).map((card = []) => card.filter(({ internal }) => !internal));
  const isTowardsRedis = ({ address }: { address: string }): boolean => address === plainAddress(towardsRedis);
  const nearest = cards.find((card) => card.some(isTowardsRedis)) ?? [];
  const usable = [...nearest.filter(isTowardsRedis), ...nearest, ...cards.flat()].find(
    ({ family, scopeid }) => family === "IPv4" || (host === "::" && !scopeid),
  );
  return withPort(usable?.address ?? "127.0.0.1");
}
