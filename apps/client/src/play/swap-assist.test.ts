import {
  Control,
  createRaid,
  defaultRules,
  type FighterView,
  gemsMatched,
  type Raid,
  swapReach,
  swapRefusal,
  swapsInReach,
  tileAt,
  tileMiddle,
} from "@matchblade/sim";
import { expect, test } from "vitest";
import type { TilePair } from "../arena/frame.ts";
import { Aiming } from "./aiming.ts";
import { goodSwap, SwapAssist } from "./swap-assist.ts";

const rules = defaultRules;
const raids = Array.from({ length: 30 }, (_, seed) =>
  createRaid(
    { seed, bossId: "gardener", difficulty: "normal", fighters: [{ weapon: "sword", control: Control.Human }] },
    rules,
  ),
);
const nameOf = ({ from, to }: TilePair) => `${Math.min(from, to)}-${Math.max(from, to)}`;

function middleOf({ board }: Raid, { from, to }: TilePair) {
  const [a, b] = [tileMiddle(board, from), tileMiddle(board, to)];
  return { x: (a.x + b.x) / 2, z: (a.z + b.z) / 2 };
}

function acceptedSwaps(raid: Raid, fighter: FighterView) {
  const { gems } = raid.board;
  return [...gems.keys()]
    .flatMap((from) => [...gems.keys()].slice(from).map((to) => ({ from, to, fromGem: gems[from], toGem: gems[to] })))
    .filter((swap) => swapRefusal(raid, fighter, swap, rules) === undefined);
}

const STATES = {
  "a standing fighter": {},
  "a fallen fighter": { downed: true },
  "a weaver with a free swap and no other": { freeSwap: true, swapSpent: true },
};

test.each(Object.entries(STATES))("cycling gives %s every swap that is allowed, nearest first", (_, state) => {
  let count = 0;
  for (const raid of raids) {
    const fighter = { ...raid.fighters[0], ...state };
    const assist = new SwapAssist(rules);
    // What it offered before the fighter's state changed must not linger.
    assist.offer(raid, raid.fighters[0], fighter);
    const accepted = acceptedSwaps(raid, fighter);
    const offered = accepted.map(() => {
      const offer = assist.offer(raid, fighter, fighter)!;
      assist.chooseNext(raid, fighter, fighter);
      return offer;
    });
    expect(offered.map(nameOf).sort()).toEqual(accepted.map(nameOf).sort());
    expect(assist.offer(raid, fighter, fighter)).toEqual(offered[0]);
    const distances = offered
      .map((pair) => middleOf(raid, pair))
      .map(({ x, z }) => Math.hypot(x - fighter.x, z - fighter.z));
    for (const [index, distance] of distances.entries())
      expect(distance).toBeGreaterThan((distances[index - 1] ?? 0) - 1e-9);
    count += accepted.length;
  }
  expect(count).toBeGreaterThan(0);
});

test.each(Object.entries(STATES))("the aim stick of %s can point out each of them", (_, state) => {
  for (const raid of raids) {
    const fighter = { ...raid.fighters[0], ...state };
    const here = tileMiddle(raid.board, tileAt(raid.board, fighter.x, fighter.z));
    const reach = swapReach(fighter, rules) + 0.5;
    const aiming = new Aiming(undefined as never, rules);
    const assist = new SwapAssist(rules);
    for (const swap of acceptedSwaps(raid, fighter)) {
      const { x, z } = middleOf(raid, swap);
      aiming.stick = { x: (x - here.x) / reach, z: (z - here.z) / reach };
      expect(Math.hypot(aiming.stick.x, aiming.stick.z)).toBeLessThanOrEqual(1);
      expect(nameOf(assist.offer(raid, fighter, aiming.swapPoint(raid, fighter))!)).toBe(nameOf(swap));
    }
  }
});

test("an easy raid's hint is of the weak colour whenever one is in reach", () => {
  const matchesWeak = (raid: Raid, pair: TilePair) => gemsMatched(raid.board, pair, raid.boss.weakGem) > 0;
  const chances = raids.filter((raid) =>
    swapsInReach(raid, raid.fighters[0], rules).some((pair) => matchesWeak(raid, pair)),
  );
  expect(chances).not.toEqual([]);
  for (const raid of chances) expect(matchesWeak(raid, goodSwap(raid, raid.fighters[0], rules)!)).toBe(true);
});
