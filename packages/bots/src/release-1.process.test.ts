import { join } from "node:path";
import * as sim from "@matchblade/sim";
import { release1 } from "@matchblade/testing";
import { expect, test } from "vitest";
import { createBrain } from "./index.ts";

/** The ruleset `classic` against release 1's own code. `MATCHBLADE_TEST_CLASSIC_SEEDS=200` is the long form. */

const SEEDS = Number(process.env.MATCHBLADE_TEST_CLASSIC_SEEDS ?? 4);
const folder = await release1();
const oldSim = await import(join(folder, "packages/sim/src/index.ts"));
const oldBots = await import(join(folder, "packages/bots/src/index.ts"));

const throughText = (value) => JSON.parse(JSON.stringify(value));

/** The first place where `now` differs from `then`, looking only at the keys that `then` has. */
function difference(then, now) {
  if (typeof then !== "object" || then === null) return then === now ? undefined : ` was ${then} and is ${now}`;
  if (Array.isArray(then) && then.length !== now.length) return " has another length";
  for (const key in then) {
    if (key === "rules" || key === "roster") continue;
    const found = difference(then[key], now[key]);
    if (found) return `.${key}${found}`;
  }
  return undefined;
}

function setupOf(seed, bossId) {
  const fighters = Array.from({ length: 1 + (seed % 4) }, (_, seat) => ({
    weapon: oldSim.WEAPONS[(seed + seat) % 2],
    control: sim.Control.Bot,
  }));
  return { seed, bossId, difficulty: sim.DIFFICULTIES[seed % 3], fighters };
}

/** Each release's own bots play its own raid to a tick, or to the end. */
function playBoth(then, now, untilTick = Number.POSITIVE_INFINITY) {
  const { seed } = then.setup;
  const player = (raid, create, step) => {
    const brains = raid.fighters.map(({ seat }) => create({ seat, seed, skill: "average" }, raid.rules));
    return () => step(raid, { commands: [], fighters: brains.map((brain) => [brain.think(raid)]) });
  };
  const players = [player(then, oldBots.createBrain, oldSim.step), player(now, createBrain, sim.step)];
  while (then.outcome === sim.Outcome.Running && then.tick < untilTick) {
    for (const play of players) play();
    const found = difference(then, now);
    if (found) throw new Error(`With seed ${seed}, at tick ${then.tick}, raid${found}`);
  }
  expect(sim.stateHash(now)).toBe(oldSim.stateHash(then));
  expect(sim.raidResult(now)).toMatchObject(oldSim.raidResult(then));
}

test("classic is release 1's rules, and what release 1 stored upgrades to it", () => {
  expect(sim.release1Rules(sim.classicRules)).toEqual(oldSim.defaultRules);
  expect(sim.upgradeRules(throughText(oldSim.defaultRules))).toEqual(sim.classicRules);
});

test("release 1's exports are all still there", async () => {
  expect(Object.keys(sim)).toEqual(expect.arrayContaining(Object.keys(oldSim)));
  expect(Object.keys(await import("./index.ts"))).toEqual(expect.arrayContaining(Object.keys(oldBots)));
});

test.each(["gardener", "charger", "brood"])(
  "against %s, every tick's state and events and the result are release 1's",
  { timeout: 60_000 + SEEDS * 10_000 },
  (bossId) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const setup = setupOf(seed, bossId);
      playBoth(oldSim.createRaid(setup, oldSim.defaultRules), sim.createRaid(setup, sim.classicRules));
    }
  },
);

test("a save of release 1 plays on alike, under a host's own boss and minion with keys that do nothing", () => {
  const changes = {
    minions: { imp: { attack: { pattern: "cross", size: 3, cooldownTicks: 80, damage: 2 } } },
    bosses: {
      own: {
        phases: [{ adds: ["imps", "weeds"] }],
        attacks: {
          imps: { pattern: "summon", minion: "imp", damage: 99, cooldownTicks: 200 },
          weeds: { pattern: "sow", jumpable: true, cooldownTicks: 200 },
        },
      },
    },
  };
  const setup = setupOf(3, "own");
  const then = oldSim.createRaid(setup, oldSim.resolveRules(changes));
  playBoth(then, sim.createRaid(setup, sim.resolveRules(changes, "classic")), 700);
  playBoth(then, sim.loadRaid(throughText(oldSim.saveRaid(then))));
});
