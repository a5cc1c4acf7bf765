import { DIFFICULTIES } from "../rules/difficulties.ts";
import { ROLES } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import { MAX_FIGHTERS } from "../state/codes.ts";
import type { Raid, RaidSetup } from "../state/state.ts";
import { dayNumber } from "./daily.ts";

/** Ticks travel in 16 bits. This leaves room for timers that are set just before the end. */
export const MAX_RAID_TICKS = 60_000;

/** The boss of each fight, in order, in a raid that is no gauntlet. */
export function bossIdsOf({ bossId, laterBossIds = [] }: Pick<RaidSetup, "bossId" | "laterBossIds">): string[] {
  return [bossId, ...laterBossIds];
}

/** The same for any raid. A gauntlet has only those that it has chosen so far, or else the one behind its first draft. */
export function raidBossIds(
  raid: Pick<Raid, "route" | "rules"> & { setup: Parameters<typeof bossIdsOf>[0] },
): string[] {
  const { setup, route, rules } = raid;
  return route.length > 0 ? route.map((boss) => Object.keys(rules.bosses)[boss]) : bossIdsOf(setup);
}

function expectOneOf(what: string, value: string, allowed: readonly string[]): void {
  if (allowed.includes(value)) return;
  throw new RangeError(`No ${what} is called "${value}". There are: ${allowed.join(", ") || "none"}.`);
}

/** Throws a `RangeError` that names what is wrong. */
export function checkSetup(setup: RaidSetup, rules: Rules): void {
  const { seed, difficulty, fighters } = setup;
  for (const bossId of bossIdsOf(setup)) expectOneOf("boss", bossId, Object.keys(rules.bosses));
  for (const pact of setup.pacts ?? []) expectOneOf("pact", pact, Object.keys(rules.pacts));
  if (setup.journey) {
    expectOneOf("journey fight", setup.journey, Object.keys(rules.journey));
    if (setup.gauntlet || setup.daily || setup.laterBossIds?.length || setup.pacts?.length) {
      throw new RangeError("A journey fight stands alone, so it is no gauntlet or daily and has no pacts.");
    }
  }
  if (setup.daily) dayNumber(setup.daily);
  if (setup.gauntlet && (setup.daily || setup.laterBossIds?.length)) {
    throw new RangeError("A gauntlet chooses its own bosses, so it is no daily and has no list of later ones.");
  }
  const longest = setup.gauntlet
    ? 0
    : bossIdsOf(setup).reduce((sum, id) => sum + rules.bosses[id].enrageTicks + rules.bossFight.enrageGraceTicks, 0);
  if (longest > MAX_RAID_TICKS) {
    throw new RangeError(`These fights could last ${longest} ticks, and a raid lasts ${MAX_RAID_TICKS} at most.`);
  }
  expectOneOf("difficulty", difficulty, DIFFICULTIES);
  for (const { role, relics = [] } of fighters) {
    if (role !== undefined) expectOneOf("role", role, ROLES);
    for (const relic of relics) expectOneOf("relic", relic, Object.keys(rules.relics));
    if (new Set(relics).size < relics.length) throw new RangeError("A fighter holds each relic once at most.");
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  if (fighters.length < 1 || fighters.length > MAX_FIGHTERS) {
    throw new RangeError(`A party has 1 to ${MAX_FIGHTERS} fighters, not ${fighters.length}.`);
  }
}
