import { describe, expect, test } from "vitest";
import { bossWith, CALM, STILL, story } from "../../testing/story.ts";
import { BossState, Button, Control, createRaid, DIFFICULTIES, defaultRules, isCalm, Threat } from "../index.ts";

const STOCK = ["gardener", "charger", "brood", "alchemist", "mirror"];

test("a signature comes as soon as the boss's form has filled, and empties it", () => {
  const tale = story({
    party: 2,
    rules: STILL,
    boss: bossWith({ form: 10, cooldownTicks: 0, damage: 0 }, { form: { regenTicks: 30 } }),
  });
  const ticks = [1, 2].map(() => tale.until("signatureBegan").tick);
  expect([ticks, tale.boss.form]).toEqual([[301, 601], 0]);
});

test.each(STOCK)("%s has no mark or signature on easy, two and one on normal, and a third mark on hard", (bossId) => {
  const counts = DIFFICULTIES.map((difficulty) => {
    const fighters = [{ control: Control.Bot }];
    const { roster } = createRaid({ seed: 1, bossId, difficulty, fighters }, defaultRules);
    const used = roster.phaseAttacks.at(-1).map((index) => roster.attacks[index]);
    const marks = new Set(used.map(({ pattern }) => pattern).filter((id) => ["stack", "spread", "soak"].includes(id)));
    return [marks.size, used.filter(({ form }) => form > 0).length];
  });
  expect(counts).toEqual([
    [0, 0],
    [2, 1],
    [3, 1],
  ]);
});

test("growth adds a layer to every tumor, up to Diamond, and each from Silver up heals the heart", () => {
  const tale = story({ board: ".\n.\n1 . 3 . 4 . 7", party: 2, boss: bossWith({ pattern: "grow", tier: 4, heal: 1 }) });
  tale.boss.heart -= 20;
  tale.until("tumorGrew");
  expect([tale.row(2).replace(/\D/g, ""), tale.boss.maxHeart - tale.boss.heart]).toEqual(["2457", 16]);
});

describe("a rampage", () => {
  function lead(x, z, board = ".\n.\n.\n.\n. . . 3") {
    const attack = { pattern: "rampage", windupTicks: 60, speed: 0.7, tier: 3, damage: 10, shards: 0, toughness: 0 };
    const tale = story({ board, rules: STILL, boss: bossWith(attack) });
    tale.place(tale.boss, 8.5, 4.5);
    tale.wait(tale.rules.bossFight.openingTicks + 5);
    tale.place(tale.me, x, z);
    tale.until("struck");
    // The lane is fixed by now, so stepping out of it changes nothing.
    tale.place(tale.me, 0.5, 8.5);
    tale.wait(50);
    return tale;
  }

  test("that is led into a pillar dazes the boss and costs it a quarter of its guard", () => {
    const { boss, me } = lead(5.5, 4.5);
    expect([boss.state, boss.health / boss.maxHealth, me.health]).toEqual([BossState.Dazed, 0.75, 100]);
  });

  test.each([
    ["a wall", 8.5, 1.5, undefined],
    ["a soft tumor", 5.5, 4.5, ". . . . . . . . . . . . 5\n.\n.\n.\n. . . 2"],
  ])("that meets %s hits the party wherever it stands", (_, x, z, board) => {
    const tale = lead(x, z, board);
    expect([tale.events("crashed"), tale.boss.health, tale.me.health]).toEqual([[], tale.boss.maxHealth, 90]);
  });

  test("raises a pillar if there is none", () => {
    expect(lead(5.5, 4.5, "").events("tumorSown")).toMatchObject([{ tier: 3 }]);
  });
});

describe("an egg", () => {
  function nest() {
    const tale = story({ rules: { fighter: STILL.fighter } });
    tale.place(tale.me, 3.5, 4.5);
    tale.boss.heart -= 20;
    return { tale, egg: tale.minion("egg", 4.5, 4.5) };
  }

  test("shrugs off blades and tosses, survives one bomb of any size, and then gives that bomb back to a blade", () => {
    const { tale, egg } = nest();
    tale.wait(20, { buttons: Button.Swing | Button.Action });
    expect([egg.health, tale.events("tossed")]).toEqual([2, []]);
    tale.bomb(5, 4, 8, { fuseTurns: 1, lobbed: true, owner: 2 });
    expect([tale.until("eggCracked").spared, egg.health]).toEqual([1, 1]);
    expect(tale.until("bombMade", { buttons: Button.Swing }).damage).toBe(8);
    expect(tale.raid.minions).toEqual([]);
  });

  test("that is left hatches into a spiderling, and heals the boss", () => {
    const { tale } = nest();
    const { hatchTicks, hatchHeal } = tale.rules.minions.egg;
    expect(tale.until("heartHealed")).toMatchObject({ tick: hatchTicks, amount: Math.round(hatchHeal) });
    expect(tale.raid.minions.map(({ kind }) => tale.raid.roster.minionIds[kind])).toEqual(["spider"]);
  });

  test("is laid beside the others, so that one blast reaches them all", () => {
    const clutch = { pattern: "summon", minion: "egg", count: 3, clustered: true };
    for (let seed = 1; seed <= 10; seed++) {
      const tale = story({ seed, boss: bossWith(clutch) });
      tale.wait(tale.rules.bossFight.openingTicks);
      const tiles = tale.raid.warnings.filter(({ threat }) => threat === Threat.Summon);
      const reachesAll = (x, z) => tiles.every((tile) => Math.abs(tile.x - x) + Math.abs(tile.z - z) <= 1);
      expect([
        tiles.length,
        tale.raid.board.gems.some((_, at) => reachesAll((at % 13) + 0.5, Math.floor(at / 13) + 0.5)),
      ]).toEqual([3, true]);
    }
  });
});

