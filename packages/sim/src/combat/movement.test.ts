import { describe, expect, test } from "vitest";
import { duel, STILL, story } from "../../testing/story.ts";
import { Button, blankInput, createRandom, inputAllowance, moveFighter, randomWhole } from "../index.ts";

const RIGHT = { moveX: 127 };
const inputs = (count, input) => ({ commands: [], fighters: [Array(count).fill({ ...blankInput(), ...input })] });

describe("walking and jumping", () => {
  test("a fighter walks 0.215 blocks a step, and no faster on a diagonal", () => {
    const tale = story();
    tale.wait(10, RIGHT);
    expect(tale.me.x).toBe(2.65);
    tale.wait(10, { moveX: 127, moveZ: 127 });
    expect(Math.hypot(tale.me.x - 2.65, tale.me.z - 0.5)).toBeCloseTo(2.15, 2);
  });

  test("a jump rises about 1.25 blocks, and cannot be repeated in the air", () => {
    const tale = story();
    const heights = Array.from({ length: 12 }, () => tale.tick({ buttons: Button.Jump }) && tale.me.y);
    expect(Math.max(...heights)).toBeCloseTo(1.25, 1);
    expect(heights.at(-1)).toBe(0);
  });

  test.each([
    ["walker", 0],
    ["jumper", Button.Jump],
    ["dasher", Button.Dash],
  ])("a tumor and a wall each stop a %s", (_, buttons) => {
    const tale = story({ board: ". . . 1" });
    tale.wait(30, { ...RIGHT, buttons });
    expect(tale.me.x).toBe(2.7);
    tale.wait(30, { moveX: -127, buttons });
    expect(tale.me.x).toBe(0.3);
  });

  test("no length of step is rounded into a tumor", () => {
    for (let moveX = 1; moveX <= 127; moveX++) {
      const tale = story({ board: ". 1" });
      tale.place(tale.me, Math.round((0.701 - (0.215 * moveX) / 127) * 1000) / 1000, 0.5);
      tale.wait(2, { moveX });
      expect(tale.me.x, `moveX ${moveX}`).toBe(0.7);
    }
  });

  test("fighters pass through each other, and the boss is solid", () => {
    const tale = duel({ party: 2 });
    tale.place(tale.raid.fighters[1], 5, 4.5);
    tale.wait(20, { ...RIGHT, buttons: Button.Dash });
    expect(tale.me.x).toBe(5.3);
  });

  test("a fighter whom the boss steps on is squeezed out on a side that is open", () => {
    const tale = story();
    tale.place(tale.me, 12.6, 8.4);
    tale.wait(6);
    expect(Math.max(Math.abs(tale.me.x - tale.boss.x), Math.abs(tale.me.z - tale.boss.z))).toBeGreaterThan(1.199);
    expect(Math.max(tale.me.x - 12.7, tale.me.z - 8.7)).toBeLessThanOrEqual(0);
  });

  test("a dash costs 2 form and covers about two blocks", () => {
    const tale = story({ rules: STILL });
    tale.tick({ buttons: Button.Dash });
    tale.wait(15);
    expect([tale.me.form, Math.round(tale.me.x - 0.5)]).toEqual([8, 2]);
    tale.me.form = 1.9;
    tale.tick({ buttons: Button.Dash });
    expect([tale.refusals(), tale.me.pushX]).toEqual([["dashNoForm"], 0]);
  });

  test("the movement step alone predicts the simulation exactly", () => {
    const tale = story({ board: ". . . 1 \n . 2 . . \n . . . 3", rules: STILL });
    tale.place(tale.boss, 4, 5);
    const { x, y, z, vy, pushX, pushZ, dashSteps, form, pinned, downed } = tale.me;
    const body = { x, y, z, vy, pushX, pushZ, dashSteps, form, pinned, downed };
    const random = createRandom(3);
    for (let tick = 0; tick < 1000; tick++) {
      const [moveX, moveZ] = [randomWhole(random, -127, 127), randomWhole(random, -127, 127)];
      const input = { moveX, moveZ, aim: 0, buttons: randomWhole(random, 0, 3) * Button.Jump };
      moveFighter(body, input, tale.raid, tale.rules);
      tale.tick(input);
      expect(tale.me).toMatchObject(body);
    }
  });
});

describe("the input budget", () => {
  test("sending faster never moves or swings faster", () => {
    const [honest, hasty] = [1, 9].map((count) => {
      const tale = duel();
      tale.place(tale.me, 4.5, 0.5);
      for (let tick = 0; tick < 18; tick++) tale.step(inputs(count, { moveZ: 127 }));
      const { z } = tale.me;
      for (let tick = 0; tick < 100; tick++) tale.step(inputs(count, { buttons: Button.Swing }));
      return [z, tale.events("hit").length];
    });
    expect(hasty).toEqual(honest);
    expect(honest).toEqual([4.37, 12]);
  });

  test("inputs that are late catch up, one step each", () => {
    const tale = story();
    for (let tick = 0; tick < 4; tick++) tale.step(inputs(0));
    expect(inputAllowance(tale.raid, 0)).toBe(5);
    tale.step(inputs(5, RIGHT));
    expect([tale.me.x, inputAllowance(tale.raid, 0)]).toEqual([1.575, 1]);
  });

  test("past the grace idle steps stand in, so nobody hangs in the air or saves up speed", () => {
    const tale = story();
    tale.tick({ buttons: Button.Jump });
    for (let tick = 0; tick < 6; tick++) tale.step(inputs(0));
    expect(tale.me.y).toBe(0.41);
    for (let tick = 0; tick < 60; tick++) tale.step(inputs(0));
    expect([tale.me.y, inputAllowance(tale.raid, 0)]).toEqual([0, 7]);
  });

  test.each([
    { moveX: Number.NaN },
    { moveX: 9999 },
    { moveX: 127, aim: 0.5 },
    { moveX: 127, seenTick: -1 },
    { moveX: "127" },
  ])("a malformed input, %o, does nothing", (input) => {
    const tale = story();
    tale.step(inputs(1, input));
    expect([tale.me.x, tale.me.z]).toEqual([0.5, 0.5]);
  });
});
