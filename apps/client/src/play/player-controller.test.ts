import { Gem, NO_TILE, type Raid, TICK_MS, tileAt, tileMiddle } from "@matchblade/sim";
import { describe, expect, test, vi } from "vitest";
import { farPlayer, useFakeClock } from "../../testing/far-player.ts";
import { device } from "../controls/controls.ts";
import { HINT_AFTER_TICKS } from "./swap-hint.ts";

useFakeClock();

const CALM_TICKS = 60;
const CALM = { turns: { calmTicks: CALM_TICKS, stretchTicks: 0, signalTicks: 10, clashTicks: 1200 } };
const wait = (ms = 500) => vi.advanceTimersByTime(ms);

/** A player five blocks in front of the boss. */
function player(changes: object = {}, prepare = (_raid: Raid) => {}) {
  const far = farPlayer(1, changes);
  const { raid, controller, heard } = far;
  const [me] = raid.fighters;
  Object.assign(raid.boss, { x: 12.5, z: 1.5 });
  Object.assign(me, { x: 12.5, z: 6.5 });
  prepare(raid);
  wait();
  const pointAt = ({ x, z }: { x: number; z: number }) => controller.pointAt({ x, y: z });
  return {
    ...far,
    me,
    here: tileAt(raid.board, me.x, me.z),
    pointAt,
    pointAtTile: (tile: number) => pointAt(tileMiddle(raid.board, tile)),
    tap(press: Parameters<typeof controller.hold>[0]) {
      controller.hold(press);
      controller.release(press);
    },
    /** Every swap that reached the server, whether or not it was allowed. */
    swaps: () => [...heard("swap"), ...heard("refused")].map(({ from, to }) => [from, to]),
  };
}

test("a finger's drag ends where it leans when the camera must pull back, and the sliding board swaps nothing", () => {
  const { controller, me, here, pointAt, swaps, arena } = player(CALM);
  pointAt(me);
  controller.hold("touch");
  pointAt({ x: me.x + 0.4, z: me.z });
  arena.isPullingBack = true;
  pointAt({ x: me.x, z: me.z - 2 });
  controller.release("touch");
  wait();
  expect(swaps()).toEqual([[here, here + 1]]);
});

describe("the left button", () => {
  test("drags in the calm, shows friends the gem in hand, and may finish in the clash", () => {
    const { controller, me, here, pointAtTile, swaps, arena } = player(CALM);
    pointAtTile(here);
    controller.hold("click");
    wait();
    expect(me.focusTile).toBe(here);
    wait(CALM_TICKS * TICK_MS);
    pointAtTile(here + 1);
    wait();
    expect([swaps(), me.focusTile]).toEqual([[[here, here + 1]], NO_TILE]);
    expect(arena.startSwing).not.toHaveBeenCalled();
  });

  test("swaps by two clicks, and puts down a gem that gets no second", () => {
    const { me, here, pointAtTile, tap, swaps } = player({ turns: { calmTicks: 1200 } });
    pointAtTile(here);
    tap("click");
    wait();
    expect(me.focusTile).toBe(here);
    wait(3000);
    expect(me.focusTile).toBe(NO_TILE);
    tap("click");
    pointAtTile(here - 1);
    tap("click");
    wait();
    expect(swaps()).toEqual([[here, here - 1]]);
  });

  test("attacks in the clash, and clicks that drum on into the calm swap nothing", () => {
    const { raid, here, pointAtTile, tap, swaps, arena } = player();
    for (let click = 0; click < 12; click++) {
      if (click === 3) raid.turn.calmEndTick = raid.tick + 200;
      pointAtTile(here + raid.board.width + (click % 2));
      tap("click");
      wait(200);
    }
    expect(arena.startSwing).toHaveBeenCalled();
    expect(swaps()).toEqual([]);
  });

  test("pressed at the signal after a match, it swings as soon as the clash begins", () => {
    const { controller, here, pointAtTile, swaps, arena } = player(CALM, (raid) => {
      raid.fighters[0].swapSpent = true;
    });
    while (controller.shown.tick < CALM_TICKS - 8) wait(10);
    pointAtTile(here + 1);
    controller.hold("click");
    pointAtTile(here + 2);
    expect(arena.startSwing).not.toHaveBeenCalled();
    wait(1000);
    expect(arena.startSwing).toHaveBeenCalled();
    expect(swaps()).toEqual([]);
  });

  test("swaps in the clash for a player who is down", () => {
    const { controller, here, pointAtTile, swaps } = player({}, (raid) => {
      Object.assign(raid.fighters[0], { downed: true, health: 0 });
    });
    pointAtTile(here);
    controller.hold("click");
    pointAtTile(here + 1);
    wait();
    expect(swaps()).toEqual([[here, here + 1]]);
  });

  test("throws at a far boss, though the mouse moves on after the click", () => {
    const { raid, pointAt, tap, heard } = player();
    pointAt(raid.boss);
    tap("click");
    pointAt({ x: 0, z: 8 });
    wait(3000);
    expect([heard("thrown").length, heard("hit")[0]?.target]).toEqual([1, raid.boss.id]);
  });
});

