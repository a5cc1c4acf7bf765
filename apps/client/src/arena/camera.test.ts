import { expect, test } from "vitest";
import { Camera } from "./camera.ts";

const INSETS = { top: 70, right: 120, bottom: 40, left: 10 };
const LAYOUTS = [
  [1920, 1080, 13, 9],
  [1005, 625, 13, 9],
  [2532, 1170, 24, 5],
  [390, 844, 5, 24],
  [490, 360, 13, 9],
];

function fitted([width, height, columns, rows]: number[], insets = INSETS) {
  const camera = new Camera();
  camera.fit(width, height, insets, columns, rows);
  return camera;
}

test.each(LAYOUTS)("on %i × %i, every point of a %i × %i board is found again from the screen", (...layout) => {
  const camera = fitted(layout);
  for (let x = 0; x <= camera.columns; x += 0.5) {
    for (let z = 0; z <= camera.rows; z += 0.5) {
      for (const height of [0, 1.6]) {
        const found = camera.toFloor(camera.screenX(x, z), camera.screenY(z, height), height);
        expect(Math.hypot(found.x - x, found.z - z)).toBeLessThan(1e-9);
      }
    }
  }
});

test.each(LAYOUTS)("on %i × %i, a %i × %i board and the heads on its back row clear the HUD", (...layout) => {
  const camera = fitted(layout);
  expect(camera.screenX(0, camera.rows)).toBeGreaterThan(INSETS.left);
  expect(camera.screenX(camera.columns, camera.rows)).toBeLessThan(camera.width - INSETS.right);
  expect(camera.screenY(0.5, 1.8)).toBeGreaterThan(INSETS.top);
  expect(camera.screenY(camera.rows)).toBeLessThan(camera.height - INSETS.bottom);
});

test("however much of a phone the HUD takes, the board keeps to the rest, and is seen from higher up if it is tall", () => {
  const camera = fitted([360, 553, 13, 9], { top: 120, right: 4, bottom: 220, left: 4 });
  expect(camera.screenY(0)).toBeGreaterThan(120);
  expect(camera.screenY(9)).toBeLessThan(553 - 220);
  const tall = fitted([360, 700, 13, 9], { top: 120, right: 4, bottom: 220, left: 4 });
  expect([tall.squash, fitted(LAYOUTS[0]).squash]).toEqual([1, expect.closeTo(0.78)]);
});

test("a HUD larger than the window still leaves a board", () => {
  expect(fitted([300, 200, 13, 9], { top: 400, right: 400, bottom: 400, left: 400 }).block).toBeGreaterThan(5);
});

test("a point above the horizon of a tall screen lies behind the board", () => {
  const { z } = fitted([200, 4000, 13, 9]).toFloor(100, 0);
  expect(z).toBeLessThan(0);
  expect(z).toBeGreaterThan(-Infinity);
});
