import { BOSS_ID } from "@matchblade/sim";
import { expect, test, vi } from "vitest";
import { FRAME_MS, farPlayer, useFakeClock } from "../../testing/far-player.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

useFakeClock();

test.each(SEEDS)("99 corrections in 100 are under 0.1 block (jitter seed %i)", (seed) => {
  const { raid, controller } = farPlayer(seed);
  const xs = new Set<number>();
  for (let leg = 0; leg < 24; leg++) {
    const way = leg % 2 === 0 ? -1 : 1;
    if (leg % 3 === 0) controller.hold("leap");
    controller.move({ x: way, z: 0 });
    vi.advanceTimersByTime(700);
    xs.add(Math.round(raid.fighters[0].x));
    controller.move({ x: 0, z: way });
    vi.advanceTimersByTime(130);
  }
  const { corrections } = controller.prediction;
  expect([corrections.length, xs.size > 1]).toEqual([200, true]);
  expect(corrections.filter((blocks) => blocks < 0.1).length).toBeGreaterThanOrEqual(198);
});

test("prediction follows a relic's rules", () => {
  const changes = { movement: { walkSpeed: 0.4 } };
  const [plain, holder] = [[], ["boots"]].map((relics) => {
    const { controller } = farPlayer(1, { relics: { boots: { changes } } }, undefined, relics);
    controller.move({ x: -1, z: 0 });
    vi.advanceTimersByTime(1000);
    expect(Math.max(...controller.prediction.corrections)).toBeLessThan(0.001);
    return controller.prediction.state.x;
  });
  expect(holder).toBeLessThan(plain - 2);
});

/** The boss crosses 3.5 blocks in the time that the picture lags the server: farther than a blade reaches. */
function swingAtPassingBoss(seed: number, changes?: object): number[] {
  const passingTick = 60;
  const { controller, timeline, heard } = farPlayer(seed, changes, (raid) => {
    Object.assign(raid.fighters[0], { x: 12, z: 6 });
    Object.assign(raid.boss, { x: Math.max(1, Math.min(23, 12 + (raid.tick + 1 - passingTick) * 0.7)), z: 4.5 });
  });
  controller.aimAlong({ x: 0, z: -1 });
  // The first hit test comes three ticks after the input, which leaves within a tick.
  while (timeline.tickAt(performance.now()) < passingTick - 3.5) vi.advanceTimersByTime(FRAME_MS);
  controller.hold("attack");
  controller.release("attack");
  vi.advanceTimersByTime(1500);
  return heard("hit").map(({ target }) => target);
}

test.each(SEEDS)(
  "a swing that visibly connects with a passing boss lands, thanks to the rewind (jitter seed %i)",
  (seed) => {
    expect(swingAtPassingBoss(seed)).toEqual([BOSS_ID]);
    expect(swingAtPassingBoss(seed, { melee: { rewindTicks: 0 } })).toEqual([]);
  },
);
