import type { Match } from "../board/matches.ts";
import { nearestTile } from "../board/tiles.ts";
import type { HitCause } from "../state/events.ts";
import { type Bomb, type Boss, type Creature, type Fighter, fighterById, type Raid } from "../state/state.ts";
import { RELIC_DEFINITIONS } from "./relics.ts";
import { ROLE_DEFINITIONS, ROLES } from "./roles.ts";
import { WEAPON_DEFINITIONS, WEAPONS } from "./weapons.ts";

/** `amount` is the relic's figure. A relic's hook returns whether it acted. */
type Hook<Subject> = (raid: Raid, owner: Fighter, subject: Subject, amount: number) => unknown;

/**
 * What a weapon, a role or a relic can answer. `owner` is the fighter who has it.
 *
 * Each `on…` hook runs later in the same tick, once the system that set it off has finished. So it may call any system, and
 * cause hits and blasts of its own.
 */
export interface Hooks {
  /** The owner's swap made a match. `tile` is where its bomb would lie. */
  onMatch?: Hook<Match & { tile: number }>;
  /** The owner hurt an enemy. */
  onHit?: Hook<{ target: Creature; cause: HitCause }>;
  /** Something hurt the owner. `by` is a creature id. */
  onHurt?: Hook<{ by: number; cause: HitCause }>;
  onBombMade?: Hook<Bomb>;
  onLob?: Hook<Bomb>;
  /** A bomb that the owner made or lobbed exploded. */
  onBlast?: Hook<Bomb>;
  onLayerBroken?: Hook<{ tile: number }>;
  /** The owner threw its weapon. */
  onThrow?: Hook<Fighter>;
  onDash?: Hook<Fighter>;
  onAbility?: Hook<Fighter>;
  /** The boss was staggered, or rose again, whoever caused it. */
  onStagger?: Hook<Boss>;
  onRise?: Hook<Boss>;
  /** How much of an enemy's damage reaches a fighter, the owner or another. It changes nothing. The lowest counts. */
  damageShare?(raid: Raid, owner: Fighter, victim: Fighter): number;
}

/** What a hook causes may set off more hooks, in a chain this long at most. */
export const MAX_HOOK_DEPTH = 3;
/** Bounds a chain that also widens. Past it, further hooks are left out until these have run. */
export const MAX_DUE_HOOKS = 256;

type Trigger = Extract<keyof Hooks, `on${string}`>;
type Subject<Name extends Trigger> = Parameters<Required<Hooks>[Name]>[2];

/** Its weapon's and its role's. */
function kitHooks({ weapon, role }: Fighter): (Hooks | undefined)[] {
  return [WEAPON_DEFINITIONS[WEAPONS[weapon]].hooks, ROLE_DEFINITIONS[ROLES[role]]?.hooks];
}

function relicHooks({ roster }: Raid, relic: number): Hooks | undefined {
  const { effect } = roster.relics[relic];
  return effect === "none" ? undefined : RELIC_DEFINITIONS[effect].hooks;
}

/** Runs the hook of one of a fighter's relics, unless it is resting. */
function runRelic<Subject extends object>(
  raid: Raid,
  owner: Fighter,
  slot: number,
  hook: Hook<Subject>,
  subject: Subject,
): void {
  const relic = owner.relics[slot];
  const { amount, restTicks } = raid.roster.relics[relic];
  if (raid.tick < (owner.relicReadyTicks[slot] ?? 0) || !hook(raid, owner, subject, amount)) return;
  owner.relicReadyTicks = owner.relics.map((_, at) =>
    at === slot ? raid.tick + restTicks : (owner.relicReadyTicks[at] ?? 0),
  );
  const tile = "tile" in subject ? (subject.tile as number) : nearestTile(raid.board, owner.x, owner.z);
  raid.events.push({ kind: "relicFired", by: owner.id, relic, tile });
}

/** Makes a fighter's hooks of one name due. It does nothing for the id of any other creature. */
export function trigger<Name extends Trigger>(raid: Raid, id: number, name: Name, subject: Subject<Name>): void {
  const owner = fighterById(raid, id);
  const { due, depth } = raid.hooks;
  if (!owner || depth >= MAX_HOOK_DEPTH) return;
  const schedule = (call: () => void): void => {
    if (due.length < MAX_DUE_HOOKS) due.push({ depth: depth + 1, call });
  };
  for (const hooks of kitHooks(owner)) {
    const hook = hooks?.[name] as Hook<Subject<Name>> | undefined;
    if (hook) schedule(() => hook(raid, owner, subject, 0));
  }
  for (const [slot, relic] of owner.relics.entries()) {
    const hook = relicHooks(raid, relic)?.[name] as Hook<Subject<Name>> | undefined;
    if (hook) schedule(() => runRelic(raid, owner, slot, hook, subject));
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
    for (const hooks of [...kitHooks(owner), ...owner.relics.map((relic) => relicHooks(raid, relic))]) {
      share = Math.min(share, hooks?.damageShare?.(raid, owner, victim) ?? 1);
    }
  }
  return share;
}
