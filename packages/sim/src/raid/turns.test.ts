import { describe, expect, test } from "vitest";
import { bossWith, CALM, duel, story } from "../../testing/story.ts";
import {
  ATTACK_PATTERNS,
  Button,
  Control,
  HitCause,
  isCalm,
  restoreRaid,
  saveRaid,
  stateHash,
  step,
} from "../index.ts";

const { calmTicks, stretchTicks, signalTicks, clashTicks, idleTicks } = CALM.turns;
const REDS = "r r . r";
const matchReds = (tale) => tale.swap([3, 0], [2, 0]);
const ticksOf = (tale, kind) => tale.events(kind).map(({ tick }) => tick);

describe("a calm", () => {
  test("does not end early, is signalled once, and is followed by a clash and the next calm", () => {
    const tale = story({ board: REDS, rules: CALM });
    matchReds(tale);
    tale.endTurn();
    expect(["clashSignalled", "clashBegan", "turnEnded"].map((kind) => ticksOf(tale, kind))).toEqual([
      [calmTicks - signalTicks],
      [calmTicks],
      [calmTicks + clashTicks],
    ]);
    expect([isCalm(tale.raid), tale.raid.turn.number, tale.me.swapSpent]).toEqual([true, 2, false]);
  });

  test("stretches until the last person has matched, and the signal still comes ahead", () => {
    const tale = story({ board: REDS, party: 2, rules: CALM });
    tale.raid.fighters[1].swapSpent = true;
    tale.wait(99);
    matchReds(tale);
    tale.until("clashBegan");
    expect([ticksOf(tale, "clashSignalled"), tale.raid.tick]).toEqual([[101], 101 + signalTicks]);
  });

  test("stretches only so far, with the enrage clock stopped, and a set-up does not end that", () => {
    const tale = story({ board: REDS, rules: CALM });
    const { enrageTick } = tale.raid;
    tale.swap([0, 2], [0, 3]);
    expect(tale.until("clashBegan").tick).toBe(calmTicks + stretchTicks);
    expect(tale.raid.enrageTick).toBe(enrageTick + stretchTicks);
  });

  test.each([
    ["a bot", { control: Control.Bot }],
    ["a stand-in", { control: Control.StandIn }],
    ["one who is down", { health: 0 }],
    ["one who is idle", { activeTick: -idleTicks }],
  ])("does not stretch for %s", (_, state) => {
    const tale = story({ board: REDS, party: 2, rules: CALM });
    Object.assign(tale.raid.fighters[1], state);
    matchReds(tale);
    expect(tale.until("clashBegan").tick).toBe(calmTicks);
  });

  test("gives nothing to one who holds a swap back: the clash begins just as it would have", () => {
    const atClash = (heldTicks) => {
      const sigil = bossWith({ pattern: "sigil", lastTicks: 600 });
      const tale = duel({ party: 2, boss: sigil, board: REDS, rules: { ...CALM, fighter: {} } });
      const { raid, me, boss } = tale;
      const friend = raid.fighters[1];
      const egg = tale.minion("egg", 10.5, 1.5);
      tale.wait(calmTicks + stretchTicks + clashTicks - 14);
      tale.wait(12, { buttons: Button.Charge });
      tale.endTurn();
      Object.assign(me, { form: 0, soulfire: 0, relicReadyTicks: [raid.tick + 500] });
      Object.assign(tale.place(friend, me.x, me.z + 1), { health: 0, falls: 9 });
      tale.wait(calmTicks - signalTicks - 1 + heldTicks, { buttons: Button.Swing });
      me.swapSpent = true;
      tale.until("clashBegan");
      const clocks = [raid.enrageTick, egg.hatchTick, friend.reviveTick, me.relicReadyTicks[0]];
      clocks.push(raid.warnings[0].strikeTick, raid.items[0].stuckTick);
      return [clocks.map((tick) => tick - raid.tick), boss.health, boss.form, me.form, me.soulfire];
    };
    // This is a whole number of each aspect's periods, so that both raids meet the same part of them.
    expect(atClash(60)).toEqual(atClash(0));
  });

  test("lets a fighter walk and lob, but not swing, throw or toss", () => {
    const tale = duel({ rules: CALM });
    tale.minion("whelp", 4.5, 5.5);
    tale.me.satchel.push(1);
    tale.wait(20, { buttons: Button.Charge });
    tale.wait(20, { buttons: Button.Swing | Button.Action });
    tale.tick({ moveX: -127, buttons: Button.Lob, lobTile: tale.tile(6, 4) });
    expect([tale.log.map(({ kind }) => kind), tale.me.x < 4.5]).toEqual([["bombLobbed"], true]);
  });

  test.each(ATTACK_PATTERNS)("sees no %s begin or land, no minion's attack and no enemy move", (pattern) => {
    const attack = { pattern, cooldownTicks: 0, ...(pattern === "summon" && { minion: "whelp" }) };
    const rules = { ...CALM, turns: { ...CALM.turns, stretchTicks: 0 }, difficulty: { normal: { damage: 0 } } };
    for (const lagTicks of [0, 99]) {
      const boss = bossWith(attack, { speed: 0.05 });
      boss.phases[0].restTicks = lagTicks % 10;
      const tale = story({ seed: lagTicks, board: "r r . r . . 7 \n . \n . \n . 7", party: 2, boss, rules });
      const { raid } = tale;
      tale.minion("thornling", 4.5, 3.5, { awake: true });
      tale.minion("whelp", 3.5, 2.5, { awake: true });
      const places = () => [raid.boss, ...raid.minions].map(({ x, z }) => [x, z]).join();
      const faults = [];
      while (raid.tick < 1000) {
        const [before, seen] = [places(), { seenTick: Math.max(0, raid.tick - lagTicks) }];
        const isCalmTick = raid.tick + 1 < raid.turn.calmEndTick;
        const events = tale.tick(seen, seen);
        if (!isCalmTick) continue;
        faults.push(...events.filter(({ kind, target }) => kind === "struck" || (kind === "hit" && target <= 2)));
        faults.push(...raid.warnings.filter(({ startTick }) => startTick === raid.tick));
        if (places() !== before) faults.push(`moved at ${raid.tick}`);
      }
      expect([faults, raid.turn.number > 3, raid.boss.readyTicks.at(-1) > 700]).toEqual([[], true, true]);
    }
  });
});

