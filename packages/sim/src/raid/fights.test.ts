import { expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { Outcome, raidResult, restoreRaid, saveRaid, stateHash, step } from "../index.ts";

function win(tale) {
  tale.boss = tale.raid.boss;
  tale.boss.heart = 0;
  return tale.tick();
}

test("a won fight leads to the next, with bombs, figures and half of all wounds carried over", () => {
  const tale = story({ party: 2, laterBossIds: ["charger"] });
  const { raid } = tale;
  tale.wait(9);
  Object.assign(raid.fighters[0], { health: 60, satchel: [4] }).stats.revives = 2;
  raid.fighters[1].health = 0;
  tale.bomb(3, 3, 1);
  const { revision } = raid.board;
  expect(win(tale)).toEqual([{ kind: "fightBegan", fight: 1, tick: 10 }]);
  expect(raid).toMatchObject({ outcome: Outcome.Running, fight: 1, bossId: "charger", bombs: [] });
  expect(raid.enrageTick).toBe(10 + tale.rules.bosses.charger.enrageTicks);
  expect(raid.boss.heart).toBe(2 * tale.rules.bosses.charger.heart);
  expect(raid.board.revision).toBeGreaterThan(revision);
  expect(raid.fighters).toMatchObject([
    { health: 80, satchel: [4], stats: { revives: 2 } },
    { health: 50, downed: false },
  ]);
});

test("the raid has one result, which lists its fights, and a save in a later fight plays on alike", () => {
  const tale = story({ party: 2, laterBossIds: ["charger", "brood"] });
  tale.wait(4);
  win(tale);
  const resumed = restoreRaid(saveRaid(tale.raid).state, tale.raid.rules);
  for (const raid of [tale.raid, resumed]) {
    for (let tick = 0; tick < 100; tick++) step(raid, { commands: [], fighters: [] });
    for (const fighter of raid.fighters) fighter.health = 0;
    step(raid, { commands: [], fighters: [] });
  }
  expect(stateHash(resumed)).toBe(stateHash(tale.raid));
  expect(raidResult(resumed)).toMatchObject({
    outcome: Outcome.Wiped,
    bossId: "gardener",
    ticks: 106,
    fights: [
      { bossId: "gardener", outcome: Outcome.Victory, ticks: 5 },
      { bossId: "charger", outcome: Outcome.Wiped, ticks: 101 },
    ],
  });
});

test("winning the last fight wins the raid", () => {
  const tale = story({ laterBossIds: ["brood"] });
  win(tale);
  expect(win(tale)).toMatchObject([{ kind: "ended", outcome: Outcome.Victory }]);
});

test("a raid that could outlast the tick counter is refused", () => {
  expect(() => story({ laterBossIds: Array(20).fill("brood") })).toThrow(/lasts 60000 at most/);
});
