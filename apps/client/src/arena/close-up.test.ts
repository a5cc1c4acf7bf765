import { createRaid, defaultRules, isCalm, step, TICK_MS, tileMiddle, tilesInReach } from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { Camera } from "./camera.ts";
import { CloseUp } from "./close-up.ts";

/** The smallest phones, with what the HUD leaves of them, and a tablet. */
const SCREENS = [
  { width: 360, height: 553, insets: { top: 129, right: 4, bottom: 184, left: 4 } },
  { width: 667, height: 290, insets: { top: 59, right: 166, bottom: 4, left: 166 } },
  { width: 1024, height: 768, insets: { top: 90, right: 216, bottom: 130, left: 216 } },
];
const RATIO = 3;

function phone({ width, height, insets }, { reducedMotion = false, byTouch = true, board = {} } = {}) {
  const rules = { ...defaultRules, board: { ...defaultRules.board, ...board } };
  const raid = createRaid({ seed: 1, bossId: "practice", difficulty: "normal", fighters: [{}] }, rules);
  const [me] = raid.fighters;
  const [camera, closeUp] = [new Camera(), new CloseUp()];
  const scaled = Object.fromEntries(Object.entries(insets).map(([side, pixels]) => [side, pixels * RATIO]));
  const fit = () => camera.fit(width * RATIO, height * RATIO, scaled, raid.board.width, raid.board.height, RATIO);
  const pose = () => [camera.block, camera.squash, camera.middleX, camera.middleY];
  fit();
  const wide = pose();
  function draw(marks = {}, frames = 1) {
    for (let frame = 0; frame < frames; frame++) {
      fit();
      const local = { seat: 0, x: me.x, y: 0, z: me.z, aim: 0, byTouch };
      closeUp.move(camera, { current: raid, blend: 0, rules, local, marks }, TICK_MS / 1000, reducedMotion);
    }
    return pose();
  }
  /** A tile's narrowest width and its depth, in CSS pixels, and whether it is wholly clear of the HUD. */
  function measure(tile) {
    const { x, z } = tileMiddle(raid.board, tile);
    const [left, right] = [x - 0.5, x + 0.5].map((edge) => camera.screenX(edge, z - 0.5) / RATIO);
    const [top, bottom] = [z - 0.5, z + 0.5].map((edge) => camera.screenY(edge) / RATIO);
    const gaps = [left - insets.left, width - insets.right - right, top - insets.top, height - insets.bottom - bottom];
    return { size: Math.min(right - left, bottom - top), isInView: Math.min(...gaps) > -1 };
  }
  const tick = () => step(raid, { commands: [], fighters: [[]] });
  return { raid, rules, me, closeUp, wide, draw, measure, tick };
}

describe.each(SCREENS)("on $width × $height", (screen) => {
  test.each([false, true])(
    "gems in reach are 40 pixels wherever one stands, with reduced motion %s",
    (reducedMotion) => {
      for (const board of [{}, { width: 24, height: 24 }, { width: 9, height: 7 }]) {
        const { raid, rules, me, draw, measure } = phone(screen, { reducedMotion, board });
        for (const tile of raid.board.gems.keys()) {
          Object.assign(me, tileMiddle(raid.board, tile));
          draw({}, 12);
          const gems = tilesInReach(raid, me, rules).map(measure);
          expect(Math.min(...gems.map(({ size }) => size))).toBeGreaterThanOrEqual(40);
          expect(measure(tile).isInView).toBe(true);
          expect(gems.filter(({ isInView }) => isInView).length).toBeGreaterThanOrEqual(gems.length / 2);
        }
      }
    },
  );

  test("a hinted swap at the edge of the reach is brought into view", () => {
    const { raid, me, draw, measure } = phone(screen);
    Object.assign(me, { x: 6.5, z: 4.5 });
    for (const [from, to] of [
      [6, 5],
      [110, 111],
      [54, 53],
      [62, 63],
    ]) {
      draw({ hint: { from, to } }, 30);
      expect([from, to, 4 * raid.board.width + 6].map((tile) => measure(tile).isInView)).toEqual([true, true, true]);
    }
  });
});

describe.each([false, true])("with reduced motion %s", (reducedMotion) => {
  test.each([false, true])("the whole board is back by each clash, with a finger held down %s", (holds) => {
    const { raid, wide, draw, tick } = phone(SCREENS[0], { reducedMotion });
    const closeTurns = new Set();
    while (raid.turn.number < 4) {
      tick();
      const [block] = draw(holds && closeTurns.has(raid.turn.number) ? { drag: { from: 0, to: 1 } } : {});
      if (!isCalm(raid)) expect(block).toBe(wide[0]);
      else if (block > 40 * RATIO) closeTurns.add(raid.turn.number);
    }
    expect([...closeTurns]).toEqual([1, 2, 3]);
  });

  test("nothing moves under a finger, until the camera says that the drag must end", () => {
    const { raid, me, closeUp, draw, tick } = phone(SCREENS[1], { reducedMotion });
    const held = draw({}, 3);
    Object.assign(me, { x: 0.5, z: 0.5 });
    for (;;) {
      tick();
      const pose = draw({ drag: { from: 0, to: 1 } });
      if (closeUp.isReturning) break;
      expect(pose).toEqual(held);
    }
    expect(raid.turn.calmEndTick - raid.tick).toBe(4);
  });
});

test("reduced motion cuts between still views", () => {
  const { me, wide, draw } = phone(SCREENS[0], { reducedMotion: true });
  const poses = new Set();
  for (me.x = 0.5; me.x < 12.5; me.x += 0.1) poses.add(String(draw()));
  expect([poses.size <= 5, poses.has(String(wide))]).toEqual([true, false]);
});

test("it stays close for a fallen player, and wide for a mouse or with no swap left", () => {
  const { raid, me, wide, draw } = phone(SCREENS[0]);
  Object.assign(me, { swapSpent: true, setUpsLeft: 0 });
  expect(draw({}, 12)).toEqual(wide);
  Object.assign(me, { swapSpent: false, downed: true });
  raid.tick = raid.turn.calmEndTick + 20;
  expect(draw({}, 12)[0]).toBeGreaterThan(40 * RATIO);
  expect(phone(SCREENS[0], { byTouch: false }).draw({}, 12)).toEqual(wide);
});