describe("a clash", () => {
  test("waits until its last attack has landed on the slowest screen", () => {
    const tale = duel({ boss: bossWith({ windupTicks: 120 }), rules: { turns: { clashTicks: 120 } } });
    const { strikeTick } = tale.warning();
    const { tick } = tale.until("turnEnded", { seenTick: 0 });
    expect(tick).toBe(strikeTick + tale.rules.melee.rewindTicks);
    expect(tale.events("hit")).toMatchObject([{ cause: HitCause.Enemy }]);
  });

  test("is not drawn out by an attack that would begin too late", () => {
    const tale = duel({ boss: bossWith({ windupTicks: 24 }), rules: { turns: { clashTicks: 80 } } });
    expect([tale.endTurn().tick, tale.events("struck")]).toEqual([80, []]);
  });

  test("goes on through a late stagger", () => {
    const tale = story();
    tale.wait(95);
    tale.boss.health = 0;
    const { tick } = tale.until("staggered");
    expect(tale.endTurn().tick).toBe(tick + tale.rules.bossFight.staggerTicks);
  });
});

test.each([
  ["in a calm", ({ tick }) => tick === 30],
  ["in a stretch", ({ tick }) => tick === 100],
  ["between a strike and its being seen", ({ pastWarnings }) => pastWarnings.length > 0],
])("a raid that is saved %s resumes exactly", (_, isDue) => {
  const tale = duel({ board: REDS, boss: bossWith({ pattern: "slam" }), rules: CALM });
  tale.tick({ swapFrom: 3 });
  while (!isDue(tale.raid) && tale.raid.tick < 300) tale.tick({ seenTick: 0 });
  const twin = restoreRaid(JSON.parse(JSON.stringify(saveRaid(tale.raid).state)), tale.rules);
  const inputs = { commands: [], fighters: [] };
  for (let tick = 0; tick < 300; tick++) expect(step(twin, inputs)).toEqual(step(tale.raid, inputs));
  expect([stateHash(twin), twin.fighters[0].health < 100]).toEqual([stateHash(tale.raid), true]);
});
