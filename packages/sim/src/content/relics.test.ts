import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { explode } from "../bombs/fuses.ts";
import { Button, Control, defaultRules, Gem, RELIC_COMBINATIONS, relicBlurb, resolveRules } from "../index.ts";

const SWING = { buttons: Button.Swing };
const THREE = "r r . \n. . r";
const FOUR = "r r . r\n. . r";
const FIVE = "r r . r r\n. . r";
const redIsWeak = ({ boss }) => Object.assign(boss, { weakGem: Gem.Health });
const figure = (id) => defaultRules.relics[id].amount;

function holder(relics, { role = "bulwark", rules = STILL, tell = duel, ...more } = {}) {
  return tell({ rules, loadouts: [{ relics, role }], ...more });
}

function match(relics, board, more, prepare = () => {}) {
  const tale = holder(relics, { board, tell: story, ...more });
  prepare(tale);
  tale.swap([2, 1], [2, 0]);
  return tale;
}

function throwAt(tale, aim = 0) {
  tale.wait(12, { buttons: Button.Charge, aim });
  tale.wait(6);
}

function lobAndBlast(tale) {
  tale.tick({ buttons: Button.Lob, lobTile: tale.tile(6, 4) });
  explode(tale.raid, tale.raid.bombs.pop());
  // The blast's hooks run in the next tick.
  tale.tick();
}

function stomp(tale) {
  tale.place(tale.me, 5.2, 4.5);
  tale.tick({ buttons: Button.Jump });
  while (tale.me.vy >= 0) tale.tick();
  tale.until("hit", SWING);
}

const slam = (damage) => bossWith({ at: "everyone", size: 0.3, damage, shards: 0, toughness: 0, cooldownTicks: 100 });

