import { type RaidEvent, type RaidView, TICK_MS } from "@matchblade/sim";
import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

function snapshot(tick: number) {
  return { view: { tick } as RaidView, events: [{ kind: "passed", by: tick } as RaidEvent] };
}

/** Frames at 100 a second, over snapshots that each arrive `delayMs(tick)` late. */
function watch(ticks: number, delayMs: (tick: number) => number) {
  const timeline = new Timeline();
  const frames = [];
  for (let nowMs = 0, next = 0; nowMs < ticks * TICK_MS; nowMs += 10) {
    while (next * TICK_MS + delayMs(next) <= nowMs) timeline.add(snapshot(next++), nowMs);
    const moment = timeline.advance(nowMs);
    if (!moment) continue;
    const shown = moment.previous.tick + moment.blend * (moment.current.tick - moment.previous.tick);
    frames.push({ shown, behind: next - 1 - shown, events: moment.events });
  }
  return frames;
}

test("jitter does not show, and the picture stays within two ticks of the newest", () => {
  const frames = watch(200, (tick) => 75 + ((tick * 7) % 4) * 10).slice(200);
  for (const [index, frame] of frames.slice(1).entries()) {
    expect(frame.shown - frames[index].shown).toBeCloseTo(10 / TICK_MS, 1);
    expect(frame.behind).toBeLessThan(2);
  }
});

test("each event is played once and in order, across a stall", () => {
  const played = watch(200, (tick) => (tick >= 50 && tick < 60 ? (60 - tick) * TICK_MS : 20)).flatMap(
    ({ events }) => events,
  );
  expect(played.length).toBeGreaterThan(190);
  expect(played).toEqual(played.map((_, by) => ({ kind: "passed", by })));
});

test("after a minute with no frames, only the present is played", () => {
  const timeline = new Timeline();
  for (let tick = 0; tick <= 1200; tick++) timeline.add(snapshot(tick), tick * TICK_MS);
  const moment = timeline.advance(1200 * TICK_MS + 10)!;
  expect(moment.skipped).toBe(true);
  expect(moment.events).toEqual([{ kind: "passed", by: 1200 }]);
});

test("a restored raid may go back a few ticks", () => {
  const timeline = new Timeline();
  timeline.add(snapshot(500), 0);
  timeline.advance(100);
  timeline.add(snapshot(490), 9000);
  expect(timeline.advance(9010)).toMatchObject({ current: { tick: 490 }, skipped: true });
});
