import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Control, createRaid, defaultRules, resolveRules, rulesSchema, strayAttackKeys } from "../index.ts";

function problems(changes) {
  try {
    resolveRules(changes);
    return [];
  } catch (error) {
    return error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  }
}

function numbersOf(schema, path = "") {
  if (schema.type === "number" || schema.type === "integer") return [[path, schema]];
  // A relic's changes have no defaults: what it leaves out stays as the raid has it.
  if (/changes$/i.test(path)) return [];
  const children = Object.entries(schema.properties ?? {});
  for (const entry of [schema.items, schema.additionalProperties]) if (entry?.properties) children.push(["*", entry]);
  return children.flatMap(([key, child]) => numbersOf(child, `${path}.${key}`));
}

describe("the table of rules", () => {
  test("gives every number a default, a range, a unit and help", () => {
    const numbers = numbersOf(z.toJSONSchema(rulesSchema));
    expect(numbers.length).toBeGreaterThan(200);
    const lacking = numbers.filter(([, entry]) =>
      ["default", "minimum", "maximum", "unit", "description"].some((key) => !(key in entry)),
    );
    expect(lacking).toEqual([]);
  });

  test("needs only what changes, even inside a boss", () => {
    const rules = resolveRules({ bosses: { charger: { attacks: { gore: { damage: 1 } } } } });
    expect(rules.bosses.charger.attacks.gore).toEqual({ ...defaultRules.bosses.charger.attacks.gore, damage: 1 });
    expect(rules.bosses.gardener).toEqual(defaultRules.bosses.gardener);
    expect(resolveRules(JSON.parse(JSON.stringify(defaultRules)))).toEqual(defaultRules);
  });

  test.each([
    [{ board: { width: 5 } }, /board.width: 5 tiles is too small for the boss "brood"/],
    [{ throws: { minSpeed: 5 } }, /throws.minSpeed: 5 is above maxSpeed/],
    [{ bombs: { sizes: [{ min: 3, max: 2 }] } }, /bombs.sizes.0.min: 3 is above max/],
    [{ bosses: { brood: { attacks: { fangs: { windupTicks: 15 } } } } }, /fangs.windupTicks: 15 is below/],
    [{ bosses: { brood: { attacks: { hatch: { minion: "constructor" } } } } }, /No minion is called "constructor"/],
    [{ bosses: { mine: { phases: [{ adds: ["bite"] }] } } }, /No attack is called "bite"/],
    [{ bosses: { mine: { phases: [{}, {}] } } }, /phases.1.heartShare: Must be lower/],
    [{ minions: { spider: { attack: { pattern: "charge" } } } }, /A minion can use/],
    [{ bomb: {} }, /Unrecognized key/],
  ])("refuses %j", (changes, message) => {
    expect(problems(changes).join("\n")).toMatch(message);
  });
});

test.each([
  [{ bossId: "toString" }, /No boss is called "toString"/],
  [{ difficulty: "brutal" }, /No difficulty/],
  [{ fighters: [] }, /A party has 1 to 4/],
  [{ fighters: [{ role: "bard", control: 0 }] }, /No role/],
  [{ seed: 0.5 }, /A seed is a whole number/],
])("a raid cannot be set up with %j", (changes, message) => {
  const setup = {
    seed: 1,
    bossId: "gardener",
    difficulty: "easy",
    fighters: [{ control: Control.Bot }],
  };
  expect(() => createRaid({ ...setup, ...changes }, defaultRules)).toThrow(message);
});

test("an attack keeps only its pattern's keys, and a stray one is named", () => {
  const changes = {
    bosses: { charger: { attacks: { gore: { speed: 1, damage: 1 }, mine: { minion: "whelp" } } } },
    minions: { spider: { attack: { arcDegrees: 90 } } },
  };
  expect(resolveRules(changes).bosses.charger.attacks.gore).not.toHaveProperty("speed");
  expect(strayAttackKeys(changes).map(({ path }) => path.join("."))).toEqual([
    "minions.spider.attack.arcDegrees",
    "bosses.charger.attacks.gore.speed",
    "bosses.charger.attacks.mine.minion",
  ]);
});
