import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { BossState, Button, bossResistance, Control, createRaid, defaultRules } from "../index.ts";

const PHASED = {
  ...QUIET,
  heart: 40,
  phases: [{}, { heartShare: 0.66, resistancePercent: 25 }, { heartShare: 0.33, resistancePercent: 50 }],
};
const resistance = (tale) => bossResistance(tale.raid, tale.rules);

function blast(tale, damage) {
  tale.bomb(Math.floor(tale.boss.x), Math.floor(tale.boss.z), damage, { fuseTurns: 1 });
  return tale.until("heartHit").amount;
}

describe("heart and guard", () => {
  const bossFor = (bossId, party, difficulty) => {
    const fighters = Array(party).fill({ control: Control.Bot });
    return createRaid({ seed: 1, bossId, difficulty, fighters }, defaultRules).boss;
  };

  test("grow with the party and the difficulty", () => {
    const { heart, health } = story().rules.bosses.gardener;
    expect(story({ party: 3 }).boss).toMatchObject({ heart: 3 * heart, health: 3 * health });
    const [easy, normal, hard] = ["easy", "normal", "hard"].map(
      (difficulty) => bossFor("gardener", 2, difficulty).heart,
    );
    expect(easy < normal && normal < hard).toBe(true);
  });

  test("a boss may begin in a later phase, or its last, with that phase's share of its heart", () => {
    const starts = [1, 2, 6].map((firstPhase) => story({ boss: PHASED, rules: { bossFight: { firstPhase } } }).boss);
    expect(starts.map(({ phase, heart, maxHeart }) => `${phase}: ${heart}/${maxHeart}`)).toEqual([
      "0: 40/40",
      "1: 26/40",
      "2: 13/40",
    ]);
  });

  test("the heart is sized for the people, and keeps its share as one takes a bot's seat and leaves it", () => {
    const rules = { bossFight: { botHeartShare: 0.25 } };
    const tale = story({ party: 2, rules, boss: { ...QUIET, heart: 40 }, loadouts: [{}, { control: Control.Bot }] });
    tale.boss.heart /= 2;
    const hearts = [Control.Bot, Control.Human, Control.StandIn, Control.Bot].map((control) => {
      tale.command({ kind: "control", seat: 1, control });
      return `${tale.boss.heart}/${tale.boss.maxHeart}`;
    });
    expect(hearts).toEqual(["25/50", "40/80", "40/80", "25/50"]);
  });

  test("the practice boss has a heart of 6 for any party", () => {
    expect([bossFor("practice", 1, "easy").heart, bossFor("practice", 4, "hard").heart]).toEqual([6, 6]);
  });

  test("blades never reach the heart", () => {
    const tale = duel();
    tale.until("staggered", { buttons: Button.Swing });
    expect([tale.boss.health, tale.boss.heart]).toEqual([0, tale.boss.maxHeart]);
  });
});

describe("phases", () => {
  test("each opens warded until the next stagger, and then has its own resistance", () => {
    const tale = story({ boss: PHASED });
    expect([blast(tale, 8), tale.boss.phase]).toEqual([8, 0]);
    expect([blast(tale, 8), tale.boss.phase, resistance(tale)]).toEqual([8, 1, 100]);
    expect(blast(tale, 8)).toBe(0);
    tale.boss.health = 0;
    tale.until("rose");
    expect([resistance(tale), blast(tale, 8)]).toEqual([25, 6]);
  });

  test("one that begins during a stagger lets its bombs through, and is warded afterwards", () => {
    const tale = story({ boss: PHASED });
    tale.boss.health = 0;
    tale.bomb(12, 8, 20, { fuseTurns: 1 });
    blast(tale, 8);
    expect([...tale.events("heartHit").map(({ amount }) => amount), tale.boss.phase]).toEqual([20, 8, 2]);
    expect(resistance(tale)).toBe(100);
  });
});

