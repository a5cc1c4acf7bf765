import { Control, createRaid, defaultRules, gemsMatched, swapsInReach } from "@matchblade/sim";
import { expect, test } from "vitest";
import { HINT_AFTER_TICKS, SwapHint } from "./swap-hint.ts";

test("a hint is never a better swap than another in reach, and a match puts it away", () => {
  let choices = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const fighters = [{ control: Control.Human }];
    const raid = createRaid({ seed, bossId: "charger", difficulty: "easy", fighters }, defaultRules);
    const [me] = raid.fighters;
    const hint = new SwapHint();
    for (let tick = 0; tick < HINT_AFTER_TICKS; tick++) hint.count(raid, me);
    const worth = (swap) => 10 * gemsMatched(raid.board, swap, raid.boss.weakGem) + swap.size;
    const worths = swapsInReach(raid, me, raid.rules).map(worth);
    if (new Set(worths).size < 2) continue;
    choices++;
    expect(worth(hint.find(raid, me, raid.rules))).toBe(Math.min(...worths));
    hint.count(raid, { ...me, swapSpent: true });
    expect(hint.find(raid, me, raid.rules)).toBeUndefined();
  }
  expect(choices).toBeGreaterThan(5);
});
