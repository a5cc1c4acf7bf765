import { describe, expect, test } from "vitest";
import { CALM, story } from "../../testing/story.ts";
import { gemsMatched, isCalm, Outcome, stateHash, swapsInReach, Threat } from "../index.ts";

function lesson(scene, seed = 1) {
  const tale = story({ bossId: "practice", seed, rules: { ...CALM, weakness: { turns: 3 } } });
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
  test.each([3, 4])("lay out an X%i as the largest swap in reach", (size) => {
    for (let seed = 1; seed <= 30; seed++) {
      const tale = lesson(`match${size}`, seed);
      takeHint(tale);
      expect(tale.me.stats.bestMatch, `seed ${seed}`).toBe(size);
    }
  });

  test("hold the calm for a slow reader, until the clash is asked for", () => {
    const tale = lesson("match3");
    tale.wait(600);
    expect([isCalm(tale.raid), tale.events("clashBegan")]).toEqual([true, []]);
    const [{ kind, tick }] = tale.command({ kind: "stage", seat: 0, scene: "clash" });
    expect([kind, tale.until("clashBegan").tick - tick]).toEqual(["clashSignalled", CALM.turns.signalTicks]);
  });

  test("bring a wave, in a clash", () => {
    const { raid } = lesson("attack");
    expect([raid.warnings, isCalm(raid)]).toMatchObject([[{ threat: Threat.Wave }], false]);
  });

  test("lay out a match of the weak colour, which stays the same", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const tale = lesson("clash", seed);
      const { weakGem } = tale.boss;
      tale.command({ kind: "stage", seat: 0, scene: "weakMatch" });
      const swaps = swapsInReach(tale.raid, tale.me, tale.rules);
      const { from, to } = swaps.find((swap) => gemsMatched(tale.raid.board, swap, weakGem) > 0);
      tale.swap([from, 0], [to, 0]);
      expect([tale.boss.weakGem, tale.events("guardStripped").length]).toEqual([weakGem, 1]);
    }
  });

  test("cannot be won before the finale, by any number of bombs", () => {
    const tale = lesson("clash");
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
    const tale = lesson("clash");
    for (let fall = 0; fall < 3; fall++) {
      tale.me.health = 0;
      tale.until("revived");
    }
    expect(tale.raid.outcome).toBe(Outcome.Running);
  });

  test("do nothing against a real boss", () => {
    const [staged, plain] = [story(), story()];
    staged.command({ kind: "stage", seat: 0, scene: "match4" });
    plain.step({ commands: [], fighters: [] });
    expect(stateHash(staged.raid)).toBe(stateHash(plain.raid));
  });
});
