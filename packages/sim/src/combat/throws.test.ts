import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { BossState, Button, defaultRules, HitCause, MinionState, thrownDamage } from "../index.ts";

const CHARGE = { buttons: Button.Charge };
const ACTION = { buttons: Button.Action };
const BARE = { shards: { max: 0 }, toughness: { max: 0 } };

function throwAfter(tale, ticks) {
  tale.wait(ticks, CHARGE);
  return tale.tick();
}

describe("a throw", () => {
  test.each([
    [0, 12],
    [1, 13.5],
    [3, 16.5],
  ])("at speed %d deals %d", (speed, damage) => {
    expect(thrownDamage(speed, defaultRules)).toBe(damage);
  });

  test.each([
    [6, 15],
    [12, 16.5],
    [40, 16.5],
  ])("charged for %i ticks takes %d health from a bare boss", (ticks, damage) => {
    const tale = duel({ boss: { ...QUIET, ...BARE } });
    throwAfter(tale, ticks);
    expect(tale.boss.maxHealth - tale.boss.health).toBe(damage);
  });

  test("deals by its speed at impact, which falls in flight", () => {
    const tale = duel({ boss: { ...QUIET, ...BARE } });
    tale.place(tale.me, 0.5, 4.5);
    tale.place(tale.boss, 12, 4.5);
    throwAfter(tale, 12);
    tale.until("hit");
    expect(tale.boss.maxHealth - tale.boss.health).toBeCloseTo(12 + 1.5 * 3 * 0.99 ** 3, 1);
  });

  test("costs 25 soulfire, and leaves the fighter unarmed for 20 ticks", () => {
    const tale = duel();
    const [{ tick }] = throwAfter(tale, 1);
    expect(tale.me.soulfire).toBe(75);
    tale.wait(30, { buttons: Button.Swing });
    expect(tale.events("hit").find(({ cause }) => cause === HitCause.Melee).tick).toBe(tick + 20 + 3);
  });

  test("is refused without the soulfire", () => {
    const tale = duel();
    tale.me.soulfire = 24;
    throwAfter(tale, 5);
    expect([tale.refusals(), tale.raid.items, tale.me.soulfire]).toEqual([["throwNoSoulfire"], [], 24]);
  });

  test("breaks armour", () => {
    const tale = duel();
    throwAfter(tale, 12);
    expect(tale.events("hit")).toMatchObject([{ shards: 2, toughness: 75, health: 0 }]);
  });

  test.each([1.2, 1.7, 2.2, 2.9, 3.6, 5.1, 9])(
    "is swept and tilted, so it meets a spider %d blocks off",
    (distance) => {
      const tale = story({ rules: STILL });
      tale.place(tale.me, 0.5, 4.5);
      const spider = tale.minion("spider", 0.5 + distance, 4.5);
      throwAfter(tale, 12);
      tale.wait(4);
      expect(tale.events("hit")[0]).toMatchObject({ target: spider.id, cause: HitCause.Throw });
    },
  );

  test("is stopped by a tumor, and by a wall", () => {
    const tale = duel({ board: ". \n . \n . \n . \n . . 7" });
    tale.place(tale.me, 0.5, 4.5);
    throwAfter(tale, 12);
    tale.wait(20, { aim: 192 });
    throwAfter(tale, 12);
    tale.wait(3);
    expect(tale.events("itemLanded").map(({ tile }) => tile)).toEqual([tale.tile(2, 4), 0]);
    expect([tale.events("hit"), tale.raid.items]).toEqual([[], []]);
  });
});

describe("a toss", () => {
  test("costs 3 form, and the minion and the enemy that it strikes each take a toss hit", () => {
    const tale = duel();
    tale.place(tale.me, 1.5, 4.5);
    const whelp = tale.minion("whelp", 2.5, 4.5);
    tale.tick(ACTION);
    expect([tale.me.form, whelp.state, whelp.x]).toEqual([7, MinionState.Tossed, 4.1]);
    tale.until("hit");
    const tossHit = { by: tale.me.id, cause: HitCause.Toss, shards: 2, toughness: 30 };
    expect(tale.events("hit")).toMatchObject([
      { ...tossHit, target: whelp.id },
      { ...tossHit, target: tale.boss.id },
    ]);
    expect([whelp.soulfire, whelp.y]).toEqual([95, 0]);
  });

  test("into a wall hurts as a throw at its speed does", () => {
    const tale = story({ rules: { ...STILL, minions: { whelp: BARE } } });
    const whelp = tale.minion("whelp", 1.5, 0.5);
    tale.until("hit", ACTION);
    expect(tale.rules.minions.whelp.health - whelp.health).toBeCloseTo(thrownDamage(1.6, tale.rules));
  });

  test("that strikes nothing in time does no harm", () => {
    const tale = story({ rules: { ...STILL, toss: { speed: 0.5 } } });
    const whelp = tale.minion("whelp", 1.5, 0.5);
    tale.tick(ACTION);
    tale.wait(20);
    expect([tale.events("hit"), whelp.state, whelp.x]).toEqual([[], MinionState.Roaming, 1.5 + 15 * 0.5]);
  });

  test("cancels the boss's wind-up", () => {
    const tale = duel({ boss: bossWith({ pattern: "slam" }) });
    tale.minion("whelp", 4.6, 4.5);
    tale.wait(61);
    expect(tale.boss.state).toBe(BossState.WindingUp);
    tale.tick(ACTION);
    expect([tale.boss.state, tale.raid.warnings]).toEqual([BossState.Recovering, []]);
  });

  test.each([
    ["nothingInReach", 2.1, 10],
    ["tossNoForm", 1.9, 2.9],
  ])("is refused as %s", (reason, x, form) => {
    const tale = story({ rules: STILL });
    tale.minion("whelp", x, 0.5);
    tale.me.form = form;
    tale.tick(ACTION);
    expect([tale.refusals(), tale.me.form]).toEqual([[reason], form]);
  });
});
