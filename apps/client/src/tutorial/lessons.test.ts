import { Control, createRaid, defaultRules } from "@matchblade/sim";
import { expect, test, vi } from "vitest";
import { LESSONS } from "./lessons.tsx";

// The controls listen to a window as they load.
vi.mock("../controls/controls.ts", () => ({ device: { value: "keyboard" } }));
vi.mock("../controls/prompt.tsx", () => ({ Prompt: () => null }));

function afterHit(amount: number, spared: number) {
  const fighters = [{ weapon: "sword" as const, control: Control.Human }];
  const view = createRaid({ seed: 1, bossId: "practice", difficulty: "normal", fighters }, defaultRules);
  view.boss.heart -= amount;
  return {
    view,
    fighter: view.fighters[0],
    rules: defaultRules,
    events: [{ kind: "heartHit" as const, amount, spared }],
  };
}

test("the lesson on one-shot protection starts again after a stray bomb, and ends when the heart holds", () => {
  const lesson = LESSONS.find(({ title }) => title === "A match of seven")!;
  expect(lesson.task(afterHit(0, 0)).scene).toBe("match7");
  const withSmallBomb = afterHit(0, 0);
  withSmallBomb.fighter.satchel.push(7, 2);
  expect(lesson.task(withSmallBomb).scene).toBe("sweep");
  expect([lesson.isDone(afterHit(1, 0)), lesson.task(afterHit(1, 0)).scene]).toEqual([false, "restore"]);
  expect(lesson.isDone(afterHit(5, 1))).toBe(true);
});

test("a bomb on a heart that stray ones have already brought to 1 still ends its lesson", () => {
  const lesson = LESSONS.find(({ title }) => title === "Bomb its heart")!;
  expect([lesson.isDone(afterHit(0, 0)), lesson.isDone(afterHit(0, 1))]).toEqual([false, true]);
});

test("only the last lesson lets the heart break, as soon as there is a bomb", () => {
  const armed = afterHit(5, 1);
  expect(LESSONS.at(-1)!.task(armed).scene).toBe("match4");
  armed.fighter.satchel.push(2);
  expect(LESSONS.filter(({ task }) => task(armed).scene === "finale")).toEqual([LESSONS.at(-1)]);
});