/** Each story returns its tale, having checked what the relic did. */
const STORIES = {
  flint() {
    const tale = match(["flint"], THREE, {}, redIsWeak);
    expect(tale.raid.bombs).toMatchObject([{ damage: figure("flint") }]);
    expect(match(["flint"], THREE).raid.bombs).toEqual([]);
    return tale;
  },
  hourglass() {
    const tale = match(["hourglass"], FIVE);
    expect([tale.me.satchel, match(["hourglass"], FOUR).me.satchel]).toEqual([[figure("hourglass")], []]);
    return tale;
  },
  lodestone() {
    const tale = match(["lodestone"], FOUR);
    const [{ damage }] = tale.events("bombMade");
    expect([tale.raid.bombs, tale.me.satchel]).toEqual([[], [damage + figure("lodestone")]]);
    return tale;
  },
  stormglass() {
    const tale = match(["stormglass"], THREE, {}, (tale) => tale.minion("thornling", 8.5, 2.5));
    expect(tale.boss.maxHealth - tale.boss.health).toBe(3 * figure("stormglass"));
    expect(tale.events("hit")).toHaveLength(2);
    return tale;
  },
  bloodstone() {
    const wound = ({ raid }) => Object.assign(raid.fighters[1], { health: 10 });
    const tale = match(["bloodstone"], THREE, { party: 2 }, wound);
    expect(tale.raid.fighters[1].health).toBe(10 + 3 * figure("bloodstone"));
    return tale;
  },
  whetstone() {
    const tale = holder(["whetstone"]);
    tale.me.satchel = [1];
    tale.until("relicFired", SWING);
    expect([tale.me.combo + 1, tale.me.satchel]).toEqual([5, [1 + figure("whetstone")]]);
    return tale;
  },
  leech() {
    const tale = holder(["leech"]);
    tale.me.health = 10;
    tale.wait(defaultRules.relics.leech.restTicks, SWING);
    expect(tale.events("hit").length).toBeGreaterThan(1);
    expect(tale.me.health).toBe(10 + figure("leech"));
    return tale;
  },
  heel() {
    const tale = holder(["heel"]);
    tale.until("hit", SWING);
    tale.wait(20);
    expect(tale.me.satchel).toEqual([]);
    stomp(tale);
    expect(tale.me.satchel).toEqual([figure("heel")]);
    return tale;
  },
  harpoon() {
    const tale = holder(["harpoon"]);
    tale.me.satchel = [1];
    throwAt(tale);
    expect(tale.me.satchel).toEqual([1 + figure("harpoon")]);
    return tale;
  },
  boomerang() {
    const [tale, plain] = [["boomerang"], []].map((relics) => holder(relics));
    for (const each of [tale, plain]) throwAt(each);
    expect(tale.me.soulfire - plain.me.soulfire).toBe(figure("boomerang"));
    expect(tale.me.stats.guardDamage).toBeGreaterThan(1.5 * plain.me.stats.guardDamage);
    return tale;
  },
  pickaxe() {
    const tale = holder(["pickaxe"], { board: ". . 1", tell: story });
    throwAt(tale);
    expect([tale.raid.board.tiers[2], tale.me.satchel]).toEqual([0, [figure("pickaxe")]]);
    return tale;
  },
  cluster() {
    const tale = holder(["cluster"]);
    tale.me.satchel = [5];
    lobAndBlast(tale);
    tale.wait(5);
    // The first blast was set off between two ticks, so the log has only what followed from it.
    expect(tale.events("blast")).toMatchObject([{ damage: figure("cluster") }]);
    return tale;
  },
  keystone() {
    const tale = holder(["keystone"]);
    tale.me.satchel = [6, 5];
    tale.wait(30, { buttons: Button.Lob, lobTile: tale.tile(6, 4) });
    expect(tale.raid.bombs.map(({ damage }) => damage)).toEqual([6 + figure("keystone"), 5]);
    return tale;
  },
  feather() {
    const tale = holder(["feather"], { boss: slam(500) });
    tale.until("hit");
    expect([tale.me.downed, tale.me.health]).toEqual([false, figure("feather")]);
    tale.until("hit");
    expect(tale.me.downed).toBe(true);
    return tale;
  },
  ghost() {
    const tale = holder(["ghost"], { boss: bossWith({ at: "everyone", size: 12, damage: 10 }) });
    const { strikeTick } = tale.warning();
    tale.wait(strikeTick - tale.raid.tick - 3);
    tale.tick({ buttons: Button.Dash, moveZ: 127 });
    tale.wait(20);
    expect([tale.me.health, tale.me.satchel]).toEqual([100, [figure("ghost")]]);
    return tale;
  },
  thread() {
    const spent = ({ me }) => Object.assign(me, { form: 0, health: 10 });
    const tale = match(["thread"], "r r . r\n.\n. . r", {}, (tale) => {
      spent(tale);
      tale.swap([2, 2], [2, 1]);
    });
    // Four red gems restore 12 more.
    expect([tale.me.form, tale.me.health]).toEqual([10, 22 + figure("thread")]);
    expect(match(["thread"], THREE, {}, spent).me.form).toBe(0);
    return tale;
  },
};

test.each(Object.keys(defaultRules.relics))("%s does what its line says, and is seen to fire", (id) => {
  const tale = STORIES[id]();
  expect(tale.events("relicFired")).toMatchObject([{ by: 1, relic: Object.keys(defaultRules.relics).indexOf(id) }]);
  expect(relicBlurb(defaultRules.relics[id])).not.toMatch(/[{}]/);
});

test("the bomb that a dying thief drops sets off a relic in the same tick", () => {
  const tale = holder(["lodestone"]);
  tale.minion("spider", 1.5, 1.5, { health: 0, loot: 3, lastFoe: tale.me.id });
  tale.tick();
  expect(tale.me.satchel).toEqual([3 + figure("lodestone")]);
});

