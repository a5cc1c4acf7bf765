import { ROLES } from "../content/roles.ts";
import { WEAPONS } from "../content/weapons.ts";
import type { Rules } from "../rules/rules.ts";
import type { RaidSetup } from "../state/state.ts";
import { DIFFICULTIES, MAX_FIGHTERS } from "../state/view.ts";

/** Ticks travel in 16 bits. This leaves room for timers that are set just before the end. */
const MAX_RAID_TICKS = 60_000;

/** The boss of each fight, in order. */
export function bossIdsOf({ bossId, laterBossIds = [] }: Pick<RaidSetup, "bossId" | "laterBossIds">): string[] {
  return [bossId, ...laterBossIds];
}

function expectOneOf(what: string, value: string, allowed: readonly string[]): void {
  if (allowed.includes(value)) return;
  throw new RangeError(`No ${what} is called "${value}". There are: ${allowed.join(", ") || "none"}.`);
}

/** Throws a `RangeError` that names what is wrong. */
export function checkSetup(setup: RaidSetup, rules: Rules): void {
  const { seed, difficulty, fighters } = setup;
  let longest = 0;
  for (const bossId of bossIdsOf(setup)) {
    expectOneOf("boss", bossId, Object.keys(rules.bosses));
    longest += rules.bosses[bossId].enrageTicks + rules.bossFight.enrageGraceTicks;
  }
  if (longest > MAX_RAID_TICKS) {
    throw new RangeError(`These fights could last ${longest} ticks, and a raid lasts ${MAX_RAID_TICKS} at most.`);
  }
  expectOneOf("difficulty", difficulty, DIFFICULTIES);
  for (const { weapon, role, relics = [] } of fighters) {
    expectOneOf("weapon", weapon, WEAPONS);
    if (role !== undefined) expectOneOf("role", role, ROLES);
    for (const relic of relics) expectOneOf("relic", relic, Object.keys(rules.relics));
    if (new Set(relics).size < relics.length) throw new RangeError("A fighter holds each relic once at most.");
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  if (fighters.length < 1 || fighters.length > MAX_FIGHTERS) {
    throw new RangeError(`A party has 1 to ${MAX_FIGHTERS} fighters, not ${fighters.length}.`);
  }
}
