/** The real controller, prediction, timeline and simulation across a slow link, on a fake clock that never stalls. */
import { InputClock } from "@matchblade/protocol/input-timing";
import { Timeline } from "@matchblade/protocol/timeline";
import {
  blankInput,
  Control,
  createRaid,
  type FighterInput,
  inputAllowance,
  type Raid,
  type RaidEvent,
  resolveRules,
  step,
  TICK_MS,
} from "@matchblade/sim";
import { afterEach, beforeEach, vi } from "vitest";
import { scatter } from "../src/art/path.ts";
import { device } from "../src/controls/controls.ts";
import { PlayerController } from "../src/play/player-controller.ts";
import { snapshot } from "./arena/snapshot.ts";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
export const FRAME_MS = 10;

export function useFakeClock() {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal("document", { hidden: false });
    device.value = "keyboard";
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** One direction of a connection. As in TCP, nothing overtakes. */
function slowLine(random: () => number) {
  let lastMs = 0;
  return (deliver: () => void) => {
    lastMs = Math.max(lastMs, performance.now() + Math.round((ROUND_TRIP_MS + JITTER_MS * (2 * random() - 1)) / 2));
    setTimeout(deliver, lastMs - performance.now());
  };
}

/** A pixel of its screen is a block of the floor. Unless `changes` give it a calm, the raid is one long clash. */
export function farPlayer(seed: number, changes: object = {}, beforeStep = (_raid: Raid) => {}, relics: string[] = []) {
  vi.clearAllTimers();
  const rules = resolveRules({
    board: { width: 24, height: 9 },
    turns: { calmTicks: 0, stretchTicks: 0, clashTicks: 1200 },
    bossFight: { openingTicks: 1200 },
    bosses: { practice: { width: 1.2, speed: 0 } },
    ...changes,
  });
  const fighters = [{ role: "weaver" as const, control: Control.Human, relics }];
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
  const events: RaidEvent[] = [];
  let taken = 0;
  setInterval(() => {
    beforeStep(raid);
    const inputs = arrived.splice(0, inputAllowance(raid, 0));
    taken += inputs.length;
    events.push(...step(raid, { commands: [], fighters: [inputs] }));
    const [view, acknowledged] = [snapshot(raid), taken];
    down(() => {
      input.lastProcessed = acknowledged;
      timeline.add({ view, events: [] }, performance.now());
      controller.prediction.confirm(view, performance.now());
    });
  }, TICK_MS);
  // The client's ticks fall at any offset from the server's.
  vi.advanceTimersByTime(Math.floor(random() * TICK_MS));
  const arena = {
    startSwing: vi.fn(),
    startSwap() {},
    toFloor: (x: number, z: number) => ({ x, z }),
    toScreen: (x: number, y: number) => ({ x, y }),
  };
  const controller = new PlayerController({
    arena: arena as any,
    input: input as any,
    clock: new InputClock(),
    view: snapshot(raid),
    seat: 0,
    rules,
    seenTick: (nowMs) => Math.round(timeline.tickAt(nowMs)),
    onOtherAction() {},
  });
  controller.live = true;
  setInterval(() => {
    controller.shown = timeline.advance(performance.now())?.current ?? controller.shown;
  }, FRAME_MS);
  const heard = (kind: RaidEvent["kind"]): any[] => events.filter((event) => event.kind === kind);
  return { raid, controller, timeline, arena, heard };
}
