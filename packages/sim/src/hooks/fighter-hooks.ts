import { nearestTile } from "../board/tiles.ts";
import type { HookOn } from "../state/behaviours.ts";
import type { Fighter } from "../state/entities.ts";
import { fighterById, type Hooks, type Raid } from "../state/state.ts";

/** What a hook causes may set off more hooks, in a chain this long at most. */
export const MAX_HOOK_DEPTH = 3;
/** Bounds a chain that also widens. Past it, further hooks are left out until these have run. */
export const MAX_DUE_HOOKS = 256;

type Trigger = Extract<keyof Hooks, `on${string}`>;
type Subject<Name extends Trigger> = Parameters<Required<Hooks>[Name]>[2];

/** Runs the hook of one of a fighter's relics, unless it is resting. */
function runRelic<Subject extends object>(
  raid: Raid,
  owner: Fighter,
  slot: number,
  hook: HookOn<Raid, Subject>,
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
  const ofRole = raid.roster.roleHooks[owner.role]?.[name] as HookOn<Raid, Subject<Name>> | undefined;
  if (ofRole) schedule(() => ofRole(raid, owner, subject, 0));
  for (const [slot, relic] of owner.relics.entries()) {
    const hook = raid.roster.relicHooks[relic]?.[name] as HookOn<Raid, Subject<Name>> | undefined;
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
  const { roleHooks, relicHooks } = raid.roster;
  let share = 1;
  for (const owner of raid.fighters) {
    for (const hooks of [roleHooks[owner.role], ...owner.relics.map((relic) => relicHooks[relic])]) {
      share = Math.min(share, hooks?.damageShare?.(raid, owner, victim) ?? 1);
    }
  }
  return share;
}
