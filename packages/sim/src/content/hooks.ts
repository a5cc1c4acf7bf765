import type { Match } from "../board/matches.ts";
import type { HitCause } from "../state/events.ts";
import { type Bomb, type Creature, type Fighter, fighterById, type Raid } from "../state/state.ts";
import { RELIC_DEFINITIONS } from "./relics.ts";
import { ROLE_DEFINITIONS, ROLES } from "./roles.ts";
import { WEAPON_DEFINITIONS, WEAPONS } from "./weapons.ts";

/**
 * What a weapon, a role or a relic can answer. `owner` is the fighter who has it.
 *
 * Each `on…` hook runs later in the same tick, once the system that set it off has finished. So it may call any system, and
 * cause hits and blasts of its own.
 */
export interface Hooks {
  /** The owner's swap made a match. */
  onMatch?(raid: Raid, owner: Fighter, match: Match): void;
  /** The owner hurt an enemy. */
  onHit?(raid: Raid, owner: Fighter, hit: { target: Creature; cause: HitCause }): void;
  /** Something hurt the owner. `by` is a creature id. */
  onHurt?(raid: Raid, owner: Fighter, hit: { by: number; cause: HitCause }): void;
  /** A bomb that the owner made or lobbed exploded. */
  onBlast?(raid: Raid, owner: Fighter, bomb: Bomb): void;
  /** How much of an enemy's damage reaches a fighter, the owner or another. It changes nothing. The lowest counts. */
  damageShare?(raid: Raid, owner: Fighter, victim: Fighter): number;
}

/** What a hook causes may set off more hooks, in a chain this long at most. */
export const MAX_HOOK_DEPTH = 3;
/** Bounds a chain that also widens. Past it, further hooks are left out until these have run. */
export const MAX_DUE_HOOKS = 256;

type Trigger = Extract<keyof Hooks, `on${string}`>;
type Subject<Name extends Trigger> = Parameters<Required<Hooks>[Name]>[2];

function hooksOf({ rules }: Raid, { weapon, role, relics }: Fighter): (Hooks | undefined)[] {
  const hooks = [WEAPON_DEFINITIONS[WEAPONS[weapon]].hooks, ROLE_DEFINITIONS[ROLES[role]]?.hooks];
  for (const index of relics) hooks.push(RELIC_DEFINITIONS[Object.keys(rules.relics)[index]]?.hooks);
  return hooks;
}

/** Makes a fighter's hooks of one name due. It does nothing for the id of any other creature. */
export function trigger<Name extends Trigger>(raid: Raid, id: number, name: Name, subject: Subject<Name>): void {
  const owner = fighterById(raid, id);
  const { due, depth } = raid.hooks;
  if (!owner || depth >= MAX_HOOK_DEPTH) return;
  for (const hooks of hooksOf(raid, owner)) {
    const hook = hooks?.[name] as ((raid: Raid, owner: Fighter, subject: Subject<Name>) => void) | undefined;
    if (hook && due.length < MAX_DUE_HOOKS) due.push({ depth: depth + 1, call: () => hook(raid, owner, subject) });
  }
}

/** Runs the hooks that are due, and those that they set off. */
export function runHooks({ hooks }: Raid): void {
  if (hooks.due.length === 0) return;
  for (const { depth, call } of hooks.due) {
    hooks.depth = depth;
    call();
  }
  hooks.due.length = 0;
  hooks.depth = 0;
}

export function damageShareOf(raid: Raid, victim: Fighter): number {
  let share = 1;
  for (const owner of raid.fighters) {
    for (const hooks of hooksOf(raid, owner)) {
      share = Math.min(share, hooks?.damageShare?.(raid, owner, victim) ?? 1);
    }
  }
  return share;
}
