import { expect, test } from "vitest";
import { bossWith, STILL, story } from "../../testing/story.ts";
import { DefeatCause, Outcome } from "../index.ts";

function fall(tale, fighter = tale.me) {
  fighter.health = 0;
  return tale.until("downed").tick;
}

test("each fall makes that fighter's revive longer, up to a limit, and costs the clock nothing", () => {
  const tale = story({ party: 2 });
  const { enrageTick } = tale.raid;
  tale.place(tale.raid.fighters[1], 1.5, 0.5);
  const seconds = [1, 2, 3, 4, 5].map(() => -(fall(tale) - tale.until("revived").tick) / 20);
  expect([seconds, tale.raid.enrageTick]).toEqual([[3, 5, 7, 9, 9], enrageTick]);
});

test("a revive pauses while the helper is away", () => {
  const tale = story({ party: 2 });
  const helper = tale.place(tale.raid.fighters[1], 1.5, 0.5);
  const fellAt = fall(tale);
  tale.wait(30);
  tale.place(helper, 6.5, 0.5);
  tale.wait(100);
  tale.place(helper, 1.5, 0.5);
  expect(tale.until("revived").tick).toBe(fellAt + 160);
});

test("the fallen reach only the gems beside them, and a red match gets them up even after the last friend falls", () => {
  const tale = story({ board: "r . r r . b b . b", party: 2, rules: STILL });
  const friend = tale.place(tale.raid.fighters[1], 6.5, 6.5);
  fall(tale);
  tale.swap([8, 0], [7, 0]);
  tale.swap([0, 0], [1, 0]);
  fall(tale, friend);
  expect([tale.refusals(), tale.until("revived").by, tale.raid.outcome]).toEqual([
    ["swapOutOfReach"],
    1,
    Outcome.Running,
  ]);
});

test("enemies hit as if the party were without a fighter who keeps falling", () => {
  const wound = (falls) => {
    const slam = { at: "everyone", damage: 10, shards: 0, toughness: 0, size: 0.3 };
    const tale = story({
      party: 2,
      boss: bossWith(slam),
      rules: { party: { one: { damage: 1 }, two: { damage: 2 } } },
    });
    tale.raid.fighters[1].falls = falls;
    tale.until("hit");
    return 100 - tale.me.health;
  };
  expect([wound(2), wound(3)]).toEqual([20, 10]);
});

test.each([
  ["Attacks", () => {}, { damage: 500 }],
  ["Minions", (tale) => tale.minion("whelp", 1.5, 1.5, { awake: true })],
  ["WeakBombs", () => {}],
  ["Falls", (tale) => Object.assign(tale.place(tale.me, 6.5, 6.5), { health: 0 })],
  ["Signature", (tale) => Object.assign(tale.raid.setbacks, { healed: 60 })],
])("a defeat can be put down to %s", (cause, prepare, attack = { damage: 0 }) => {
  const boss = bossWith({ at: "everyone", ...attack }, { enrageTicks: 1300 });
  const tale = story({ party: 2, boss, rules: { fighter: { reviveRange: 0.5 } } });
  prepare(tale);
  tale.until("ended");
  expect(tale.raid.defeatCause).toBe(DefeatCause[cause]);
});
