import { join } from "node:path";
import { BALANCE_ROWS, playRaid } from "@matchblade/bots";
import { loadSettings } from "@matchblade/server/settings";
import { dailyRaid, defaultRules } from "@matchblade/sim";
import { repositoryRoot, runMatchblade } from "@matchblade/testing";
import { describe, expect, test } from "vitest";

const EXAMPLE = join(repositoryRoot, "docs/examples/bellringer.yaml");

async function simulate(...args) {
  const { code, stdout } = await runMatchblade(["simulate", "--json", "--party", "1", ...args]);
  expect(code).toBe(0);
  return JSON.parse(stdout);
}

describe("matchblade simulate", () => {
  test("prints the same result for the same seed, and another hash for another", async () => {
    const first = await simulate("--raids", "2", "--seed", "7");
    expect(first).toMatchObject({ raids: 2, wins: expect.any(Number), medianSeconds: expect.any(Number) });
    expect(await simulate("--raids", "2", "--seed", "7")).toEqual(first);
    expect((await simulate("--raids", "2", "--seed", "8")).stateHash).not.toBe(first.stateHash);
  });

  test("prints the balance table, and exits 99 when a row misses its target", async () => {
    // One raid wins 0% or 100% of the time, and neither is within 50–85%.
    const { code, stdout } = await runMatchblade(["simulate", "--balance", "--boss", "Charger", "--raids", "1"]);
    expect([code, stdout.match(/^charger /gm).length]).toEqual([99, BALANCE_ROWS.length]);
    expect(stdout).toMatch(/charger: Hits on someone who had left or jumped, [\d.]+% \(met/);
    expect(stdout).toMatch(/MISSED: 50–85%/);
    expect(stdout).toMatch(/Strolling beside bots.* 0\.0% .* met: under 20%/);
  });

  test("plays as a person, beside bots and over a slow line", async () => {
    const args = ["--raids", "1", "--skill", "Person", "--bots", "2"];
    const [near, far] = [await simulate(...args), await simulate(...args, "--lag", "150ms", "--jitter", "40ms")];
    expect(far.rows).toMatchObject([{ skill: "person", bots: 2, lag: { ms: 150, jitterMs: 40 } }]);
    expect(far.stateHash).not.toBe(near.stateHash);
  });

  test("takes roles, and refuses what the rules or the mode lack", async () => {
    expect((await simulate("--raids", "1", "--roles", "Mender")).rows[0].roles).toEqual(["mender"]);
    for (const [message, ...args] of [
      ["Choose one of: bulwark", "--roles", "sapper,bard"],
      ['No relic is called "ring"', "--relics", "ring"],
      ['No pact is called "doom"', "--pacts", "fury,doom"],
      ["add up to 4", "--party", "2", "--bots", "3"],
      ["more than --lag", "--lag", "20ms", "--jitter", "40ms"],
      ["YYYY-MM-DD", "--daily", "2027-02-30"],
      ["--boss cannot be used in the gauntlet mode", "--mode", "gauntlet", "--boss", "brood"],
      ["--difficulty cannot be used in the daily mode", "--mode", "daily", "--difficulty", "normal"],
    ]) {
      expect(await runMatchblade(["simulate", ...args])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      });
    }
  });

  test("plays a gauntlet under pacts, and a day's raid", async () => {
    const run = await simulate("--raids", "1", "--mode", "Gauntlet", "--difficulty", "easy", "--pacts", "Famine");
    expect(run).toMatchObject({ wins: 1, rows: [{ gauntlet: true, pacts: ["famine"] }] });
    const { bossId, pacts } = dailyRaid("2027-03-04", defaultRules);
    expect((await simulate("--raids", "1", "--daily", "2027-03-04")).rows).toMatchObject([{ bossId, pacts }]);
  });

  test("plays a fight of the journey, and names the fights when given an unknown one", async () => {
    const run = await simulate("--raids", "1", "--party", "1", "--journey", "bomb");
    expect(run).toMatchObject({ wins: 1, rows: [{ journey: "bomb", bossId: "practice" }] });
    const { code, stderr } = await runMatchblade(["simulate", "--journey", "dragon"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("bomb, dodge, guard")]);
  });

  test("prints a mode's table, and exits 99 when a row misses its target", async () => {
    const { code, stdout } = await runMatchblade(["simulate", "--balance", "gauntlet", "--raids", "1"]);
    expect([code, stdout.match(/^Party of \d .*MISSED: 30–65%/gm).length]).toEqual([99, 3]);
  });

  test("names the bosses when given an unknown one", async () => {
    const { code, stderr } = await runMatchblade(["simulate", "--boss", "dragon"]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("gardener, charger, brood, alchemist, mirror, practice, all"),
    ]);
  });
});

describe("the example of a host's own boss", () => {
  test("loads from its file and can be beaten", async () => {
    const result = await simulate("--config", EXAMPLE, "--boss", "bellringer", "--difficulty", "easy", "--raids", "3");
    expect([result.rows[0].bossId, result.wins > 0]).toEqual(["bellringer", true]);
  });

  test("uses every attack and its own minion", () => {
    const { rules } = loadSettings({ file: EXAMPLE, env: {}, flags: {} }).settings;
    const [attacks, minions] = [new Set(), new Set()];
    playRaid({ seed: 1, bossId: "bellringer", difficulty: "normal", party: 4, skill: "average" }, rules, (raid) => {
      for (const { source, attack } of raid.warnings) if (source === raid.boss.id) attacks.add(attack);
      for (const { kind } of raid.minions) minions.add(Object.keys(rules.minions)[kind]);
    });
    expect([attacks.size, [...minions]]).toEqual([6, ["clapper"]]);
  });
});
