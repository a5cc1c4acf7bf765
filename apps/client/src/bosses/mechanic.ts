import type { AttackRules, FighterView, Pattern, RaidView } from "@matchblade/sim";
import type { ArenaMechanic, Scene } from "../arena/scene.ts";
import type { Entry } from "../content/codex-entry.ts";
import { signatureOf } from "../content/signatures.ts";

/** All that the client shows and says about one boss's own mechanic. */
export interface Mechanic extends ArenaMechanic {
  /** Its codex pages, and their tips. Browsers store these keys, so never rename one. */
  entries: Record<string, Entry>;
  /** The line that tells a fighter what to do now. `urgentAdvice` comes before the call to revive a teammate. */
  advice?(view: RaidView, fighter: FighterView): string | undefined;
  urgentAdvice?(view: RaidView, fighter: FighterView): string | undefined;
  /** Why the party lost to this attack. Without it, the boss is said to have healed too much. */
  defeat?(bossName: string): string;
  /** Whether an attack of this pattern is the mechanic. Without it, every one is. */
  includes?(attack: AttackRules): boolean;
}

/** The tiles of the tumors that are hard enough to count for the boss's signature, if that has this pattern. */
export function markedTumors({ view, boss }: Scene, pattern: Pattern): number[] | undefined {
  const attack = signatureOf(view, boss)?.attack;
  if (attack?.pattern !== pattern || !("tier" in attack)) return undefined;
  const { tiers } = view.board;
  return [...tiers.keys()].filter((tile) => tiers[tile] >= Math.max(1, attack.tier));
}
