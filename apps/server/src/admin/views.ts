import type { Fleet, NodeReport } from "../operations/fleet.ts";
import type { RaidReport } from "../room/listing.ts";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";

const MAX_RAIDS_SHOWN = 100;
const MAX_ACTIONS_SHOWN = 50;

export interface LoadView {
  name: string;
  nowMs: number;
  drainSeconds: number;
  nodes: NodeReport[];
}

export interface RaidsView {
  /** Of those that match, which may be more than are sent. */
  count: number;
  raids: (RaidReport & { bossName: string })[];
}

export interface RecordsView {
  bans: ReturnType<RaidServer["store"]["bans"]["list"]>;
  actions: Awaited<ReturnType<RaidServer["store"]["actions"]>>;
}

export function loadView({ server }: Settings, fleet: Fleet, sinceMs: number): LoadView {
  return { name: server.name, nowMs: Date.now(), drainSeconds: server.drainSeconds, nodes: fleet.nodes(sinceMs) };
}

/** People's raids come before those of load tests, then the oldest first, so rows keep their places. */
export async function raidsView({ rules }: Settings, server: RaidServer, search: string): Promise<RaidsView> {
  const wanted = search.trim().toLowerCase();
  const matches = ({ raidId, people }: RaidReport): boolean =>
    [raidId, ...people.flatMap(({ name, address, guestId }) => [name, address, guestId])].some((text) =>
      text.toLowerCase().includes(wanted),
    );
  const raids = (await server.raids.list())
    .filter(matches)
    .sort(
      (a, b) =>
        Number(a.loadTest) - Number(b.loadTest) || b.ageSeconds - a.ageSeconds || a.raidId.localeCompare(b.raidId),
    );
  return {
    count: raids.length,
    raids: raids
      .slice(0, MAX_RAIDS_SHOWN)
      .map((raid) => ({ ...raid, bossName: rules.bosses[raid.bossId]?.name ?? raid.bossId })),
  };
}

export async function recordsView({ store }: RaidServer): Promise<RecordsView> {
  return { bans: store.bans.list(), actions: await store.actions(MAX_ACTIONS_SHOWN) };
}
