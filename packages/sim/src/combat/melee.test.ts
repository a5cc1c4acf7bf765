import { describe, expect, test } from "vitest";
import { duel } from "../../testing/story.ts";
import {
  AttackState,
  Button,
  castTicks,
  defaultRules,
  isDownAir,
  resolveRules,
  Swing,
  swingShape,
  swingTicks,
} from "../index.ts";
import { swingDamage } from "./swings.ts";

const PRESS = { buttons: Button.Swing };
const JUMP = { buttons: Button.Jump };

/** Runs for some ticks, and gives each stretch spent in one attack state as [state, ticks, swing]. */
function stretches(tale, ticks, inputAt) {
  const found = [];
  for (let tick = 1; tick <= ticks; tick++) {
    tale.tick(inputAt(tick));
    if (found.at(-1)?.[0] === tale.me.attackState) found.at(-1)[1]++;
    else found.push([tale.me.attackState, 1, tale.me.swing]);
  }
  return found;
}

const hitTicks = (tale) => tale.events("hit").map(({ tick }) => tick);

describe("swing damage", () => {
  test.each([
    ["Basic1", 28],
    ["Basic2", 28],
    ["Basic3", 28],
    ["NeutralAir", 26],
    ["DownAir", 24],
  ])("%s deals %i with the sword, and a tenth more with the axe", (swing, damage) => {
    expect(swingDamage(Swing[swing], 0, 4, defaultRules)).toBe(damage);
    expect(swingDamage(Swing[swing], 1, 0, defaultRules)).toBeCloseTo(damage * 1.1);
  });

  test("a host can make combos add damage, up to the cap", () => {
    const rules = resolveRules({ melee: { comboDamageShare: 0.1 } });
    expect([0, 5, 9].map((combo) => swingDamage(Swing.Basic1, 0, combo, rules))).toEqual([28, 42, 42]);
  });

  test("a swing costs its target 1 shard, 15 toughness and 6 soulfire", () => {
    const tale = duel();
    expect(tale.until("hit", PRESS)).toMatchObject({ shards: 1, toughness: 15, health: 12 });
    expect([tale.boss.soulfire, tale.me.stats.guardDamage]).toEqual([94, 28]);
  });

  test("the boxes are 1.5 each way, and 1.6 × 1.4 × 2.5 for a down air", () => {
    const volume = ({ reach, width, height }) => reach * width * height;
    expect(swingShape(Swing.NeutralAir, defaultRules)).toEqual({ reach: 1.5, width: 1.5, height: 1.5 });
    expect(swingShape(Swing.DownAir, defaultRules)).toEqual({ reach: 1.6, width: 1.4, height: 2.5 });
    expect([Swing.Basic1, Swing.DownAir].map((swing) => volume(swingShape(swing, defaultRules)))).toEqual([
      3.375,
      expect.closeTo(5.6),
    ]);
  });
});

describe("the attack state machine", () => {
  const { Idle, Casting, Executing, Recovering } = AttackState;

  test.each([
    [0, 3],
    [1, 2.8],
    [2, 2.6],
    [3, 2.4],
    [4, 2.2],
    [5, 2],
    [20, 2],
  ])("at combo %i the cast is %d ticks", (combo, ticks) => {
    expect(castTicks(combo, defaultRules)).toBe(ticks);
  });

  test("with the cap lifted, the cast stops at 1 tick", () => {
    expect(castTicks(20, resolveRules({ melee: { comboCap: 255 } }))).toBe(1);
  });

  test.each([
    ["sword", 10],
    ["axe", 12],
  ])("a %s casts for 3 ticks, executes for %i and recovers for 5", (weapon, executing) => {
    const tale = duel({ weapon });
    const states = stretches(tale, 9 + executing, (tick) => (tick === 1 ? PRESS : {})).map(([state, ticks]) => [
      state,
      ticks,
    ]);
    expect(states).toEqual([
      [Casting, 3],
      [Executing, executing],
      [Recovering, 5],
      [Idle, 1],
    ]);
    expect(swingTicks(tale.me.weapon, tale.rules)).toBe(executing);
  });

  test("a combo's casts take 3, 3, 3, 2, 2, 2 ticks, and the basics cycle", () => {
    const tale = duel();
    const casts = stretches(tale, 104, () => PRESS).filter(([state]) => state === Casting);
    expect(casts.map(([, ticks]) => ticks)).toEqual([3, 3, 3, 2, 2, 2]);
    expect(casts.map(([, , swing]) => swing)).toEqual([0, 1, 2, 0, 1, 2]);
    expect(tale.me.stats.bestCombo).toBe(6);
  });

  test.each([
    ["while casting is dropped", [2], 1, 0],
    ["while executing is buffered", [6], 2, 1],
    ["while recovering is buffered", [16], 2, 1],
    ["three times is buffered once", [6, 8, 16], 2, 1],
    ["3 ticks after recovery raises the combo", [22], 2, 1],
    ["4 ticks after recovery resets it", [23], 2, 0],
  ])("a press %s", (_, presses, swings, combo) => {
    const tale = duel();
    const states = stretches(tale, 70, (tick) => (tick === 1 || presses.includes(tick) ? PRESS : {}));
    expect([states.filter(([state]) => state === Casting).length, tale.me.combo]).toEqual([swings, combo]);
  });

  test("a buffered press casts in the tick that recovery ends", () => {
    const states = stretches(duel(), 19, (tick) => (tick === 1 || tick === 6 ? PRESS : {}));
    expect(states.map(([state]) => state)).toEqual([Casting, Executing, Recovering, Casting]);
  });
});

