import { playRaid } from "@matchblade/bots";
import { blankInput, resolveRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { Explanation } from "./explain.ts";

function explain(setup, rules) {
  const explanation = new Explanation();
  const lost = { damage: 0, falls: 0 };
  playRaid({ seed: 1, difficulty: "normal", party: 1, skill: "average", ...setup }, rules, (raid, events) => {
    explanation.watch(raid, events);
    for (const event of events) {
      if (!raid.fighters.some(({ id }) => id === event.target)) continue;
      if (event.kind === "hit") lost.damage += event.health;
      if (event.kind === "downed") lost.falls++;
    }
  });
  return { lost, attacks: Object.fromEntries(explanation.bosses[0].attacks.map((each) => [each.id, each])) };
}

const attacks = {
  tap: { pattern: "slam", range: 40, size: 0.5, damage: 0, knockback: 0, windupTicks: 40 },
  crush: { pattern: "slam", range: 40, size: 20, damage: 60, knockback: 0 },
};
const imp = { name: "Imp", speed: 0, enrageTicks: 1200, attacks, phases: [{ adds: ["tap", "crush"] }] };
const rules = resolveRules({ bosses: { imp } });
const createBrain = () => ({ think: () => blankInput() });

test("all damage and falls go to the attack that dealt them, and only one that can be left is dodged", () => {
  const { lost, attacks } = explain({ bossId: "imp" }, rules);
  expect(Math.min(lost.falls, attacks.tap.dodges)).toBeGreaterThan(0);
  expect(attacks).toMatchObject({ crush: { ...lost, dodges: 0 }, tap: { damage: 0, falls: 0 } });
  expect(attacks.tap.dodges + attacks.tap.hits).toBeLessThanOrEqual(attacks.tap.uses);
});

test("a fighter who stands still dodges nothing", () => {
  const onlyTaps = resolveRules({ bosses: { imp: { ...imp, phases: [{ adds: ["tap"] }] } } });
  const { tap } = explain({ bossId: "imp", createBrain }, onlyTaps).attacks;
  expect([tap.hits > 0, tap.dodges]).toEqual([true, 0]);
});

test("a signature that hits everyone at once is named too", () => {
  const { transmute, other } = explain(
    { bossId: "alchemist", createBrain },
    resolveRules({ difficulty: { normal: { damage: 0.05 } } }),
  ).attacks;
  expect([transmute.damage > 0, other]).toEqual([true, undefined]);
});
