import type { Fighter } from "./entities.ts";
import { REFUSALS, type Refusal } from "./events.ts";
import type { Raid } from "./state.ts";

export function refuse(raid: Raid, fighter: Fighter, refusal: Refusal, from = 0, to = 0): void {
  const reason = REFUSALS.indexOf(refusal);
  raid.events.push({ kind: "refused", by: fighter.id, reason, from: Math.max(0, from), to: Math.max(0, to) });
}
