import {
  Button,
  blankInput,
  Control,
  createRaid,
  defaultRules,
  HitCause,
  isWellFormed,
  NO_TILE,
  Outcome,
  resolveRules,
  Shape,
  step,
  swapsInReach,
  Threat,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { createBrain, PlayCounts, playRaid } from "./index.ts";

const RAID = { seed: 1, bossId: "gardener", difficulty: "normal", party: 4, skill: "person" };

function eventsOf(setup) {
  const log = [];
  playRaid({ ...RAID, ...setup }, defaultRules, (_, events) => log.push(...events));
  return log;
}

describe("bots", () => {
  test.each([
    ["no-attack", "thrown", "bombLobbed"],
    ["no-bomb", "bombLobbed", "thrown"],
    ["best-swap", "setUp", "match"],
    ["stroller", "swap", "downed"],
  ])("that play %s never cause a %s", (strategy, never, still) => {
    const own = eventsOf({ strategy, party: 1 }).filter(({ by, target }) => (by ?? target) === 1);
    const kinds = own.map(({ kind }) => kind);
    expect([kinds.includes(never), kinds.includes(still)]).toEqual([false, true]);
  });

  test("of more skill are hit less often", () => {
    const harmless = resolveRules({ difficulty: { normal: { damage: 0 } } });
    const [novice, average, expert] = ["novice", "average", "expert"].map((skill) => {
      let [hits, attacks] = [0, 0];
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        playRaid({ ...RAID, seed, skill }, harmless, (_, events) => {
          hits += events.filter(({ cause }) => cause === HitCause.Enemy).length;
          attacks += events.filter(({ kind }) => kind === "struck").length;
        });
      }
      return hits / attacks;
    });
    expect([novice > average, average > expert]).toEqual([true, true]);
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

describe("a helper", () => {
  test("sets matches up, takes no more than threes, breaks the guard, and lobs nothing", () => {
    const log = eventsOf({ party: 1, bots: 3 });
    const byBots = (wanted) => log.filter(({ kind, by }) => kind === wanted && by >= 2 && by <= 4);
    expect(["setUp", "hit"].map((kind) => byBots(kind).length > 0)).toEqual([true, true]);
    expect(new Set(byBots("match").map(({ size }) => size))).toEqual(new Set([3]));
    expect([...byBots("bombLobbed"), ...byBots("bombTaken")]).toEqual([]);
  });

  function beside(seed) {
    const fighters = [Control.Human, Control.Bot].map((control) => ({ control }));
    const raid = createRaid({ seed, bossId: "gardener", difficulty: "easy", fighters }, defaultRules);
    const brain = createBrain({ seat: 1, seed, skill: "expert" }, defaultRules);
    return { raid, tick: () => step(raid, { commands: [], fighters: [[blankInput()], [brain.think(raid)]] }) };
  }

  test("points at a match of four or more that the person can reach", () => {
    const sizes = Array.from({ length: 12 }, (_, seed) => {
      const { raid, tick } = beside(seed);
      while (raid.tick < 40) tick();
      const [person, { focusTile }] = raid.fighters;
      if (focusTile === NO_TILE) return [];
      return [swapsInReach(raid, person, defaultRules).find(({ from }) => from === focusTile)?.size];
    }).flat();
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.filter((size) => !(size >= 4))).toEqual([]);
  });

  test("revives the person", () => {
    const { raid, tick } = beside(1);
    raid.fighters[0].health = 0;
    while (raid.tick < 400 && raid.fighters[1].stats.revives === 0) tick();
    expect(raid.fighters[0].downed).toBe(false);
  });
});

describe("the person", () => {
  /** Each input of a lone person's first turn. The view that it is shown can be changed. */
  function firstTurn(seed, changes = {}, shown = (raid) => raid) {
    const rules = resolveRules(changes);
    const raid = createRaid(
      { seed, bossId: "practice", difficulty: "easy", fighters: [{ control: Control.Human }] },
      rules,
    );
    const brain = createBrain({ seat: 0, seed, skill: "person" }, rules);
    const inputs = [];
    while (raid.turn.number === 1 && raid.outcome === Outcome.Running) {
      inputs.push({ ...brain.think(shown(raid)) });
      step(raid, { commands: [], fighters: [[inputs.at(-1)]] });
    }
    return inputs;
  }

  const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
  const acts = ({ moveX, moveZ, buttons }) => moveX !== 0 || moveZ !== 0 || buttons !== 0;
  const swaps = ({ swapTo }) => swapTo !== NO_TILE;

  test("needs at least a second and a half for a swap, and meanwhile stands still, even in a warning", () => {
    const warned = (raid) => {
      const [{ x, z }] = raid.fighters;
      const slam = { id: 99, shape: Shape.Circle, threat: Threat.Strike, x, z, length: 1, follows: 0 };
      return { ...raid, warnings: [{ ...slam, startTick: 0, strikeTick: raid.tick + 9, endTick: raid.tick + 9 }] };
    };
    const turns = SEEDS.map((seed) => firstTurn(seed, {}, warned)).filter((inputs) => inputs.some(swaps));
    expect(turns.length).toBeGreaterThan(SEEDS.length / 2);
    for (const inputs of turns) {
      expect(inputs.findIndex(swaps)).toBeGreaterThanOrEqual(1.5 * TICKS_PER_SECOND);
      expect(inputs.findIndex(acts)).toBeGreaterThan(inputs.findIndex(swaps));
    }
  });

  test("finishes a swap up to a second past the signal, and then gives up and fights", () => {
    const turns = { calmTicks: 50, stretchTicks: 0, signalTicks: 10 };
    const all = SEEDS.map((seed) => firstTurn(seed, { turns }));
    const latest = Math.max(...all.map((inputs) => inputs.findLastIndex(swaps)));
    expect([latest > 40, latest <= 40 + TICKS_PER_SECOND]).toEqual([true, true]);
    expect(all.filter((inputs) => !inputs.some(({ buttons }) => buttons & (Button.Swing | Button.Charge)))).toEqual([]);
  });

  test("on a line of 150 ms is seldom hit after leaving, and that count rises if the server does not look back", () => {
    const [kept, dropped] = [{}, { melee: { rewindTicks: 0 } }].map((changes) => {
      const counts = new PlayCounts();
      playRaid({ ...RAID, lag: { ms: 150 } }, resolveRules(changes), undefined, counts);
      return counts.unfairHits / counts.floorHits;
    });
    expect(kept).toBeLessThan(0.03);
    expect(dropped).toBeGreaterThan(0.1);
  });
});
