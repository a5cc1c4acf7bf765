import {
  BossState,
  Button,
  bestLobTile,
  bossResistance,
  type FighterView,
  heartDamageAt,
  lobRefusal,
  NO_TILE,
  type RaidView,
  randomWhole,
} from "@matchblade/sim";
import { isBombWindow } from "./goals.ts";
import type { Mind } from "./mind.ts";

/** A bot saves its bombs for a stagger, unless it never swings, or its satchel is full and the boss is pinned with no resistance. */
function wantsToLob(mind: Mind, view: RaidView, me: FighterView): boolean {
  if (isBombWindow(view)) return true;
  if (view.boss.state === BossState.Staggered) return false;
  const full = me.satchel.length >= mind.rules.bombs.satchelSize;
  return !mind.habits.blades || (full && view.boss.pinned && bossResistance(view, mind.rules) === 0);
}

export function lob(mind: Mind, view: RaidView, me: FighterView): void {
  if (!mind.habits.board || me.satchel.length === 0 || mind.clock < mind.lobAt) return;
  const { rules } = mind;
  const atEggs = mind.goal === "crack";
  if (atEggs ? lobRefusal(view, me, mind.goalTile, rules) : !wantsToLob(mind, view, me)) return;
  mind.lobAt = mind.clock + rules.bombs.lobIntervalTicks + randomWhole(mind.random, 1, 1 + mind.traits.timingError);
  const tile = atEggs ? mind.goalTile : bestLobTile(view, me, rules);
  if (!atEggs && (tile === NO_TILE || heartDamageAt(view, tile, me.satchel[0], rules) === 0)) return;
  mind.input.buttons |= Button.Lob;
  mind.input.lobTile = tile;
}
