import {
  AttackState,
  Button,
  blankInput,
  Control,
  createRaid,
  defaultRules,
  HitCause,
  ItemKind,
  isWellFormed,
  Outcome,
  resolveRules,
  step,
} from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { createBrain, playRaid } from "./index.ts";

const RAID = { seed: 1, bossId: "gardener", difficulty: "normal", party: 4, skill: "average" };

/** The names of all that fighters did, and that happened to them. */
function deeds(raids, rules = defaultRules) {
  const seen = new Set();
  for (const raid of raids) {
    playRaid({ ...RAID, ...raid }, rules, ({ fighters, board }, events) => {
      for (const fighter of fighters) {
        if (fighter.attackState === AttackState.Executing) seen.add(`swing ${fighter.swing}`);
        if (fighter.dashSteps > 0) seen.add("dash");
      }
      for (const tier of board.tiers) seen.add(`tier ${tier}`);
      for (const event of events) {
        if (event.kind === "thrown") seen.add(`thrown ${event.itemKind}`);
        else if (event.kind === "impaled" && event.target <= 4 && event.head) seen.add("item in a fighter's head");
        else if (event.kind === "eggCracked" && event.spared) seen.add("one-shot protection");
        else if (event.kind === "tumorGrew") seen.add(`grew to ${event.tier}`);
        else if (event.kind === "abilityUsed") seen.add(`ability ${event.role}`);
        else if (event.kind === "impaled")
          seen.add(event.target <= 4 ? "fighter impaled" : event.head ? "head" : "impaled");
        else if (event.kind === "bombTaken") seen.add(event.by <= 4 ? "bomb taken" : "bomb stolen");
        else seen.add(event.kind);
      }
    });
  }
  return [...seen];
}

describe("bots", () => {
  test("use every mechanic, and meet all seven tiers, across the three bosses", () => {
    const raids = ["gardener", "charger", "brood"].flatMap((bossId) => [1, 2, 3].map((seed) => ({ bossId, seed })));
    // A Diamond takes a while to grow, and a party that weeds seldom lets it.
    expect(deeds([...raids, { strategy: "no-signature" }])).toEqual(
      expect.arrayContaining([
        ...["swap", "bomb taken", "bombLobbed", "staggered", "revived", "dash", "tossed", "rubbleTaken", "pulledOut"],
        ...["impaled", "head", "pinned", "fighter impaled", "bomb stolen", "crashed", "tumorDestroyed"],
        ...["item in a fighter's head", "one-shot protection", "grew to 7", "signatureBegan", "guardStripped"],
        ...["bombStrengthened", "sealBroken", "robbed", "heartHealed", "healed"],
        ...[0, 1, 2, 3].map((role) => `ability ${role}`),
        ...[0, 1, 2, 3, 4].map((swing) => `swing ${swing}`),
        ...Object.values(ItemKind).map((kind) => `thrown ${kind}`),
        ...[1, 2, 3, 4, 5, 6, 7].map((tier) => `tier ${tier}`),
      ]),
    );
  });

  test.each([
    ["blades-only", ["swap", "bombLobbed"], "swing 0"],
    ["board-only", ["swing 0", "thrown 0", "tossed"], "bombLobbed"],
    ["no-specials", ["thrown 0", "thrown 1", "thrown 2", "tossed"], "bombLobbed"],
  ])("that play %s never do %j", (strategy, forbidden, expected) => {
    const seen = deeds([{ strategy, bossId: "brood" }]);
    expect([seen.filter((deed) => forbidden.includes(deed)), seen.includes(expected)]).toEqual([[], true]);
  });

  test("of more skill are hit less often", () => {
    const harmless = resolveRules({ difficulty: { normal: { damage: 0 } } });
    const [novice, average, expert] = ["novice", "average", "expert"].map((skill) => {
      let [hits, attacks] = [0, 0];
      for (const seed of [1, 2, 3, 4]) {
        playRaid({ ...RAID, seed, skill }, harmless, (_, events) => {
          hits += events.filter(({ cause }) => cause === HitCause.Enemy).length;
          attacks += events.filter(({ kind }) => kind === "struck").length;
        });
      }
      return hits / attacks;
    });
    expect([novice > average, average > expert]).toEqual([true, true]);
  });

  test("of average skill take two to three seconds to find a swap", () => {
    const waits = [];
    const rules = resolveRules({ turns: { minTicks: 1, maxTicks: 5 } });
    playRaid(
      { ...RAID, party: 1 },
      rules,
      ({ tick }, events) => events.some(({ kind }) => kind === "swap") && waits.push(tick),
    );
    const seconds = waits
      .slice(1)
      .map((tick, index) => (tick - waits[index]) / 20)
      .sort((first, second) => first - second);
    expect(seconds[0]).toBeGreaterThanOrEqual(2);
    expect(seconds[Math.floor(seconds.length / 2)]).toBeLessThanOrEqual(3);
  });

  test("send only well-formed inputs, and leave what they see unchanged", () => {
    const brain = createBrain({ seat: 0, seed: 1, skill: "novice" }, defaultRules);
    playRaid({ ...RAID, party: 2 }, defaultRules, (raid) => {
      const before = raid.tick % 20 === 0 && JSON.stringify([raid.board, raid.fighters, raid.bombs]);
      if (!isWellFormed(brain.think(raid))) expect.fail(`A malformed input at tick ${raid.tick}`);
      if (before) expect(JSON.stringify([raid.board, raid.fighters, raid.bombs])).toBe(before);
    });
  });

  test("win against the practice boss", () => {
    expect(playRaid({ ...RAID, bossId: "practice", party: 1 }, defaultRules).outcome).toBe(Outcome.Victory);
  });
});

describe("in a turn that can end early, a bot beside a person who has passed", () => {
  function firstTurnTicks(prepare, commands = []) {
    const rules = resolveRules({ turns: { staggerMaxTicks: 100 } });
    const fighters = [Control.Human, Control.Bot].map((control) => ({ weapon: "sword", control }));
    const raid = createRaid({ seed: 1, bossId: "practice", difficulty: "normal", fighters }, rules);
    const brain = createBrain({ seat: 1, seed: 1, skill: "expert" }, rules);
    Object.assign(raid.fighters[0], { x: 1.5, z: 7.5, footTile: 7 * 13 + 1 });
    raid.bombs.push({ id: 99, tile: 0, damage: 1, fuseTurns: 9, lobbed: true, owner: 1, claimEndTick: 0 });
    prepare(raid);
    while (raid.turn.number === 1)
      step(raid, { commands, fighters: [[{ ...blankInput(), buttons: Button.Pass }], [brain.think(raid)]] });
    return raid.tick;
  }

  test("lets the turn end early when nobody needs it", () => {
    expect(firstTurnTicks(() => {})).toBeLessThan(50);
  });

  test("holds its swap while the person is near a bomb that is due", () => {
    const bomb = { id: 50, tile: 7 * 13, damage: 1, fuseTurns: 1, lobbed: false, owner: 0 };
    expect(firstTurnTicks((raid) => raid.bombs.push(bomb))).toBeGreaterThan(75);
  });

  test("holds its swap when asked to", () => {
    expect(firstTurnTicks(() => {}, [{ kind: "hold" }])).toBeGreaterThan(75);
  });
});
