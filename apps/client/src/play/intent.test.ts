import { FULL_MOVE, isWellFormed } from "@matchblade/sim";
import { expect, test } from "vitest";
import { Intent } from "./intent.ts";

test("a tap shorter than a tick moves by its share of the tick", () => {
  const intent = new Intent(0);
  intent.move({ x: -1, z: 0 }, 10);
  intent.move({ x: 0, z: 0 }, 30);
  const { input } = intent.take(50);
  expect(input.moveX).toBe(-Math.round(FULL_MOVE * 0.4));
  expect(isWellFormed(input)).toBe(true);
  expect(intent.take(100).input.moveX).toBe(0);
});

test("inputs that are caught up after a slow frame each get their own share of the move", () => {
  const intent = new Intent(0);
  intent.move({ x: 1, z: 0 }, 0);
  intent.peek(180);
  intent.move({ x: 0, z: 0 }, 125);
  expect([50, 100, 150, 200].map((nowMs) => intent.take(nowMs).input.moveX)).toEqual([FULL_MOVE, FULL_MOVE, 64, 0]);
});
