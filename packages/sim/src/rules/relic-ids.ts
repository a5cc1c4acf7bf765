/** A relic behaves, and is drawn, as the stock relic that its `effect` names. The rules' type needs this list apart from the definitions. */
export const RELIC_EFFECTS = [
  "none",
  "flint",
  "hourglass",
  "lodestone",
  "stormglass",
  "bloodstone",
  "whetstone",
  "leech",
  "heel",
  "harpoon",
  "boomerang",
  "pickaxe",
  "cluster",
  "keystone",
  "feather",
  "ghost",
  "thread",
] as const;
export type RelicEffect = (typeof RELIC_EFFECTS)[number];
export type StockRelic = Exclude<RelicEffect, "none">;
