import {
  AttackState,
  createRandom,
  type FighterView,
  NO_CHOICE,
  type RaidView,
  type RelicEffect,
  randomPick,
} from "@matchblade/sim";
import { ticksToHarm } from "./danger.ts";
import type { Mind } from "./mind.ts";

/** Chooses relics, and makes the special moves that some relics reward. */

/** The random draft choices of a bot that plays over a socket. The simulation itself chooses for the server's bots. */
export function draftChoices(view: RaidView, seat: number, seed: number): { relic: number; boss: number } {
  const random = createRandom(seed + seat + view.draftStartTick);
  const pick = (offers: number[]): number => (offers.length > 0 ? randomPick(random, offers) : NO_CHOICE);
  return { relic: pick(view.fighters[seat].relicOffers), boss: pick(view.bossOffers) };
}

function relicOf(
  { relicKinds }: Mind,
  { relics }: FighterView,
  effect: RelicEffect,
): Mind["relicKinds"][number] | undefined {
  for (const index of relics) if (relicKinds[index].effect === effect) return relicKinds[index];
  return undefined;
}

export function holds(mind: Mind, me: FighterView, effect: RelicEffect): boolean {
  return relicOf(mind, me, effect) !== undefined;
}

/** Jumps beside the boss and swings on the way down, for a relic that rewards it. Returns whether the bot is doing so. */
export function stomp(mind: Mind, me: FighterView): boolean {
  const heel = relicOf(mind, me, "heel");
  if (!heel || mind.clock < mind.stompAt || mind.noticed.length > 0) return false;
  const { input } = mind;
  input.moveX = 0;
  input.moveZ = 0;
  if (me.attackState !== AttackState.Idle) return true;
  if (me.y === 0) mind.presses.leap = true;
  if (me.y === 0 || me.vy >= 0) return true;
  mind.presses.attack = true;
  mind.stompAt = mind.clock + heel.restTicks + mind.traits.timingError;
  return true;
}

/** A bot with Ghost Step dashes if it is still inside a warning this long before the strike. */
const GHOST_LEAD_TICKS = 6;

export function ghostStep(mind: Mind, view: RaidView, me: FighterView): void {
  if (!holds(mind, me, "ghost") || me.dashSteps > 0 || me.form < mind.rules.movement.dashForm) return;
  if (ticksToHarm(mind, view, me, me.x, me.z, 0) <= GHOST_LEAD_TICKS) mind.presses.leap = true;
}
