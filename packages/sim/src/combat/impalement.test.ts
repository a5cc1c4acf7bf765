import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { Button, HitCause } from "../index.ts";

const CHARGE = { buttons: Button.Charge };

/** Throws at no cost, and returns the tick that it left. */
function hurl(tale, chargeTicks = 12) {
  Object.assign(tale.me, { soulfire: 100, armedTick: 0 });
  tale.wait(chargeTicks, CHARGE);
  tale.tick();
  return tale.raid.tick;
}

function leapAndHurl(tale) {
  Object.assign(tale.me, { soulfire: 100, armedTick: 0 });
  tale.wait(8, CHARGE);
  tale.tick({ buttons: Button.Charge | Button.Jump });
  tale.wait(3, CHARGE);
  tale.tick();
}

const festering = (tale) => tale.events("hit").filter(({ cause }) => cause === HitCause.Impalement);

describe("an item", () => {
  test.each([
    [2, 0],
    [3, 1],
  ])("charged for %i ticks impales %i times: it takes a speed of 1.5", (ticks, times) => {
    const tale = duel();
    hurl(tale, ticks);
    tale.wait(2);
    expect([tale.events("hit").length, tale.events("impaled").length, tale.raid.items.length]).toEqual([
      1,
      times,
      times,
    ]);
  });

  test("takes 2 health every 10 ticks past armour, and is removed at 100 ticks after its last damage", () => {
    const tale = duel();
    const stuck = hurl(tale);
    tale.wait(99);
    expect(tale.raid.items).toHaveLength(1);
    tale.wait(1);
    expect(tale.raid.items).toEqual([]);
    tale.wait(20);
    expect(festering(tale).map(({ tick }) => tick - stuck)).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
    expect(festering(tale)[0]).toMatchObject({ shards: 0, toughness: 0, health: 2 });
    expect(tale.boss.maxHealth - tale.boss.health).toBe(20);
  });

  test("that is the fourth replaces the oldest", () => {
    const tale = duel();
    const ticks = [1, 2, 3, 4].map(() => hurl(tale, 4));
    expect(tale.raid.items.map(({ stuckTick }) => stuckTick)).toEqual(ticks.slice(1));
  });
});

describe("a pin", () => {
  const WALKER = { ...QUIET, speed: 0.1 };

  function pinned(board, bossX) {
    const tale = duel({ board, boss: WALKER });
    tale.place(tale.me, bossX - 1.4, 4.5);
    tale.place(tale.boss, bossX, 4.5);
    const stuck = hurl(tale);
    tale.wait(2);
    return { tale, stuck };
  }

  test.each([
    ["a wall 0.4 behind", true, "", 11.7],
    ["a wall 0.6 behind", false, "", 11.5],
    ["a tumor 0.4 behind", true, ". \n . \n . \n . \n . . . . . . . . 7", 6.7],
  ])("with %s holds: %j", (_, held, board, bossX) => {
    expect(pinned(board, bossX).tale.boss.pinned).toBe(held);
  });

  test("is checked every 2 ticks, and holds its victim in place until the item goes", () => {
    const { tale, stuck } = pinned("", 11.7);
    expect(tale.events("pinned")).toMatchObject([{ tick: stuck + 2 }]);
    tale.place(tale.me, 1, 4.5);
    tale.wait(97);
    expect(tale.boss.x).toBe(11.7);
    tale.wait(1);
    expect(tale.boss.x).toBeLessThan(11.7);
  });

  test("is then resisted for 200 ticks, and fresh items do not stretch it", () => {
    const { tale, stuck } = pinned("", 11.7);
    while (tale.events("pinned").length < 2 && tale.raid.tick < 1000) {
      hurl(tale);
      tale.boss.health = tale.boss.maxHealth;
    }
    expect(tale.events("pinned")[1].tick).toBe(stuck + 2 + 100 + 200);
  });

  test("into the ground holds a short minion that is struck from above", () => {
    const tale = story({ rules: STILL });
    const spider = tale.minion("spider", 1.5, 0.5);
    hurl(tale);
    tale.wait(2);
    expect(spider.pinned).toBe(true);
  });

  test("does not stop its victim attacking", () => {
    const tale = duel({ boss: bossWith({ pattern: "slam" }) });
    tale.place(tale.boss, 12, 4.5);
    hurl(tale);
    tale.until("struck");
    tale.tick();
    expect([tale.boss.pinned, tale.me.health < 100]).toEqual([true, true]);
  });
});

describe("the head", () => {
  test("is out of a standing throw's reach on a boss, and in a jumping throw's", () => {
    const tale = duel();
    hurl(tale);
    expect(tale.boss.pointed).toBe(false);
    leapAndHurl(tale);
    expect(tale.events("impaled").map(({ head }) => head)).toEqual([0, 1]);
    expect(tale.boss).toMatchObject({ pointed: true, facing: 128 });
  });

  test("when struck points the boss's next attack away from its quarry", () => {
    const tale = duel({ party: 2, boss: bossWith({ pattern: "sweep", size: 3, arcDegrees: 60 }) });
    tale.place(tale.raid.fighters[1], 8.5, 4.5);
    Object.assign(tale.boss, { targetSeat: 1, retargetTick: 999 });
    leapAndHurl(tale);
    tale.until("struck");
    tale.tick();
    expect(tale.raid.fighters.map(({ health }) => health < 100)).toEqual([true, false]);
  });

  test.each([
    ["whelp", 1],
    ["spider", 0],
  ])("of a %s turns: %i", (kind, head) => {
    const tale = story({ rules: STILL });
    const minion = tale.minion(kind, 6.5, 0.5, { health: 99 });
    hurl(tale);
    expect(tale.until("impaled").head).toBe(head);
    expect(minion.facing).toBe(head ? 128 : 64);
  });
});

describe("an enemy's spike", () => {
  function spiked() {
    const tale = story({ party: 2, rules: STILL });
    tale.place(tale.me, 0.5, 4.5);
    tale.minion("thornling", 3.5, 4.5, { awake: true });
    tale.until("pinned");
    return tale;
  }

  test("impales a fighter, and pins them to the wall behind", () => {
    const tale = spiked();
    tale.wait(20, { moveZ: 127, buttons: Button.Jump });
    expect(tale.me).toMatchObject({ x: 0.5, y: 0, z: 4.5, pinned: true });
    expect(festering(tale)).toHaveLength(2);
  });

  test("comes out with a dash", () => {
    const tale = spiked();
    tale.tick({ moveZ: 127, buttons: Button.Dash });
    expect([tale.raid.items, tale.me.pinned, tale.me.z > 5]).toEqual([[], false, true]);
    expect(tale.me.pinResistTick).toBe(tale.raid.tick + 200);
  });

  test("comes out as a calm begins", () => {
    const tale = spiked();
    tale.raid.minions.length = 0;
    tale.raid.turn.calmEndTick -= tale.rules.turns.clashTicks;
    tale.endTurn();
    expect([tale.raid.items, tale.me.pinned]).toEqual([[], false]);
  });

  test("comes out at a teammate's touch", () => {
    const tale = spiked();
    tale.place(tale.raid.fighters[1], 0.5, 2);
    expect(tale.until("pulledOut", {}, { moveZ: 127 })).toMatchObject({ by: 2, target: 1 });
    expect([tale.raid.items, tale.me.pinned]).toEqual([[], false]);
  });
});
