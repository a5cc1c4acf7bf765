import type { FightCount } from "../persistence/results/fight-counts.ts";
import type { GuestCounts, JourneyCount } from "../persistence/results/guest-counts.ts";
import type { RaidServer } from "../server.ts";
import { offsetMsAt } from "../settings/local-time.ts";

/** How far players get, and what beats them. */
export interface PlayersView {
  guests: GuestCounts;
  /** In the journey's order. */
  journey: (JourneyCount & { id: string; name: string })[];
  bosses: FightCount[];
  /** Present while older results are still being counted. `bosses` then covers those up to this time. */
  countedUntilMs?: number;
}

export async function playersView({ store, services: { settings } }: RaidServer): Promise<PlayersView> {
  const [{ guests, journey }, fights] = await Promise.all([
    store.ask("guestCounts", offsetMsAt(Date.now(), settings.server.timeZone)),
    store.ask("fightCounts", Date.now()),
  ]);
  const inOrder = Object.entries(settings.rules.journey).flatMap(([id, { name, offered }]) =>
    offered || journey.has(id) ? { id, name, tried: 0, won: 0, tries: 0, ...journey.get(id) } : [],
  );
  return { guests, journey: inOrder, ...fights };
}
