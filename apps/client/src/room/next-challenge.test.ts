import { DIFFICULTIES, defaultRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { nextChallenge } from "./next-challenge.ts";

test("wins lead through every boss at each difficulty in turn, and practice leads nowhere", () => {
  const ids = Object.keys(defaultRules.bosses).filter((id) => !defaultRules.bosses[id].practice);
  const path = [];
  for (let at = { bossId: ids[0], difficulty: "easy" }; at; at = nextChallenge(defaultRules, at)) path.push(at);
  expect(path).toEqual(DIFFICULTIES.flatMap((difficulty) => ids.map((bossId) => ({ bossId, difficulty }))));
  expect(nextChallenge(defaultRules, { bossId: "practice", difficulty: "easy" })).toBeUndefined();
});
