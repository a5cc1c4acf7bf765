/** Takes out of an old replay's frame whatever today's game cannot draw. */
import { DefeatCause, ItemKind, NO_TILE, type RaidEvent, type RaidView, tileAt } from "@matchblade/sim";

const ITEM_KINDS: readonly number[] = Object.values(ItemKind);

export function knownDefeatCause(cause: number): DefeatCause {
  return Object.values(DefeatCause).find((known) => known === cause) ?? DefeatCause.None;
}

/** Changes the view in place, and returns the events to play. One that was stored without its tile is at the boss. */
export function upgradeFrame(view: RaidView, events: RaidEvent[]): RaidEvent[] {
  view.items = view.items.filter(({ kind }) => ITEM_KINDS.includes(kind));
  view.defeatCause = knownDefeatCause(view.defeatCause);
  return events
    .filter((event) => !("itemKind" in event) || ITEM_KINDS.includes(event.itemKind))
    .map((event) =>
      "tile" in event && event.tile === NO_TILE
        ? { ...event, tile: tileAt(view.board, view.boss.x, view.boss.z) }
        : event,
    );
}
