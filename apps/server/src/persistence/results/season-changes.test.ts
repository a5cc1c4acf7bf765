import { defaultRules, resolveRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { resolveServerSettings } from "../../settings/index.ts";
import { boardsInNewSeason } from "./season-changes.ts";

const cup = { name: "Cup", start: "2000-01-01", end: "2999-01-01", boss: "brood" };
const settingsOf = ({ server = {}, rules = {} }) => ({
  server: resolveServerSettings({ events: { cup }, ...server }),
  rules: resolveRules(rules),
});
const { brood, mirror } = defaultRules.bosses;

test.each([
  ["a new name", { rules: { bosses: { brood: { name: "Mother" } } } }, []],
  ["a longer event", { server: { events: { cup: { ...cup, name: "Long cup", end: "3000-01-01" } } } }, []],
  ["a boss's rule", { rules: { bosses: { brood: { enrageTicks: 999 } } } }, [brood.name, "the gauntlet", "Cup"]],
  ["a hidden boss", { server: { hiddenBosses: ["mirror"] } }, ["the gauntlet"]],
  ["an event's pacts", { server: { events: { cup: { ...cup, pacts: ["fury"] } } } }, ["Cup"]],
  ["a fixed seed", { server: { seed: 7 } }, expect.arrayContaining([brood.name, mirror.name, "the gauntlet"])],
])("a reload with %s names the boards that change season", async (_, changes, names) => {
  expect(await boardsInNewSeason(settingsOf({}), settingsOf(changes))).toEqual(names);
});
