import { createRandom, randomPick, randomWhole } from "../math/random.ts";
import type { Rules } from "../rules/rules.ts";
import type { RaidSetup } from "../state/state.ts";
import { heatOf } from "./pacts.ts";
import { rankedBossIds } from "./roster.ts";

const DAY_MS = 86_400_000;

export function utcDate(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

export function dateOfDay(day: number): string {
  return utcDate(day * DAY_MS);
}

/** Days since 1970. Throws a `RangeError` unless the date is a real one, written as YYYY-MM-DD. */
export function dayNumber(date: string): number {
  const ms = Date.parse(`${date}T00:00:00Z`);
  if (!(ms > 0) || utcDate(ms) !== date) {
    throw new RangeError(`A day is a real date after 1970-01-01, written as YYYY-MM-DD, not ${JSON.stringify(date)}.`);
  }
  return ms / DAY_MS;
}

/** The pairs of pacts whose heat is nearest to the daily's. Rules with fewer than two pacts give what they have. */
export function dailyPairs(rules: Rules): string[][] {
  const ids = Object.keys(rules.pacts).filter((id) => rules.pacts[id].inDaily);
  const pairs = ids.flatMap((first, index) => ids.slice(index + 1).map((second) => [first, second]));
  const missBy = (pair: string[]): number => Math.abs(heatOf(rules, pair) - rules.daily.heat);
  const nearest = Math.min(...pairs.map(missBy));
  return pairs.length > 0 ? pairs.filter((pair) => missBy(pair) === nearest) : [ids];
}

/** A UTC day's raid. It follows from the date and the rules alone. The bosses take turns, so tomorrow's is another. */
export function dailyRaid(
  date: string,
  rules: Rules,
): Required<Pick<RaidSetup, "daily" | "seed" | "bossId" | "difficulty" | "pacts">> {
  const day = dayNumber(date);
  const random = createRandom(day);
  const bossIds = rankedBossIds(rules);
  return {
    daily: date,
    seed: randomWhole(random, 1, 0x7fff_ffff),
    bossId: bossIds[day % bossIds.length],
    difficulty: rules.daily.difficulty,
    pacts: randomPick(random, dailyPairs(rules)),
  };
}
