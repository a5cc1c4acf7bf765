import { DefeatCause, defaultRules, Outcome } from "@matchblade/sim";
import { expect, test } from "vitest";
import { MODE_TABLES, playRaid } from "./index.ts";

function play(journey, more = {}, watch?) {
  const setup = { seed: 1, bossId: "gardener", difficulty: "normal", party: 1, skill: "person", journey } as const;
  return playRaid({ ...setup, ...more }, defaultRules, watch);
}

test.each(["idler", "stroller", "no-bomb"])(
  "the first fight is lost by the strategy %s, with its cause",
  (strategy) => {
    const { outcome, boss, defeatCause } = play("bomb", { strategy });
    expect([outcome, boss.heart, defeatCause]).toEqual([Outcome.OutOfTime, boss.maxHeart, DefeatCause.WeakBombs]);
  },
);

test("bots cannot win the first fight for a player who idles", () => {
  const { boss } = play("bomb", { strategy: "idler", bots: 3 });
  expect(boss.heart).toBe(boss.maxHeart);
});

test("a player wins the second fight with no swing, leap or set-up, since it has not shown them", () => {
  const seen = new Set();
  const raid = play("dodge", {}, ({ fighters: [{ y, attackState }] }, events) => {
    if (y > 0 || attackState > 0) seen.add("leap or swing");
    for (const { kind } of events) seen.add(kind);
  });
  expect(raid.outcome).toBe(Outcome.Victory);
  expect(["leap or swing", "setUp", "thrown", "bombLobbed"].filter((kind) => seen.has(kind))).toEqual(["bombLobbed"]);
});

test("the table misses a first fight under 95%, a steep step, an idea that can be ignored, and a star out of reach", () => {
  const ids = ["bomb", "dodge", "guard", "tumors", "weak"];
  const journey = Object.fromEntries(ids.map((id) => [id, defaultRules.journey[id]]));
  const table = MODE_TABLES.journey({ ...defaultRules, journey }, 100);
  const raids = (wins, stars = ["win", "par", "feat"]) =>
    Array.from({ length: 100 }, (_, at) => ({
      won: at < wins,
      stars: at < wins ? stars : [],
      seconds: 1,
      stateHash: "0",
    }));
  const alone = [raids(94), raids(0), raids(95), raids(50), raids(100), raids(49), raids(79), raids(0)];
  alone.push(raids(70, ["win", "par"]), raids(0));
  const pair = ids.flatMap(() => [raids(100), raids(0)]);
  expect(table.judge([...alone, ...pair]).flatMap(({ name, met }) => (met ? [] : name))).toEqual([
    "bomb, party of 1",
    "dodge, party of 1, idea ignored",
    "tumors, party of 1",
    "weak, party of 1",
  ]);
});
