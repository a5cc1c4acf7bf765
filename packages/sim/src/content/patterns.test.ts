import { describe, expect, test } from "vitest";
import { bossWith, duel, story } from "../../testing/story.ts";
import { Button, defaultRules, HitCause } from "../index.ts";

const HARMFUL = [
  [{ pattern: "slam" }, [4.5, 6.2]],
  [{ pattern: "slam", at: "self", size: 2.5 }, [3.9, 4.5]],
  [{ pattern: "sweep", size: 3, arcDegrees: 90 }, [6.5, 6.5]],
  [{ pattern: "wave", size: 4 }, [1.9, 4.5]],
  [{ pattern: "charge", size: 9, speed: 0.7 }, [4.5, 5.8]],
  [{ pattern: "spikes", size: 9, speed: 1.7 }, [4.5, 5.1]],
  [{ pattern: "cross" }, [3.9, 5.1]],
  [{ pattern: "burst", size: 2.5 }, [4.5, 5.2]],
];

/** Lets the boss start its one attack on a fighter at 4.5, 4.5, and returns the hits that follow. */
function face(attack, respond = () => {}) {
  const tale = duel({ board: ". \n . \n . . . . 7", boss: bossWith(attack) });
  tale.wait(60);
  const [warning] = tale.raid.warnings;
  respond(tale, warning);
  tale.wait(60);
  return { warning, hits: tale.events("hit").filter(({ cause }) => cause === HitCause.Enemy) };
}

describe.each(HARMFUL)("%o", (attack, [safeX, safeZ]) => {
  test("warns, then hits a fighter who stays, once, through armour", () => {
    const { warning, hits } = face(attack);
    expect(hits).toMatchObject([{ shards: 2, toughness: 6 }]);
    expect(hits[0].tick).toBeGreaterThanOrEqual(warning.startTick + 24);
  });

  test("misses a fighter who steps out of its shape", () => {
    expect(face(attack, (tale) => tale.place(tale.me, safeX, safeZ)).hits).toEqual([]);
  });

  test(attack.pattern === "wave" ? "can be jumped" : "cannot be jumped", () => {
    const { hits } = face(attack, (tale, warning) => {
      tale.wait(warning.strikeTick - tale.raid.tick - (attack.pattern === "wave" ? 0 : 2));
      tale.tick({ buttons: Button.Jump });
    });
    expect(hits).toHaveLength(attack.pattern === "wave" ? 0 : 1);
  });
});

describe("the bosses that ship", () => {
  const bosses = Object.entries(defaultRules.bosses).filter(([, boss]) => !boss.practice);

  test.each(bosses)("%s has three phases, each adding to at least four warned attacks", (_, boss) => {
    const attacks = Object.values(boss.attacks);
    expect(boss.phases.map((phase) => phase.resistancePercent)).toEqual([0, 25, 50]);
    for (const [index, least] of [4, 1, 1].entries())
      expect(boss.phases[index].adds.length).toBeGreaterThanOrEqual(least);
    expect(boss.phases.flatMap((phase) => phase.adds).sort()).toEqual(Object.keys(boss.attacks).sort());
    expect(Math.min(...attacks.map((attack) => attack.windupTicks))).toBeGreaterThanOrEqual(16);
    expect(Math.max(...boss.phases[2].sowTiers)).toBeGreaterThan(Math.max(...boss.phases[0].sowTiers));
  });

  test.each(bosses)("%s has an attack to be jumped", (_, boss) => {
    const attacks = Object.values(boss.attacks);
    expect(attacks.some((attack) => attack.jumpable || attack.pattern === "wave")).toBe(true);
  });

  test("there are five and a practice boss, each with its own look, arena and decorations", () => {
    const all = Object.values(defaultRules.bosses);
    expect([
      bosses.length,
      new Set(all.map((boss) => boss.look)).size,
      new Set(all.map((boss) => boss.arena.look)).size,
    ]).toEqual([5, 6, 6]);
    expect(all.every((boss) => boss.arena.decorations.length > 0)).toBe(true);
  });
});

test("a minion's cross pushes a fighter away from the minion, not from the boss", () => {
  const tale = story({ rules: { minions: { imp: { speed: 0, attack: { pattern: "cross" } } } } });
  tale.place(tale.me, 4.5, 4.5);
  tale.minion("imp", 2.5, 4.5, { awake: true });
  tale.until("hit");
  expect(Math.sign(tale.me.pushX)).toBe(1);
});
