/** The real controller, prediction, timeline and simulation across a slow link, on a fake clock that never stalls. */
import {
  BOSS_ID,
  blankInput,
  Control,
  createRaid,
  type FighterInput,
  inputAllowance,
  type Raid,
  resolveRules,
  step,
  TICK_MS,
} from "@matchblade/sim";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { snapshot } from "../../testing/arena/snapshot.ts";
import { scatter } from "../art/path.ts";
import { PlayerController } from "./player-controller.ts";
import { Timeline } from "./timeline.ts";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
const FRAME_MS = 10;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** One direction of a connection. As in TCP, nothing overtakes. */
function slowLine(random: () => number) {
  let lastMs = 0;
  return (deliver: () => void) => {
    lastMs = Math.max(lastMs, performance.now() + Math.round((ROUND_TRIP_MS + JITTER_MS * (2 * random() - 1)) / 2));
    setTimeout(deliver, lastMs - performance.now());
  };
}

function farPlayer(seed: number, changes: object = {}, beforeStep = (_raid: Raid) => {}, relics: string[] = []) {
  vi.clearAllTimers();
  const rules = resolveRules({
    board: { width: 24, height: 9 },
    bossFight: { openingTicks: 1200 },
    bosses: { practice: { width: 1.2, speed: 0 } },
    ...changes,
  });
  const fighters = [{ weapon: "sword" as const, control: Control.Human, relics }];
  const raid = createRaid({ seed, bossId: "practice", difficulty: "normal", fighters }, rules);
  const random = scatter(seed);
  const [up, down] = [slowLine(random), slowLine(random)];
  const sent: FighterInput[] = [];
  const arrived: FighterInput[] = [];
  let onSend = () => {};
  // What the controller and the SDK's reconciler use of an input handle.
  const input = {
    data: blankInput(),
    lastProcessed: 0,
    sentCount: 0,
    get pendingCount() {
      return this.sentCount - this.lastProcessed;
    },
    replayBufferSize: 64,
    at: (sequence: number) => sent[sequence - 1],
    reckonTimeAt: () => 0,
    onSend: (listener: () => void) => (onSend = listener),
    send() {
      const copy = { ...this.data };
      this.sentCount = sent.push(copy);
      up(() => arrived.push(copy));
      onSend();
    },
  };

  const timeline = new Timeline();
  const hits: number[] = [];
  let taken = 0;
  setInterval(() => {
    beforeStep(raid);
    const inputs = arrived.splice(0, inputAllowance(raid, 0));
    taken += inputs.length;
    for (const event of step(raid, { commands: [], fighters: [inputs] }))
      if (event.kind === "hit") hits.push(event.target);
    const [view, acknowledged] = [snapshot(raid), taken];
    down(() => {
      input.lastProcessed = acknowledged;
      timeline.add({ view, events: [] }, performance.now());
      controller.prediction.confirm(view, performance.now());
    });
  }, TICK_MS);
  // The client's ticks fall at any offset from the server's.
  vi.advanceTimersByTime(Math.floor(random() * TICK_MS));
  const controller = new PlayerController({
    arena: { startSwing() {}, toFloor: (x: number, z: number) => ({ x, z }) } as any,
    input: input as any,
    view: snapshot(raid),
    seat: 0,
    rules,
    seenTick: (nowMs) => Math.round(timeline.tickAt(nowMs)),
    onOtherAction() {},
  });
  controller.live = true;
  setInterval(() => timeline.advance(performance.now()), FRAME_MS);
  return { raid, controller, timeline, hits };
}

test.each(SEEDS)("99 corrections in 100 are under 0.1 block (jitter seed %i)", (seed) => {
  const { raid, controller } = farPlayer(seed);
  const xs = new Set<number>();
  for (let leg = 0; leg < 24; leg++) {
    const way = leg % 2 === 0 ? -1 : 1;
    if (leg % 3 === 0) controller.hold("jump");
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

test("prediction and the swap preview follow a relic's rules", () => {
  const changes = { movement: { walkSpeed: 0.4 }, board: { swapReachSteps: 6 } };
  const [plain, holder] = [[], ["boots"]].map((relics) => {
    const { controller } = farPlayer(1, { relics: { boots: { changes } } }, undefined, relics);
    controller.move({ x: -1, z: 0 });
    vi.advanceTimersByTime(1000);
    expect(Math.max(...controller.prediction.corrections)).toBeLessThan(0.001);
    controller.pointAt({ x: 3, y: 3 });
    controller.hold("grab");
    return { x: controller.prediction.state.x, reach: controller.marks(performance.now()).reach!.length };
  });
  expect(holder.x).toBeLessThan(plain.x - 2);
  expect(holder.reach).toBeGreaterThan(plain.reach);
});

/** The boss crosses 3.5 blocks in the time that the picture lags the server: farther than a blade reaches. */
function swingAtPassingBoss(seed: number, changes?: object): number[] {
  const passingTick = 60;
  const { controller, timeline, hits } = farPlayer(seed, changes, (raid) => {
    Object.assign(raid.fighters[0], { x: 12, z: 6 });
    Object.assign(raid.boss, { x: Math.max(1, Math.min(23, 12 + (raid.tick + 1 - passingTick) * 0.7)), z: 4.5 });
  });
  controller.aimAlong({ x: 0, z: -1 });
  // The first hit test comes three ticks after the input, which leaves within a tick.
  while (timeline.tickAt(performance.now()) < passingTick - 3.5) vi.advanceTimersByTime(FRAME_MS);
  controller.hold("attack");
  controller.release("attack");
  vi.advanceTimersByTime(1500);
  return hits;
}

test.each(SEEDS)(
  "a swing that visibly connects with a passing boss lands, thanks to the rewind (jitter seed %i)",
  (seed) => {
    expect(swingAtPassingBoss(seed)).toEqual([BOSS_ID]);
    expect(swingAtPassingBoss(seed, { melee: { rewindTicks: 0 } })).toEqual([]);
  },
);
