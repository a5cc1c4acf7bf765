import {
  CODES,
  Control,
  createRaid,
  defaultRules,
  NO_ROLE,
  ROLES,
  resolveRules,
  SIM_VERSION,
  saveRaid,
  stateHash,
  step,
  WEAPON_OF,
  WEAPONS,
} from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { loadRaid, recodeEvent, recodeFighter, rulesToDraw, upgradeRules } from "./index.ts";

const throughText = (value) => JSON.parse(JSON.stringify(value));

function newRaid() {
  const fighters = [Control.Bot, Control.Bot].map((control) => ({ control }));
  return createRaid({ seed: 5, bossId: "gardener", difficulty: "normal", fighters }, defaultRules);
}

describe("a saved raid", () => {
  test("is not changed by later steps", () => {
    const raid = newRaid();
    const [saved, hash] = [saveRaid(raid), stateHash(raid)];
    step(raid, { commands: [], fighters: [] });
    expect(stateHash(loadRaid(saved))).toBe(hash);
  });

  test.each([
    [/not a saved raid/, () => "junk"],
    [/format 99 .* newer release/, (saved) => ({ ...saved, format: 99, state: "in another shape" })],
    [/simulation 99, from a newer release/, (saved) => ({ ...saved, simVersion: 99 })],
    [/state is damaged.*\n.*at fight/, (saved) => ({ ...saved, state: { ...saved.state, fight: "one" } })],
    [/does not match its hash/, (saved) => ({ ...saved, state: { ...saved.state, tick: 9 } })],
    [/does not match its hash/, ({ state: { random, ...state }, ...saved }) => ({ ...saved, state })],
    [/rules are damaged/, (saved) => ({ ...saved, rules: null })],
    [/state is damaged/, (saved) => ({ ...saved, simVersion: 1, state: {} })],
  ])("is refused with %s", (message, spoil) => {
    expect(() => loadRaid(spoil(throughText(saveRaid(newRaid()))))).toThrow(message);
  });

  test("of an earlier simulation loses the fields and rules that are gone, and gains the new ones", () => {
    const raid = newRaid();
    const saved = { ...throughText(saveRaid(raid)), simVersion: SIM_VERSION - 1 };
    saved.state.boss.mood = 3;
    delete saved.state.turn.calmEndTick;
    saved.rules.bombs.colour = "red";
    delete saved.rules.bombs.satchelSize;
    const { boss, turn, rules } = loadRaid(saved);
    expect({ boss, turn, rules }).toEqual({ boss: raid.boss, turn: raid.turn, rules: raid.rules });
  });

  test("of an earlier simulation keeps roles by name, replaces those that are gone, and gives each its weapon", () => {
    const saved = { ...throughText(saveRaid(newRaid())), simVersion: SIM_VERSION - 1 };
    saved.codes = { ...CODES, role: [ROLES[2], "bard"] };
    Object.assign(saved.state.setup.fighters[1], { role: "bard" });
    expect(loadRaid(saved).fighters).toMatchObject([
      { weapon: WEAPONS.indexOf(WEAPON_OF[ROLES[2]]), role: 2 },
      { weapon: WEAPONS.indexOf(WEAPON_OF[ROLES[0]]), role: 0 },
    ]);
  });
});

test("a replay's codes are read by name, and an event about something that is gone is left out", () => {
  const codes = { weapon: [WEAPONS[1]], role: ["bard", ROLES[0]], reason: ["tooLoud", CODES.reason[3]] };
  const fighter = { weapon: 0, role: 0 };
  recodeFighter(fighter, codes);
  expect(fighter).toEqual({ weapon: 1, role: NO_ROLE });
  const events = [{ reason: 0 }, { reason: 1 }, { role: 0 }, { role: 1 }, { tile: 7 }];
  expect(events.filter((event) => recodeEvent(event, codes))).toEqual([{ reason: 3 }, { role: 0 }, { tile: 7 }]);
});

describe("stored rules", () => {
  test("come back as they were, with no boss added, and damaged ones are refused", () => {
    const rules = { ...resolveRules({ bombs: { satchelSize: 5 } }), bosses: { brood: defaultRules.bosses.brood } };
    expect(upgradeRules(throughText(rules))).toEqual(rules);
    expect(() => upgradeRules({ ...rules, board: { width: "wide" } })).toThrow(/width/);
  });

  test("that cannot be played can still be drawn, with their bosses in the stored order", () => {
    const rules = rulesToDraw({ board: { width: "wide" }, bosses: { brood: { name: "Mum" }, gardener: {} } });
    expect([rules.board, Object.keys(rules.bosses), rules.bosses.brood.name]).toEqual([
      defaultRules.board,
      ["brood", "gardener"],
      "Mum",
    ]);
  });
});