test.each([0, 8])("%i ticks behind, a ghost step pays exactly when it saves from the blow", (lagTicks) => {
  const outcomes = Array.from({ length: 16 }, (_, ahead) => {
    const tale = holder(["ghost"], { boss: bossWith({ size: 12, windupTicks: 30 }) });
    const { strikeTick } = tale.warning();
    while (tale.raid.tick < strikeTick + 20) {
      const seenTick = tale.raid.tick - lagTicks;
      tale.tick({ seenTick, buttons: seenTick === strikeTick - ahead ? Button.Dash : 0 });
    }
    return `${tale.me.satchel.length} paid, ${tale.events("hit").length} hit`;
  });
  expect(outcomes[2]).toBe("1 paid, 0 hit");
  expect(new Set(outcomes)).toEqual(new Set(["1 paid, 0 hit", "0 paid, 1 hit"]));
});

test("a helper hands its relic's bomb to a person", () => {
  const tale = story({ board: FOUR, party: 2, loadouts: [{ relics: ["lodestone"], control: Control.Bot }] });
  tale.swap([2, 1], [2, 0]);
  expect(tale.raid.fighters.map(({ satchel }) => satchel.length)).toEqual([0, 1]);
});

test("a host's figure reaches the relic and its line", () => {
  const rules = { ...STILL, relics: { flint: { amount: 7 } } };
  expect(match(["flint"], THREE, { rules }, redIsWeak).raid.bombs).toMatchObject([{ damage: 7 }]);
  expect(relicBlurb(resolveRules(rules).relics.flint)).toContain("of 7");
});

describe("the combinations that the codex lists", () => {
  const COMBINED = {
    "flint lodestone"() {
      expect(match(["flint", "lodestone"], THREE, {}, redIsWeak).me.satchel).toEqual([
        figure("flint") + figure("lodestone"),
      ]);
    },
    "keystone sapper"() {
      const tale = holder(["keystone"], { role: "sapper", rules: { roles: { sapper: { bonus: 1 } } } });
      tale.me.satchel = [5];
      tale.tick({ buttons: Button.Lob, lobTile: tale.tile(6, 4) });
      expect(tale.raid.bombs[0].damage).toBe(6 + figure("keystone"));
    },
    "boomerang harpoon"() {
      const gains = [["boomerang", "harpoon"], ["harpoon"]].map((relics) => {
        const tale = holder(relics, { boss: { ...QUIET, health: 4000 } });
        Object.assign(tale.me, { soulfire: 40, satchel: [1] });
        for (let throws = 0; throws < 2; throws++) {
          throwAt(tale);
          tale.wait(defaultRules.relics.harpoon.restTicks + 20);
        }
        return tale.me.satchel[0] - 1;
      });
      expect(gains).toEqual([2 * figure("harpoon"), figure("harpoon")]);
    },
    "boomerang pickaxe"() {
      const satchels = [["boomerang", "pickaxe"], ["pickaxe"]].map((relics) => {
        const tale = holder(relics, { board: ". . 5", tell: story });
        throwAt(tale);
        return tale.me.satchel;
      });
      expect(satchels).toEqual([[figure("pickaxe")], []]);
    },
    "cluster heel"() {
      const tale = holder(["cluster", "heel"]);
      stomp(tale);
      lobAndBlast(tale);
      expect(tale.boss.maxHeart - tale.boss.heart).toBe(figure("heel") + figure("cluster"));
    },
    "hourglass thread"() {
      const tale = match(["hourglass", "thread"], "r r . r r\n.\n. . r", {}, (tale) => tale.swap([2, 2], [2, 1]));
      expect(tale.events("relicFired")).toHaveLength(2);
    },
    "stormglass weaver"() {
      const tale = match(["stormglass"], THREE, { role: "weaver", rules: { roles: { weaver: { guardShare: 0.01 } } } });
      expect(tale.boss.maxHealth - tale.boss.health).toBeCloseTo(
        3 * (figure("stormglass") + tale.boss.maxHealth / 100),
      );
    },
  };

  test.each(RELIC_COMBINATIONS)("$relic with $partner", ({ relic, partner }) => COMBINED[`${relic} ${partner}`]());
});
