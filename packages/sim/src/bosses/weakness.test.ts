import { describe, expect, test } from "vitest";
import { duel, STILL, story } from "../../testing/story.ts";
import { BossState, Button, Gem } from "../index.ts";

const REDS = "r r . r";

function matchReds({ weakGem = Gem.Health, satchel = [], ...options } = {}, prepare = () => {}) {
  const tale = story({ board: REDS, rules: STILL, ...options });
  tale.boss.weakGem = weakGem;
  tale.me.satchel = satchel;
  prepare(tale);
  tale.swap([3, 0], [2, 0]);
  return tale;
}

describe("the weak colour", () => {
  test("changes every three turns to the colour that was shown next", () => {
    const tale = story();
    for (let change = 0; change < 8; change++) {
      const { weakGem, nextWeakGem } = tale.boss;
      expect(nextWeakGem).not.toBe(weakGem);
      expect(tale.until("weakColourChanged").gem).toBe(nextWeakGem);
      expect(tale.raid.turn.number).toBe(4 + 3 * change);
    }
  });

  test.each([
    [Gem.Health, [4, 2], [5, 4]],
    [Gem.Health, [8, 7], [8, 8]],
    [Gem.Health, [12], [12]],
    [Gem.Health, [], []],
    [Gem.Form, [4, 2], [4, 2]],
  ])("when it is %d, a red match turns the satchel %j into %j", (weakGem, satchel, after) => {
    expect(matchReds({ weakGem, satchel }).me.satchel).toEqual(after);
  });

  test("in a stagger any match strengthens the swapper's own lobbed bomb, and the weak colour adds to that", () => {
    const damages = (weakGem) =>
      matchReds({ weakGem }, (tale) => {
        Object.assign(tale.boss, { state: BossState.Staggered, stateEndTick: 100 });
        for (const owner of [2, 1]) tale.bomb(8, 5, 2, { lobbed: true, owner });
      }).raid.bombs.map(({ damage }) => damage);
    expect([damages(Gem.Form), damages(Gem.Health)]).toEqual([
      [2, 3],
      [2, 6],
    ]);
  });
});

describe("a seal", () => {
  test("is on each fresh guard from normal up, and is sized for those who stand", () => {
    const { sealGems, sealGemsPerTeammate } = story().rules.weakness;
    const rules = { weakness: { sealGems } };
    expect(story({ rules, difficulty: "easy" }).boss.seal).toBe(0);
    expect(story({ rules: { weakness: { turns: 0 } } }).boss.seal).toBe(0);
    const tale = story({ rules, party: 3 });
    expect(tale.boss.seal).toBe(sealGems + 2 * sealGemsPerTeammate);
    tale.place(tale.raid.fighters[2], 6.5, 6.5).health = 0;
    Object.assign(tale.boss, { seal: 0, health: 0 });
    tale.until("rose");
    expect(tale.boss.seal).toBe(sealGems + sealGemsPerTeammate);
  });

  test("holds the guard at 1 until swaps have matched enough of the weak colour", () => {
    const tale = duel({ board: "\n.\n.\n.\n. r r . r" });
    Object.assign(tale.boss, { seal: 3, health: 30, toughness: 0, weakGem: Gem.Health });
    tale.wait(120, { buttons: Button.Swing });
    expect([tale.boss.health, tale.events("staggered")]).toEqual([1, []]);
    expect(tale.swap([4, 3], [3, 3]).map(({ kind }) => kind)).toContain("sealBroken");
    tale.until("staggered", { buttons: Button.Swing });
  });

  test("takes no notice of another colour", () => {
    const { boss } = matchReds({ weakGem: Gem.Form });
    expect([boss.seal > 0, boss.seal]).toEqual([true, boss.maxSeal]);
  });
});

describe("a turn", () => {
  const passing = { buttons: Button.Pass };

  test("runs its full length however soon the swaps are spent, unless a lobbed bomb is ticking", () => {
    const tale = story();
    const { minTicks, maxTicks } = tale.rules.turns;
    tale.bomb(6, 4, 1);
    expect(tale.until("turnEnded", passing).tick).toBe(maxTicks);
    tale.bomb(6, 4, 1, { lobbed: true });
    expect(tale.until("turnEnded", passing).tick).toBe(maxTicks + minTicks);
  });

  test("is hurried by a stagger", () => {
    const tale = story();
    tale.boss.health = 0;
    expect(tale.endTurn().tick).toBe(tale.rules.turns.staggerMaxTicks);
  });

  test("ends with new gems that make no match", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const tale = story({ seed, board: "_____________\n".repeat(4), rules: { board: { colours: 4 } } });
      tale.endTurn();
      expect([tale.raid.board.gems.includes(Gem.None), tale.raid.cascadeTick]).toEqual([false, 0]);
    }
  });
});

test("a bot cannot take the bomb that a person's swap has just made, and another person can", () => {
  const takenAt = (control) => {
    const tale = story({ board: "r r . r\n. . r", party: 2, rules: STILL, loadouts: [{}, { control }] });
    const other = tale.place(tale.raid.fighters[1], 2.5, 0.5);
    tale.swap([2, 1], [2, 0]);
    tale.until("bombTaken", {}, { buttons: Button.Jump });
    return [other.satchel.length, tale.raid.tick > tale.rules.bombs.claimTicks];
  };
  expect([takenAt(0), takenAt(1)]).toEqual([
    [1, false],
    [1, true],
  ]);
});
