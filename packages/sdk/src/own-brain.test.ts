import { resolveRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { BrainError, Button, createBrain, isDrafting, playRaid, stateHash, swapsInReach } from "./sdk.ts";

const ALONE = { party: 1, seed: 3 };

function inputsOf(think) {
  const kinds = new Set();
  const raid = playRaid(
    { ...ALONE, brain: (_, rules) => ({ think: (view) => think(view, rules) }) },
    undefined,
    (_, events) => {
      for (const { kind } of events) kinds.add(kind);
    },
  );
  return { raid, kinds };
}

test.each([
  ["a raid", { party: 2 }, undefined],
  ["a day's raid", { ...ALONE, daily: "2027-03-04" }, undefined],
  ["a raid under other rules", ALONE, resolveRules({ bombs: { satchelSize: 1 } })],
])("the stock brain plays %s the same as a user's, whatever that does to its view and rules", (_, options, rules) => {
  const brain = (setup, ownRules) => {
    const stock = createBrain(setup, structuredClone(ownRules));
    ownRules.melee.basicBox.reach = 99;
    return {
      think(view) {
        const input = stock.think(view);
        view.boss.heart = 0;
        view.board.gems.fill(1);
        view.fighters.pop().satchel.push(999);
        return input;
      },
    };
  };
  expect(stateHash(playRaid({ ...options, brain }, rules))).toBe(stateHash(playRaid(options, rules)));
});

test("a brain sees nothing that a player cannot, and may keep its views", () => {
  const views = [];
  inputsOf((view) => {
    if (views.length < 2) views.push(view);
    return {};
  });
  expect(views.map(({ tick }) => tick)).toEqual([0, 1]);
  expect(["random", "rules", "setup", "roster"].filter((name) => name in views[0])).toEqual([]);
  expect(views[0].fighters[0]).not.toHaveProperty("stepBudget");
});

test("an input may leave fields out, and hold fractions and any angle", () => {
  const { raid, kinds } = inputsOf((view, rules) => {
    const [swap] = swapsInReach(view, view.fighters[0], rules);
    return { aim: view.tick === 0 ? -64.2 : undefined, moveX: 10.5, swapFrom: swap?.from, swapTo: swap?.to };
  });
  expect([kinds.has("swap"), raid.fighters[0].facing]).toEqual([true, 192]);
});

test("a brain's picks and votes decide each draft, in which it does not think", () => {
  const [relics, bosses] = [[], []];
  const brain = (setup, rules) => {
    const stock = createBrain(setup, rules);
    return {
      think: (view) => (isDrafting(view) ? null : stock.think(view)),
      draft(view) {
        relics.push(view.fighters[0].relicOffers.at(-1));
        bosses.push(view.bossOffers.at(-1));
        return { relic: relics.at(-1), boss: bosses.at(-1) };
      },
    };
  };
  const raid = playRaid({ ...ALONE, gauntlet: true, difficulty: "easy", skill: "expert", brain });
  expect(relics).toHaveLength(3);
  expect([raid.fighters[0].relics, raid.route]).toEqual([relics, bosses]);
});

const thinks = (think) => () => ({ think });
const drafts = (draft) => () => ({ think: () => ({}), draft });

test.each([
  [() => undefined, "before its first tick: its function returned undefined. It must return an object with think"],
  [async () => ({}), "its function returned a promise"],
  [class {}, "its function threw TypeError"],
  [drafts(1), "a draft that is not a function"],
  [thinks(() => undefined), "think() returned undefined. It must return an object, even if only {}."],
  [thinks(() => [1, 2]), "think() returned [ 1, 2 ]"],
  [thinks(() => Promise.reject(new Error("late"))), "think() returned a promise"],
  [thinks(() => ({ movex: 1 })), "the field 'movex'. The fields are moveX, moveZ"],
  [thinks(() => ({ moveX: Number.NaN })), "moveX: NaN. It must be a number from -127 to 127."],
  [thinks(() => ({ moveZ: 128 })), "moveZ: 128."],
  [thinks(() => ({ aim: Number.POSITIVE_INFINITY })), "aim: Infinity."],
  [thinks(() => ({ buttons: [Button.Swing] })), "buttons: [ 1 ]."],
  [drafts(() => ({ relic: "heel" })), "at tick 0: draft() returned relic: 'heel', which is not among the offers"],
  [drafts(() => ({ boss: 99 })), "boss: 99, which is not among the offers"],
  [drafts(() => JSON.parse("{")), "draft() threw SyntaxError"],
])("fault %# is named", (brain, message) => {
  const play = () => playRaid({ ...ALONE, gauntlet: true, brain });
  expect(play).toThrow(BrainError);
  expect(play).toThrow(message);
});