describe("hits", () => {
  test("are tested five times in a swing, at progress 0, 0.2, 0.4, 0.6 and 0.8", () => {
    const tale = duel({ rules: { melee: { rehitTicks: 1 } } });
    tale.tick(PRESS);
    tale.wait(20);
    expect(hitTicks(tale)).toEqual([4, 6, 8, 10, 12]);
  });

  test.each([
    ["sword", [4, 10]],
    ["axe", [4, 11]],
  ])("land on one target no less than 5 ticks apart: a %s's at %j", (weapon, ticks) => {
    const tale = duel({ weapon });
    tale.tick(PRESS);
    tale.wait(20);
    expect(hitTicks(tale)).toEqual(ticks);
  });

  test("of teammates never cancel each other, or strike each other", () => {
    const tale = duel({ party: 2 });
    tale.place(tale.raid.fighters[1], 5, 4.5);
    tale.tick(PRESS, PRESS);
    tale.wait(3);
    expect(
      tale
        .events("hit")
        .map(({ by, target }) => [by, target])
        .sort(),
    ).toEqual([
      [1, 5],
      [2, 5],
    ]);
  });

  test("reach many targets, tilting down for the short ones", () => {
    const tale = duel();
    const spider = tale.minion("spider", 5.1, 4.5);
    tale.tick(PRESS);
    tale.wait(8);
    expect(new Set(tale.events("hit").map(({ target }) => target))).toEqual(new Set([tale.boss.id, spider.id]));
  });

  test.each([
    ["behind", 128, 4.5],
    ["out of reach", 0, 4],
  ])("miss a target that is %s", (_, aim, x) => {
    const tale = duel();
    tale.place(tale.me, x, 4.5);
    tale.wait(20, { ...PRESS, aim });
    expect(hitTicks(tale)).toEqual([]);
  });
});

describe("in the air", () => {
  test.each([
    [{ x: 0, y: -1, z: 0 }, true],
    [{ x: Math.sin(0.54), y: -Math.cos(0.54), z: 0 }, true],
    [{ x: 0, y: -Math.cos(0.57), z: Math.sin(0.57) }, false],
    [{ x: 0, y: 1, z: 0 }, false],
    [{ x: 0, y: 0, z: 0 }, false],
  ])("a velocity of %o is a down air: %s", (velocity, expected) => {
    expect(isDownAir(velocity, defaultRules)).toBe(expected);
  });

  test.each([
    ["rising", 2, {}, Swing.NeutralAir],
    ["falling at a run", 8, { moveZ: 127 }, Swing.NeutralAir],
    ["falling with movement let go", 8, {}, Swing.DownAir],
  ])("a swing while %s", (_, ticks, move, swing) => {
    const tale = duel();
    tale.tick(JUMP);
    tale.wait(ticks - 1, { moveZ: 127 });
    tale.tick({ ...move, ...PRESS });
    expect(tale.me.swing).toBe(swing);
  });

  test("a down air that hits bounces the fighter up again", () => {
    const tale = duel();
    tale.tick(JUMP);
    tale.wait(6);
    expect(tale.until("hit", PRESS).health).toBe(24 - 16);
    expect(tale.me.vy).toBe(tale.rules.melee.bounceSpeed);
  });
});

describe("lag compensation", () => {
  /** The boss leaves the swing's reach after tick 10. The first hit test is at `testTick`. */
  function lands(testTick, lagTicks) {
    const tale = duel();
    for (let tick = 1; tick <= testTick; tick++) {
      if (tick === 11) tale.boss.x = 10;
      tale.tick({ seenTick: Math.max(0, tick - lagTicks), buttons: tick === testTick - 3 ? Button.Swing : 0 });
    }
    return tale.events("hit").length > 0;
  }

  test("a swing is tested against where the target stood at the tick that the player saw", () => {
    expect([lands(14, 1), lands(14, 3), lands(14, 4), lands(15, 5)]).toEqual([false, false, true, true]);
  });

  test("a false claim gains no more than the rewind, and one from the future gains nothing", () => {
    const last = 10 + duel().rules.melee.rewindTicks;
    expect([lands(last, 999), lands(last + 1, 999), lands(14, -50)]).toEqual([true, false, false]);
  });
});

describe("decorations", () => {
  function attackStand(rules) {
    const tale = duel({ rules });
    const [stand] = tale.raid.decorations;
    tale.place(tale.boss, 11, 7);
    tale.place(stand, 5.5, 4.5);
    tale.bomb(5, 4, 8, { fuseTurns: 1, lobbed: true });
    tale.wait(20, PRESS);
    tale.wait(12, { buttons: Button.Charge });
    tale.endTurn();
    return tale.raid.decorations.includes(stand) && !tale.log.some(({ target }) => target === stand.id);
  }

  test("on the exempt list take nothing from swings, throws or bombs", () => {
    expect(defaultRules.melee.exemptKinds).toHaveLength(8);
    expect(attackStand({})).toBe(true);
  });

  test("that a host takes off the list can be broken", () => {
    expect(attackStand({ melee: { exemptKinds: [] } })).toBe(false);
  });
});
