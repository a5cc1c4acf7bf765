import { randomWhole } from "../math/random.ts";
import type { Raid } from "../state/state.ts";

/** The boss's weak colour. Matching it strips the guard, and makes stronger bombs. */

/** Any colour but the present one. */
function drawNext({ random, rules, boss }: Raid): number {
  const { colours } = rules.board;
  return ((boss.weakGem + randomWhole(random, 0, colours - 2)) % colours) + 1;
}

export function beginWeakness(raid: Raid): void {
  const { boss, rules } = raid;
  if (rules.weakness.turns === 0) return;
  boss.weakGem = randomWhole(raid.random, 1, rules.board.colours);
  if (raid.roster.boss.practice) return;
  boss.nextWeakGem = drawNext(raid);
  boss.weakEndTurn = raid.turn.number + rules.weakness.turns;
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
