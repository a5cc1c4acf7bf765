import { passwordDigest } from "../guards/secrets.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { nodeAddress } from "./addresses.ts";
import type { Cluster } from "./cluster.ts";

export async function joinCluster(services: ServerServices): Promise<Cluster> {
  const { settings } = services;
  const { publicUrl, cluster } = settings.server;
  if (cluster.redisUrl) {
    // Loaded only here, so that a lone server does not pay for it.
    const { ClusterNode } = await import("./cluster-node.ts");
    return ClusterNode.join(services);
  }
  return {
    serverOptions: { publicAddress: nodeAddress(publicUrl, cluster.nodeName) },
    start: async () => {},
    health: () => ({ ok: true }),
    reach: () => ({ ok: true }),
    noteJoin: () => {},
    peers: () => new Map(),
    differences: () => [],
    passwords: () => [passwordDigest(settings.server.password)].filter(Boolean),
    isMembersOnly: () => settings.server.membersOnly,
    passOn: () => false,
    passedSockets: () => 0,
    dropPassedSockets: () => {},
    mayBeUnlisted: async () => false,
    close: async () => {},
  };
}
