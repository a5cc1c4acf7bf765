import { ItemKind } from "@matchblade/sim";
import { AXE, ROCK, SPIKE, SWORD, sunk } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { entryOf } from "./lookup.ts";

interface ItemContent {
  picture: Art;
  /** The point that it turns about in flight, in art units from its grip. */
  middleX: number;
  spins: boolean;
  /** The part of the item that sticks out of a victim. */
  stuck: Art;
  /** The particles that fly up where it lands. */
  landing: "sparks" | "debris";
}

const ITEM_CONTENT: Record<ItemKind, ItemContent> = {
  [ItemKind.Sword]: { picture: SWORD, middleX: 36, spins: false, stuck: sunk(SWORD, 62), landing: "sparks" },
  [ItemKind.Axe]: { picture: AXE, middleX: 42, spins: true, stuck: sunk(AXE, 70), landing: "sparks" },
  [ItemKind.Rubble]: { picture: ROCK, middleX: 0, spins: true, stuck: sunk(ROCK, 12), landing: "debris" },
  [ItemKind.Spike]: { picture: SPIKE, middleX: 30, spins: false, stuck: sunk(SPIKE, 46), landing: "sparks" },
};

/** An unknown kind shows as rubble. */
export function itemContent(kind: number): ItemContent {
  return entryOf(ITEM_CONTENT, kind) ?? ITEM_CONTENT[ItemKind.Rubble];
}