test("a pad's right stick steps the cursor as far as the reach, and flicks the gem that Attack picked up", () => {
  device.value = "gamepad";
  const { controller, raid, here, tap, swaps } = player({ turns: { calmTicks: 1200 } });
  const cursor = () => controller.marks(performance.now()).hoverTile;
  function lean(x: number, ms: number) {
    for (let held = 0; held < ms; held += 10, wait(10)) controller.aimAlong({ x, z: 0 });
    controller.aimAlong(undefined);
  }
  expect(cursor()).toBe(here);
  lean(1, 100);
  expect(cursor()).toBe(here + 1);
  lean(1, 3000);
  const edge = here + raid.rules.board.swapReachSteps;
  expect(cursor()).toBe(edge);
  tap("attack");
  lean(-1, 100);
  wait();
  expect(swaps()).toEqual([[edge, edge - 1]]);
});

test("with Attack held on a gem a direction flicks it and does not walk, until the clash comes", () => {
  const { controller, me, here, swaps } = player(CALM);
  const { x } = me;
  controller.hold("attack");
  controller.move({ x: 1, z: 0 });
  wait();
  expect([swaps(), me.x]).toEqual([[[here, here + 1]], x]);
  wait(CALM_TICKS * TICK_MS);
  expect(me.x).toBeGreaterThan(x + 1);
});

describe("a thumb", () => {
  test("slides off Attack to turn a throw", () => {
    device.value = "touch";
    const { controller, raid, heard } = player();
    controller.hold("attack");
    wait(100);
    controller.aimAlong({ x: -1, z: 0 });
    controller.release("attack");
    controller.aimAlong(undefined);
    wait(3000);
    expect(heard("itemLanded")[0].tile % raid.board.width).toBeLessThan(10);
  });

  test("throws at the tumor that the fighter faces", () => {
    device.value = "touch";
    const { controller, here, tap, heard } = player({}, ({ board }) => {
      const tile = tileAt(board, 15.5, 6.5);
      [board.gems[tile], board.tiers[tile], board.tumorHp[tile]] = [Gem.None, 1, 1];
    });
    controller.move({ x: 1, z: 0 });
    wait(100);
    controller.move({ x: 0, z: 0 });
    tap("attack");
    wait(3000);
    expect(heard("tumorDestroyed")).toMatchObject([{ tile: here + 3 }]);
  });
});

test("Leap is a jump on the spot, and a dash too on the move", () => {
  const { controller, me, tap } = player({ fighter: { form: { regenAmount: 0 } } });
  const { form } = me;
  tap("leap");
  wait(300);
  expect([me.y > 0, me.form]).toEqual([true, form]);
  wait(2000);
  controller.move({ x: 1, z: 0 });
  tap("leap");
  wait(300);
  expect([me.y > 0, me.form < form]).toEqual([true, true]);
});

test("a hint comes only after a long calm with no match", () => {
  const { controller } = player({ turns: { calmTicks: 1200 }, board: { width: 24, height: 9, swapReachSteps: 8 } });
  const hint = () => controller.marks(performance.now()).hint;
  wait((HINT_AFTER_TICKS - 20) * TICK_MS);
  expect(hint()).toBeUndefined();
  wait(20 * TICK_MS);
  expect(hint()).toBeDefined();
});
