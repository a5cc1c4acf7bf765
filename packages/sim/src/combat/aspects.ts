import { roundCenti } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { BossState } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import type { Gauges } from "../state/view.ts";

type Profile = Pick<Rules["fighter"], keyof Gauges>;
type Aspect = Profile["shards"];

/** In the order of the gems that restore them. */
const GAUGES = ["health", "shards", "toughness", "soulfire", "form"] as const;

/** A boss's profile is for each fighter, so `scale` is the size of the party for it and 1 for everyone else. */
export function fullGauges(profile: Profile, scale: number): Gauges {
  return {
    health: roundCenti(profile.health * scale),
    shards: roundCenti(profile.shards.max * scale),
    toughness: roundCenti(profile.toughness.max * scale),
    soulfire: roundCenti(profile.soulfire.max * scale),
    form: roundCenti(profile.form.max * scale),
  };
}

/** Restores a share of the gauge that a gem stands for. */
export function restoreGauge(fighter: Fighter, gem: number, share: number, rules: Rules): void {
  if (gem > GAUGES.length) return;
  const gauge = GAUGES[gem - 1];
  const max = fullGauges(rules.fighter, 1)[gauge];
  fighter[gauge] = Math.min(max, roundCenti(fighter[gauge] + max * share));
}

/** Returns whether it did any good. One whose health has run out in this tick is about to be downed, and is past healing. */
export function heal(raid: Raid, healer: Fighter, friend: Fighter, most: number): boolean {
  const gain = Math.min(most, rulesOf(raid, friend.id).fighter.health - friend.health);
  if (friend.health <= 0 || gain <= 0) return false;
  friend.health = roundCenti(friend.health + gain);
  raid.events.push({ kind: "healed", by: healer.id, target: friend.id, health: Math.round(gain) });
  return true;
}

function regrown(value: number, aspect: Aspect, scale: number): number {
  return roundCenti(Math.min(aspect.max * scale, value + aspect.regenAmount * scale));
}

function regenerateOne(
  creature: Gauges,
  { shards, toughness, soulfire, form }: Profile,
  scale: number,
  tick: number,
): void {
  if (tick % shards.regenTicks === 0) creature.shards = regrown(creature.shards, shards, scale);
  if (tick % toughness.regenTicks === 0) creature.toughness = regrown(creature.toughness, toughness, scale);
  if (tick % soulfire.regenTicks === 0) creature.soulfire = regrown(creature.soulfire, soulfire, scale);
  if (tick % form.regenTicks === 0) creature.form = regrown(creature.form, form, scale);
}

export function bossScale(raid: Pick<Raid, "roster" | "setup">): number {
  return raid.roster.boss.practice ? 1 : raid.setup.fighters.length;
}

export function regenerate(raid: Raid): void {
  const { tick, roster, boss } = raid;
  for (const fighter of raid.fighters)
    if (!fighter.downed) regenerateOne(fighter, rulesOf(raid, fighter.id).fighter, 1, tick);
  for (const minion of raid.minions) regenerateOne(minion, roster.minions[minion.kind], 1, tick);
  if (boss.state !== BossState.Staggered) regenerateOne(boss, roster.boss, bossScale(raid), tick);
}
