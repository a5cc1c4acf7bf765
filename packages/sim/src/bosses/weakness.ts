import { strengthen } from "../bombs/satchel.ts";
import { ableFighters } from "../combat/party.ts";
import { randomWhole } from "../math/random.ts";
import { isAtLeast } from "../rules/difficulties.ts";
import { BossState } from "../state/codes.ts";
import type { Fighter, Match } from "../state/entities.ts";
import { type Raid, rulesOf } from "../state/state.ts";

/** The boss's weak colour, which strengthens bombs and breaks its seals. */

/** Any colour but the present one. */
function drawNext({ random, rules, boss }: Raid): number {
  const { colours } = rules.board;
  return ((boss.weakGem + randomWhole(random, 0, colours - 2)) % colours) + 1;
}

export function beginWeakness(raid: Raid): void {
  const { boss, rules } = raid;
  if (rules.weakness.turns === 0) return;
  boss.weakGem = randomWhole(raid.random, 1, rules.board.colours);
  // A tutorial names the colour, so at practice it stays.
  if (raid.roster.boss.practice) return;
  boss.nextWeakGem = drawNext(raid);
  boss.weakEndTurn = raid.turn.number + rules.weakness.turns;
  laySeal(raid);
}

/** Call as a turn begins. */
export function shiftWeakness(raid: Raid): void {
  const { boss } = raid;
  if (raid.turn.number !== boss.weakEndTurn) return;
  boss.weakGem = boss.nextWeakGem;
  boss.nextWeakGem = drawNext(raid);
  boss.weakEndTurn += raid.rules.weakness.turns;
  raid.events.push({ kind: "weakColourChanged", gem: boss.weakGem });
}

/** Call whenever the guard is made whole. The fallen and the carried add nothing to the work. */
export function laySeal(raid: Raid): void {
  const { boss, difficulty } = raid;
  const { sealGems, sealGemsPerTeammate, sealFrom } = raid.rules.weakness;
  if (boss.weakEndTurn === 0 || sealGems === 0 || !isAtLeast(difficulty, sealFrom)) return;
  const gems = sealGems + sealGemsPerTeammate * Math.max(0, ableFighters(raid).length - 1);
  boss.maxSeal = Math.ceil(gems * raid.roster.scale.guard);
  boss.seal = boss.maxSeal;
  raid.events.push({ kind: "sealLaid" });
}

/** Pays for a match that a swap made. */
export function exploitWeakness(raid: Raid, swapper: Fighter, { gem, tiles }: Match, tile: number): void {
  const { boss } = raid;
  const { bonus, staggerBonus, maxDamage } = rulesOf(raid, swapper.id).weakness;
  const isWeak = gem === boss.weakGem;
  strengthen(raid, swapper, (isWeak ? bonus : 0) + (boss.state === BossState.Staggered ? staggerBonus : 0), maxDamage);
  if (isWeak) chipSeal(raid, swapper, tiles.length, tile);
}

/** Returns whether there was a seal to chip. */
export function chipSeal({ boss, events }: Raid, by: Fighter, most: number, tile: number): boolean {
  const gems = Math.min(boss.seal, most);
  if (gems === 0) return false;
  boss.seal -= gems;
  events.push({ kind: "sealChipped", by: by.id, tile, gems });
  if (boss.seal === 0) events.push({ kind: "sealBroken" });
  return true;
}
