import { createRandom, randomWhole } from "../math/random.ts";
import type { Rules } from "../rules/rules.ts";
import type { RaidSetup } from "../state/state.ts";
import { rankedBossIds } from "./roster.ts";

export const DAY_MS = 86_400_000;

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

/** A UTC day's raid. It follows from the date and the rules alone. Another boss stands in for one that a host has hidden. */
export function dailyRaid(
  date: string,
  rules: Rules,
): Required<Pick<RaidSetup, "daily" | "seed" | "bossId" | "difficulty" | "pacts">> {
  const day = dayNumber(date);
  const { difficulty, rota } = rules.daily;
  const { boss, pacts } = rota[day % rota.length];
  const bossIds = rankedBossIds(rules);
  return {
    daily: date,
    seed: randomWhole(createRandom(day), 1, 0x7fff_ffff),
    bossId: bossIds.includes(boss) ? boss : bossIds[day % bossIds.length],
    difficulty,
    pacts: Object.keys(rules.pacts).filter((id) => pacts.includes(id)),
  };
}