test("a spiderling's bite takes the strongest pocketed bomb, which heals the boss if it gets there", () => {
  const tale = story({ rules: STILL });
  tale.me.satchel = [6, 2];
  tale.boss.heart -= 20;
  tale.minion("spider", 1.5, 0.5, { awake: true });
  expect([tale.until("robbed").damage, tale.me.satchel]).toEqual([6, [2]]);
  expect(tale.until("heartHealed").amount).toBe(6);
});

describe("a sigil", () => {
  const SIGIL = { pattern: "sigil", size: 1.5, lastTicks: 100, heal: 3, bomb: 2, damage: 10, shards: 0, toughness: 0 };

  /** The board has one swap, so the sigil is drawn there. */
  function drawn() {
    const tale = story({ board: ".\n.\nr r .\n. . r", rules: STILL, boss: bossWith(SIGIL) });
    tale.boss.heart -= 10;
    tale.warning();
    return tale;
  }

  test("is drawn where a swap would match, and that match breaks it and leaves a bomb", () => {
    const tale = drawn();
    tale.place(tale.me, 3.5, 3.5);
    tale.swap([2, 3], [2, 2]);
    expect([tale.events("sigilBroken").length, tale.raid.warnings]).toEqual([1, []]);
    expect(tale.events("bombMade")).toMatchObject([{ damage: 2 }]);
  });

  test("closes once, and in a clash, whenever it is due", () => {
    for (let lastTicks = 55; lastTicks < 75; lastTicks++) {
      const tale = story({ board: ".\n.\nr r .\n. . r", rules: CALM, boss: bossWith({ ...SIGIL, lastTicks }) });
      tale.until("sigilClosed");
      expect(isCalm(tale.raid), `${lastTicks} ticks`).toBe(false);
      tale.wait(400);
      expect(tale.events("sigilClosed"), `${lastTicks} ticks`).toHaveLength(1);
    }
  });

  test("that closes eats its gems, heals the heart and hits the party", () => {
    const tale = drawn();
    tale.until("sigilClosed");
    expect([tale.mark(2, 2), tale.boss.maxHeart - tale.boss.heart, tale.me.health]).toEqual(["_", 7, 90]);
  });
});

describe("a mirror", () => {
  const MIRROR = { pattern: "mirror", windupTicks: 120, size: 3, arcDegrees: 200, count: 2, guardShare: 0.1 };
  const HIT = { speed: 1.7, height: 0.92, damage: 20, shards: 0, toughness: 0 };

  /** The first fighter holds its gaze, and the second stands behind it. */
  function raised() {
    const tale = story({ party: 2, rules: STILL, boss: bossWith({ ...MIRROR, ...HIT }) });
    tale.place(tale.boss, 6.5, 4.5);
    tale.place(tale.me, 4.5, 4.5);
    tale.place(tale.raid.fighters[1], 8.5, 4.5);
    Object.assign(tale.boss, { targetSeat: 0, retargetTick: 6000 });
    tale.warning();
    return tale;
  }

  test("sends back a blow from in front", () => {
    const tale = raised();
    tale.until("reflected", { buttons: Button.Swing });
    expect([tale.boss.health, tale.me.health]).toEqual([tale.boss.maxHealth, 94]);
  });

  test("sends back a throw, which hits the thrower", () => {
    const tale = raised();
    tale.wait(12, { buttons: Button.Charge });
    expect(tale.until("hit")).toMatchObject({ target: tale.me.id });
    expect(tale.boss.health).toBe(tale.boss.maxHealth);
  });

  test("is shattered from behind, which dazes the boss and spares the party", () => {
    const tale = raised();
    tale.until("mirrorShattered", {}, { buttons: Button.Swing, aim: 128 });
    expect([tale.events("mirrorCracked").length, tale.boss.state]).toEqual([2, BossState.Dazed]);
    expect(tale.events("guardStripped")).toMatchObject([{ amount: 0.1 * tale.boss.maxHealth }]);
    tale.wait(130);
    expect(tale.me.health).toBe(100);
  });

  test("that is left whole hits everyone", () => {
    const tale = raised();
    tale.until("partyHit");
    expect(tale.raid.fighters.map(({ health }) => health)).toEqual([80, 80]);
  });
});
