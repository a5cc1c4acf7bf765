import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { BossState, Outcome } from "../index.ts";

describe("a downed fighter", () => {
  function fallen() {
    const tale = story({ party: 2, rules: STILL });
    tale.me.health = 0;
    tale.until("downed");
    return tale;
  }

  test("can do nothing", () => {
    const tale = fallen();
    tale.me.satchel.push(3);
    tale.wait(100, { moveZ: 127, buttons: 127, lobTile: 3 });
    expect(tale.me).toMatchObject({ x: 0.5, y: 0, z: 0.5, attackState: 0, chargeTick: 0, satchel: [3], downed: true });
  });

  test("is revived at 40% by a teammate who stays within 1.5 blocks for 60 ticks", () => {
    const tale = fallen();
    const friend = tale.place(tale.raid.fighters[1], 2, 0.5);
    tale.wait(40);
    tale.place(friend, 2.1, 0.5);
    tale.wait(1);
    tale.place(friend, 2, 0.5);
    const back = tale.raid.tick + 1;
    expect(tale.until("revived")).toMatchObject({ by: friend.id, tick: back + 20 });
    expect([tale.me.health, tale.me.downed, friend.stats.revives]).toEqual([40, false, 1]);
  });

  test("who is alone rises once", () => {
    const tale = story({ rules: STILL });
    tale.me.health = 0;
    tale.until("revived");
    tale.me.health = 0;
    expect(tale.until("ended").outcome).toBe(Outcome.Wiped);
  });
});

describe("a raid ends", () => {
  test("in defeat when all are down, and then stands still", () => {
    const tale = story({ party: 2 });
    for (const fighter of tale.raid.fighters) fighter.health = 0;
    tale.wait(5);
    expect([tale.raid.outcome, tale.raid.tick, tale.events("ended").length]).toEqual([Outcome.Wiped, 1, 1]);
  });

  test("in victory when the heart reaches 0, even as the last fighter falls", () => {
    const tale = duel({ party: 2 });
    tale.boss.heart = 2;
    tale.bomb(5, 4, 2, { fuseTurns: 1 });
    tale.wait(tale.rules.turns.clashTicks - 1);
    for (const fighter of tale.raid.fighters) fighter.health = 0;
    expect(tale.until("ended").outcome).toBe(Outcome.Victory);
    expect([tale.boss.state, tale.me.downed]).toEqual([BossState.Dead, true]);
  });

  test("in defeat a little after the boss enrages", () => {
    const tale = story({
      boss: { ...QUIET, enrageTicks: 300 },
      rules: { ...STILL, bossFight: { enrageGraceTicks: 50 } },
    });
    tale.wait(400);
    expect(tale.events("enraged")).toMatchObject([{ tick: 300 }]);
    expect(tale.events("ended")).toMatchObject([{ tick: 350, outcome: Outcome.OutOfTime }]);
  });

  test("an enraged boss hits harder", () => {
    const taken = [9600, 20].map((enrageTicks) => {
      const { shards, toughness, health } = duel({
        boss: bossWith({ pattern: "slam", damage: 20 }, { enrageTicks }),
      }).until("hit");
      return shards + toughness + health;
    });
    expect(taken).toEqual([20, 30]);
  });
});