describe("a stagger", () => {
  test("lasts until the turn ends, at resistance 0, and calls off the attack under way", () => {
    const tale = duel({ boss: bossWith({ pattern: "slam" }, { speed: 0.1 }) });
    tale.wait(65);
    tale.boss.health = 0;
    tale.until("staggered");
    const { x } = tale.boss;
    tale.place(tale.me, 0.5, 0.5);
    expect([resistance(tale), tale.raid.warnings]).toEqual([0, []]);
    expect(tale.until("rose").tick).toBe(tale.rules.turns.clashTicks);
    expect([tale.boss.x, tale.me.health]).toEqual([x, 100]);
  });

  test("lets through a bomb that is lobbed at its very end", () => {
    const tale = story({ boss: { ...QUIET, phases: [{ resistancePercent: 50 }] } });
    tale.place(tale.me, 8.5, 7.5);
    tale.me.satchel.push(4);
    tale.boss.health = 0;
    tale.wait(tale.rules.turns.clashTicks - 1);
    tale.tick({ buttons: Button.Lob, lobTile: tale.tile(12, 8) });
    expect([tale.events("heartHit"), tale.events("rose").length]).toMatchObject([[{ amount: 4 }], 1]);
  });

  test("ends with the guard restored, a knock-back and 20 ticks of immunity", () => {
    const tale = duel();
    Object.assign(tale.boss, { health: 0, toughness: 0 });
    const { tick } = tale.until("rose");
    expect(tale.boss).toMatchObject({ health: tale.boss.maxHealth, toughness: tale.boss.maxToughness });
    tale.wait(10);
    expect(tale.me.x).toBeLessThan(2);
    tale.place(tale.me, 4.5, 4.5);
    const first = tale.until("hit", { buttons: Button.Swing });
    expect(tale.events("immune").length).toBeGreaterThan(0);
    expect(first.tick).toBeGreaterThanOrEqual(tick + 20);
    expect(first.tick).toBeLessThan(tick + 20 + 18);
  });
});

describe("walking", () => {
  const WALKER = { ...QUIET, speed: 0.1 };

  function chase(board) {
    const tale = story({ board, boss: WALKER, rules: STILL });
    tale.place(tale.me, 1.5, 4);
    tale.place(tale.boss, 10, 4);
    tale.wait(400);
    expect(Math.hypot(tale.boss.x - 1.5, tale.boss.z - 4)).toBeLessThan(2.2);
    return tale;
  }

  test("the boss steps around a tumor when that is nearly as short", () => {
    expect(chase(". \n . \n . \n . . . . . . 2").events("tumorDamaged")).toEqual([]);
  });

  test("it smashes through tumors when the way around is long", () => {
    const tale = chase(". . . . . . 2 \n".repeat(7));
    expect(tale.events("tumorDestroyed").map(({ tile }) => tile)).toEqual([tale.tile(6, 3), tale.tile(6, 4)]);
  });

  test("a charge that meets a tumor smashes it, and leaves the boss dazed with no toughness", () => {
    const charger = bossWith({ pattern: "charge", size: 14, speed: 0.7 });
    const tale = duel({ board: ". \n . \n . \n . \n . . . 7", boss: charger });
    tale.place(tale.boss, 10, 4.5);
    tale.wait(61);
    tale.place(tale.me, 4.5, 0.5);
    tale.until("crashed");
    expect(tale.boss).toMatchObject({ x: 4.9, state: BossState.Dazed, toughness: 0 });
    expect([tale.raid.board.tumorHp[tale.tile(3, 4)], tale.me.health]).toEqual([8, 100]);
  });
});

describe("minions", () => {
  test("a spider steals a bomb, and drops it with a fresh fuse when it dies", () => {
    const tale = story({ rules: STILL });
    const spider = tale.minion("spider", 8.5, 1.5, { awake: true });
    tale.bomb(8, 4, 6, { fuseTurns: 1 });
    expect(tale.until("bombTaken")).toMatchObject({ by: spider.id, damage: 6 });
    expect([spider.loot, tale.raid.bombs]).toEqual([6, []]);
    spider.health = 0;
    tale.until("minionDied");
    expect([tale.raid.minions, tale.raid.bombs]).toMatchObject([[], [{ damage: 6, fuseTurns: 2 }]]);
  });

  test("a minion finds its way around tumors to bite", () => {
    const tale = story({ board: ". . 1 \n . . 1 \n . . 1", rules: STILL });
    const whelp = tale.minion("whelp", 3.5, 0.5, { awake: true });
    expect(tale.until("hit")).toMatchObject({ by: whelp.id, target: tale.me.id });
  });

  test("a summons stops at the limit", () => {
    const summons = { pattern: "summon", minion: "thornling", count: 4, cooldownTicks: 0 };
    const tale = duel({ boss: bossWith(summons), rules: { difficulty: { normal: { damage: 0 } } } });
    tale.place(tale.me, 0.5, 0.5);
    tale.wait(300);
    expect(tale.events("minionSpawned")).toHaveLength(tale.rules.bossFight.maxMinions);
  });
});
