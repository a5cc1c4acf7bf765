import type { Match } from "../board/matches.ts";
import type { HitCause } from "../state/events.ts";
import { type Bomb, type Creature, type Fighter, fighterById, type Raid } from "../state/state.ts";

/**
 * What a weapon, a role or a relic can answer. `owner` is the fighter who has it.
 *
 * A hook runs later in the same tick, once the system that set it off has finished. So it may call any system, and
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
}

/** What a hook causes may set off more hooks, in a chain this long at most. */
export const MAX_HOOK_DEPTH = 3;
/** Bounds a chain that also widens. Past it, further hooks are left out until these have run. */
export const MAX_DUE_HOOKS = 256;

type Subject<Name extends keyof Hooks> = Parameters<Required<Hooks>[Name]>[2];

/** Makes a fighter's hooks of one name due. It does nothing for the id of any other creature. */
export function trigger<Name extends keyof Hooks>(raid: Raid, id: number, name: Name, subject: Subject<Name>): void {
  const owner = fighterById(raid, id);
  const { due, depth } = raid.hooks;
  if (!owner || depth >= MAX_HOOK_DEPTH) return;
  for (const hooks of raid.loadouts[owner.seat].hooks) {
    const hook = hooks[name] as ((raid: Raid, owner: Fighter, subject: Subject<Name>) => void) | undefined;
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
