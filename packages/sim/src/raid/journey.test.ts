import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { placeBomb } from "../bombs/fuses.ts";
import {
  Control,
  createRaid,
  defaultRules,
  FEAT_COUNTERS,
  FEATURES,
  HitCause,
  IDEAS,
  Outcome,
  resolveRules,
  rulesSchema,
  starsOf,
  stateHash,
  step,
  tileAt,
} from "../index.ts";
import { findUnplayableFight } from "../rules/playable.ts";
import { countFeat } from "./stars.ts";

function fightOf(journey, rules = defaultRules, party = 1) {
  const fighters = Array.from({ length: party }, () => ({ control: Control.Human }));
  return createRaid({ seed: 1, bossId: "gardener", difficulty: "easy", fighters, journey }, rules);
}

function playTurn(raid) {
  const { number } = raid.turn;
  while (raid.turn.number === number) step(raid, { commands: [], fighters: [] });
}

function bombBoss(raid, lobbed) {
  const bomb = placeBomb(raid, tileAt(raid.board, raid.boss.x, raid.boss.z), 99, 1);
  Object.assign(bomb, { lobbed, fuseTurns: 1 });
}

function problemsOf(fight) {
  const { error } = rulesSchema.safeParse({ ...defaultRules, journey: { own: fight } });
  return error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
}

describe("the stock journey", () => {
  const fights = Object.entries(defaultRules.journey);

  test("teaches each idea once, in order, and brings each feature into view", () => {
    expect([...fights.map(([, { idea }]) => idea), "none"]).toEqual(IDEAS);
    expect(fights.flatMap(([, { opens }]) => opens).sort()).toEqual([...FEATURES].sort());
  });

  test.each(fights.map(([id]) => id))("%s is playable, and its own stored rules make the same raid", (id) => {
    expect(findUnplayableFight(defaultRules, id)).toEqual([]);
    const raid = fightOf(id);
    const again = createRaid(raid.setup, rulesSchema.parse(JSON.parse(JSON.stringify(raid.rules))));
    expect([again.rules, stateHash(again)]).toEqual([raid.rules, stateHash(raid)]);
    expect([raid.bossId, raid.difficulty]).toEqual([defaultRules.journey[id].boss, "normal"]);
  });

  test("only a lobbed bomb hurts the first fight's boss", () => {
    const raid = fightOf("bomb");
    bombBoss(raid, false);
    playTurn(raid);
    expect(raid.boss.heart).toBe(raid.boss.maxHeart);
    bombBoss(raid, true);
    playTurn(raid);
    expect(raid.boss.heart).toBe(1);
  });
});

describe("a host's own fight", () => {
  test.each([
    [{ boss: "nobody" }, /^journey\.own\.boss: No boss is called "nobody"/],
    [{ bossChanges: { phases: [{ adds: ["kick"] }] } }, /^journey\.own\.bossChanges\.phases\.0\.adds\.0: No attack/],
    [
      { bossChanges: { attacks: { kick: { windupTicks: 2 } } } },
      /^journey\.own\.bossChanges\.attacks\.kick\.windupTicks/,
    ],
    [{ bossChanges: { width: 5 }, changes: { board: { width: 5 } } }, /^journey\.own\.changes\.board\.width: 5 tiles/],
    [{ feat: { counter: "style" } }, /^journey\.own\.feat\.counter/],
  ])("is refused with the place of its mistake: %j", (fight, problem) => {
    expect(problemsOf(fight)).toEqual([expect.stringMatching(problem)]);
  });

  test("comes last, and replaces an attack whole", () => {
    const rules = resolveRules({ journey: { own: { bossChanges: { attacks: { roots: { pattern: "soak" } } } } } });
    expect(Object.keys(rules.journey).at(-1)).toBe("own");
    expect(fightOf("own", rules).roster.boss.attacks.roots).not.toHaveProperty("jumpable");
  });

  test("is not needed for other changes to hold, even those that a stock fight would clash with", () => {
    const rules = resolveRules({ bosses: { charger: { form: { max: 0 }, attacks: { rampage: { form: 0 } } } } });
    expect(findUnplayableFight(rules, "rampage")).not.toEqual([]);
  });
});

describe("stars", () => {
  const own = (par, feat) =>
    resolveRules({
      bombs: { oneShotProtection: false },
      journey: { own: { boss: "practice", bossChanges: { phases: [{}] }, par, feat } },
    });

  test.each([
    [2, { counter: "bestBlast", goal: 6 }, ["win", "par", "feat"]],
    [1, { counter: "hitsTaken", goal: 0 }, ["win", "feat"]],
    [2, { counter: "bestBlast", goal: 7 }, ["win", "par"]],
  ])("a win in two turns, with a par of %i and the feat %j, earns %j", (par, feat, stars) => {
    const raid = fightOf("own", own(par, feat));
    playTurn(raid);
    expect(starsOf(raid, raid.rules)).toEqual([]);
    bombBoss(raid, true);
    playTurn(raid);
    expect([raid.outcome, starsOf(raid, raid.rules)]).toEqual([Outcome.Victory, stars]);
  });

  test("each counter counts its own events, and no cascade or hit on an enemy", () => {
    const counts = Object.keys(FEAT_COUNTERS).map((counter) => {
      const raid = fightOf("own", own(1, { counter, goal: 3 }), 2);
      const gem = raid.boss.weakGem;
      const kinds = ["staggered", "setUp", "tumorLayerBroken", "tossed", "partyHit", "eggCracked", "sigilBroken"];
      raid.events.push(
        ...[...kinds, "reflected"].flatMap((kind, at) => Array(at + 1).fill({ kind })),
        { kind: "match", size: 3, gem, cascade: 0 },
        { kind: "match", size: 5, gem: 0, cascade: 0 },
        { kind: "match", size: 7, gem, cascade: 1 },
        { kind: "heartHit", amount: 9 },
        { kind: "heartHit", amount: 2 },
        { kind: "hit", target: 2, cause: HitCause.Enemy },
        { kind: "hit", target: raid.boss.id, cause: HitCause.Melee },
      );
      countFeat(raid);
      return [counter, `${raid.featCount} of ${raid.featGoal}`];
    });
    expect(Object.fromEntries(counts)).toEqual({
      ...{ bestMatch: "5 of 3", bestBlast: "9 of 3", hitsTaken: "1 of 6", weakMatches: "1 of 6", staggers: "1 of 3" },
      ...{ setUps: "2 of 6", tumorLayers: "3 of 3", tosses: "4 of 6", partyHits: "5 of 3", eggsCracked: "6 of 6" },
      ...{ sigilsBroken: "7 of 3", reflections: "8 of 6" },
    });
  });
});

test("a fighter at practice gets up from every fall", () => {
  const tale = story({ bossId: "practice" });
  for (let fall = 0; fall < 3; fall++) {
    tale.me.health = 0;
    tale.until("revived");
  }
  expect(tale.raid.outcome).toBe(Outcome.Running);
});
