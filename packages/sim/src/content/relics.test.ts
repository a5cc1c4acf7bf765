import { describe, expect, test } from "vitest";
import { bossWith, duel, QUIET, STILL, story } from "../../testing/story.ts";
import { explode } from "../bombs/fuses.ts";
import { Button, defaultRules, RELIC_COMBINATIONS, relicBlurb, resolveRules } from "../index.ts";

const SWING = { buttons: Button.Swing };
const ABILITY = { buttons: Button.Ability };
/** No colour is weak, so that only relics strengthen bombs. */
const PLAIN = { ...STILL, weakness: { turns: 0, staggerBonus: 0 } };
const THREE = "r r . \n. . r";
const FOUR = "r r . r\n. . r";
const figure = (id) => defaultRules.relics[id].amount;

function holder(relics, { role = "bulwark", rules = PLAIN, tell = duel, ...more } = {}) {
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

function stagger(tale) {
  tale.boss.health = 0;
  tale.tick();
}

const slam = (damage) => bossWith({ at: "everyone", size: 0.3, damage, shards: 0, toughness: 0, cooldownTicks: 100 });

/** Each story returns its tale, having checked what the relic did. */
const STORIES = {
  flint() {
    const tale = match(["flint"], THREE);
    expect(tale.raid.bombs).toMatchObject([{ damage: figure("flint") }]);
    expect(match([], THREE).raid.bombs).toEqual([]);
    return tale;
  },
  hourglass() {
    const tale = match(["hourglass"], `${THREE}\n${THREE}`, {}, ({ me }) => me.satchel.push(1));
    tale.swap([2, 3], [2, 2]);
    expect([tale.events("swap").length, tale.me.swapSpent]).toEqual([2, true]);
    expect(tale.me.satchel).toEqual([1 + figure("hourglass")]);
    return tale;
  },
  lodestone() {
    const tale = match(["lodestone"], FOUR);
    const [{ damage }] = tale.events("bombMade");
    expect([tale.raid.bombs, tale.me.satchel]).toEqual([[], [damage + figure("lodestone")]]);
    return tale;
  },
  chisel() {
    const tale = match(["chisel"], THREE, { rules: STILL }, ({ boss }) => Object.assign(boss, { weakGem: 2 }));
    expect([tale.boss.maxSeal - tale.boss.seal, tale.me.satchel]).toEqual([figure("chisel"), []]);
    const last = match(["chisel"], THREE, { rules: STILL }, ({ boss }) => Object.assign(boss, { weakGem: 2, seal: 1 }));
    expect(last.me.satchel).toEqual([figure("chisel")]);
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
    tale.place(tale.me, 5.2, 4.5);
    tale.tick({ buttons: Button.Jump });
    while (tale.me.vy >= 0) tale.tick();
    tale.until("hit", SWING);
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
  pockets() {
    const tale = holder(["pockets"]);
    tale.me.satchel = [9, 9, 9, 9];
    stagger(tale);
    tale.until("rose");
    expect(tale.me.satchel).toEqual([9, 9, 9, 9, figure("pockets")]);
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
  ember() {
    const tale = holder(["ember"]);
    Object.assign(tale.me, { health: 50, satchel: [1] });
    tale.place(tale.me, 2.5, 4.5);
    stagger(tale);
    lobAndBlast(tale);
    expect(tale.me.health).toBe(50 + figure("ember"));
    return tale;
  },
  spite() {
    const tale = holder(["spite"], { boss: slam(10) });
    tale.me.satchel = [1];
    tale.until("hit");
    expect(tale.me.satchel).toEqual([1 + figure("spite")]);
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
    while (!(tale.raid.warnings[0]?.strikeTick - tale.raid.tick <= 3)) tale.tick();
    tale.tick({ buttons: Button.Dash, moveZ: 127 });
    tale.until("struck");
    expect([tale.me.health, tale.me.satchel]).toEqual([100, [figure("ghost")]]);
    return tale;
  },
  fork() {
    const tale = holder(["fork"]);
    Object.assign(tale.me, { form: 0, soulfire: 0, satchel: [1] });
    stagger(tale);
    expect([tale.me.form, tale.me.soulfire, tale.me.satchel]).toEqual([10, 100, [1 + figure("fork")]]);
    return tale;
  },
  pavise() {
    const [tale, early] = [1, 2].map(() => holder(["pavise"], { boss: slam(0) }));
    while (tale.raid.warnings.length === 0) tale.tick();
    for (const each of [tale, early]) each.tick(ABILITY);
    expect([tale.me.satchel, early.me.satchel]).toEqual([[figure("pavise")], []]);
    return tale;
  },
  horn() {
    const tale = holder(["horn"], { role: "sapper" });
    tale.me.satchel = [4, 4];
    tale.tick(ABILITY);
    expect(tale.me.satchel).toEqual([8 + tale.rules.roles.sapper.bonus, figure("horn")]);
    return tale;
  },
  thread() {
    const tale = holder(["thread"], { role: "weaver" });
    tale.me.satchel = [1];
    tale.tick(ABILITY);
    expect(tale.me.satchel).toEqual([1 + figure("thread")]);
    return tale;
  },
  censer() {
    const tale = holder(["censer"], { role: "mender", party: 3, tell: story });
    for (const fighter of tale.raid.fighters) fighter.satchel = [1];
    tale.place(tale.raid.fighters[2], 12.5, 0.5);
    tale.tick(ABILITY);
    expect(tale.raid.fighters.map(({ satchel }) => satchel[0] - 1)).toEqual([figure("censer"), figure("censer"), 0]);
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

test("a host's figure reaches the relic and its line", () => {
  const rules = { ...PLAIN, relics: { flint: { amount: 7 } } };
  expect(match(["flint"], THREE, { rules }).raid.bombs).toMatchObject([{ damage: 7 }]);
  expect(relicBlurb(resolveRules(rules).relics.flint)).toContain("a bomb of 7");
});

describe("the combinations that the codex lists", () => {
  const COMBINED = {
    "flint lodestone"() {
      expect(match(["flint", "lodestone"], THREE).me.satchel).toEqual([figure("flint") + figure("lodestone")]);
    },
    "flint sapper"() {
      const tale = match(["flint"], THREE, { role: "sapper" }, ({ me }) => Object.assign(me, { satchel: [2] }));
      tale.until("bombTaken", { moveX: 127 });
      tale.tick(ABILITY);
      expect(tale.me.satchel).toEqual([2 + figure("flint") + tale.rules.roles.sapper.bonus]);
    },
    "keystone sapper"() {
      const tale = holder(["keystone"], { role: "sapper" });
      tale.me.satchel = [1, 1];
      tale.tick(ABILITY);
      tale.tick({ buttons: Button.Lob, lobTile: tale.tile(6, 4) });
      expect(tale.raid.bombs[0].damage).toBe(2 + tale.rules.roles.sapper.bonus + figure("keystone"));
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
    "cluster ember"() {
      const tale = holder(["cluster", "ember"]);
      Object.assign(tale.me, { health: 50, satchel: [1] });
      tale.place(tale.me, 2.5, 4.5);
      stagger(tale);
      lobAndBlast(tale);
      expect(tale.me.health).toBe(50 + 2 * figure("ember"));
    },
    "cluster pockets"() {
      const tale = holder(["cluster", "pockets"], { rules: { turns: {} } });
      tale.me.satchel = [1, 1, 1, 1, 1];
      tale.wait(400, { buttons: Button.Lob, lobTile: tale.tile(7, 4) });
      expect(tale.events("blast")).toHaveLength(10);
    },
    "hourglass weaver"() {
      const tale = match(["hourglass"], "r r . r\n. . .\n. . r", { role: "weaver" }, (tale) => {
        tale.tick(ABILITY);
        tale.swap([2, 2], [2, 1]);
      });
      expect([tale.events("match")[0].size, tale.me.swapSpent]).toEqual([4, false]);
    },
    "hourglass stormglass"() {
      const tale = match(["hourglass", "stormglass"], `${FOUR}\nr r .\n. . r`);
      tale.swap([2, 3], [2, 2]);
      expect(tale.boss.maxHealth - tale.boss.health).toBe(7 * figure("stormglass"));
    },
    "fork censer"() {
      const tale = holder(["fork", "censer"], { role: "mender" });
      Object.assign(tale.me, { form: 0, soulfire: 0, satchel: [1] });
      stagger(tale);
      tale.tick(ABILITY);
      expect(tale.me.satchel).toEqual([1 + figure("fork") + figure("censer")]);
    },
  };

  test.each(RELIC_COMBINATIONS)("$relic with $partner", ({ relic, partner }) => COMBINED[`${relic} ${partner}`]());
});
