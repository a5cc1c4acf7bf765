import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { Button, bestLobTile, gemsMatched, Outcome, stateHash, swapsInReach, Threat } from "../index.ts";

function lesson(scene, seed = 1) {
  const tale = story({ bossId: "practice", seed });
  tale.place(tale.boss, 6.5, 2.5);
  tale.place(tale.me, 6.5, 7.5);
  tale.command({ kind: "stage", seat: 0, scene });
  return tale;
}

function takeHint(tale) {
  const [{ from, to }] = swapsInReach(tale.raid, tale.me, tale.rules);
  tale.swap([from, 0], [to, 0]);
}

describe("the tutorial's scenes", () => {
  test.each([3, 4, 7])("lay out an X%i as the largest swap in reach", (size) => {
    for (let seed = 1; seed <= 30; seed++) {
      const tale = lesson(`match${size}`, seed);
      takeHint(tale);
      expect(tale.me.stats.bestMatch, `seed ${seed}`).toBe(size);
    }
  });

  test("show one-shot protection: the X7's bomb leaves the practice boss at 1", () => {
    const tale = lesson("match7");
    takeHint(tale);
    tale.me.satchel.push(tale.raid.bombs.pop().damage);
    tale.tick({ buttons: Button.Lob, lobTile: bestLobTile(tale.raid, tale.me, tale.rules) });
    expect(tale.until("heartHit")).toMatchObject({ amount: 5, spared: 1 });
    tale.command({ kind: "stage", seat: 0, scene: "restore" });
    expect(tale.boss.heart).toBe(6);
  });

  test("sweep away the bombs that could not break a whole heart", () => {
    const tale = lesson("restore");
    tale.bomb(0, 0, 5);
    tale.bomb(1, 0, 7);
    tale.me.satchel.push(6, 2);
    tale.command({ kind: "stage", seat: 0, scene: "sweep" });
    expect([tale.raid.bombs.map(({ damage }) => damage), tale.me.satchel]).toEqual([[7], [6]]);
  });

  test("bring a tumor, a minion and a wave", () => {
    expect(lesson("tumor").events("tumorSown")).toMatchObject([{ tier: 1 }]);
    expect(lesson("minion").raid.minions).toHaveLength(1);
    expect(lesson("attack").raid.warnings).toMatchObject([{ threat: Threat.Wave }]);
  });

  test("lay out a match of the weak colour, which stays the same", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const tale = lesson("restore", seed);
      const { weakGem } = tale.boss;
      tale.me.satchel.push(1);
      tale.command({ kind: "stage", seat: 0, scene: "weakMatch" });
      const swaps = swapsInReach(tale.raid, tale.me, tale.rules);
      const { from, to } = swaps.find((swap) => gemsMatched(tale.raid.board, swap, weakGem) > 0);
      tale.swap([from, 0], [to, 0]);
      expect([tale.boss.weakGem, ...tale.me.satchel]).toEqual([weakGem, 1 + tale.rules.weakness.bonus]);
    }
  });

  test("refill the soulfire for another throw, at the same tumor", () => {
    const tale = lesson("tumor");
    tale.me.soulfire = 0;
    tale.command({ kind: "stage", seat: 0, scene: "tumor" });
    expect([tale.me.soulfire, tale.events("tumorSown").length]).toEqual([tale.rules.fighter.soulfire.max, 1]);
  });

  test("cannot be won before the finale, by any number of bombs", () => {
    const tale = lesson("match3");
    const afterThreeBombs = () => {
      for (const column of [5, 6, 7]) tale.bomb(column, 2, 4);
      tale.until("heartHit");
      return [tale.boss.heart, tale.raid.outcome];
    };
    expect(afterThreeBombs()).toEqual([1, Outcome.Running]);
    tale.command({ kind: "stage", seat: 0, scene: "finale" });
    expect(afterThreeBombs()).toEqual([0, Outcome.Victory]);
  });

  test("cannot be lost by falling", () => {
    const tale = lesson("restore");
    for (let fall = 0; fall < 3; fall++) {
      tale.me.health = 0;
      tale.until("revived");
    }
    expect(tale.raid.outcome).toBe(Outcome.Running);
  });

  test("do nothing against a real boss", () => {
    const [staged, plain] = [story(), story()];
    staged.command({ kind: "stage", seat: 0, scene: "match7" });
    plain.step({ commands: [], fighters: [] });
    expect(stateHash(staged.raid)).toBe(stateHash(plain.raid));
  });
});
