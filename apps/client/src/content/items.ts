import { ItemKind } from "@matchblade/sim";
import { AXE, SPIKE, SWORD, sunk } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { entryOf } from "./lookup.ts";

interface ItemContent {
  picture: Art;
  /** The point that it turns about in flight, in art units from its grip. */
  middleX: number;
  spins: boolean;
  /** The part of the item that sticks out of a victim. */
  stuck: Art;
}

const ITEM_CONTENT: Record<ItemKind, ItemContent> = {
  [ItemKind.Sword]: { picture: SWORD, middleX: 36, spins: false, stuck: sunk(SWORD, 62) },
  [ItemKind.Axe]: { picture: AXE, middleX: 42, spins: true, stuck: sunk(AXE, 70) },
  [ItemKind.Spike]: { picture: SPIKE, middleX: 30, spins: false, stuck: sunk(SPIKE, 46) },
};

/** An unknown kind shows as a spike. */
export function itemContent(kind: number): ItemContent {
  return entryOf(ITEM_CONTENT, kind) ?? ITEM_CONTENT[ItemKind.Spike];
}
