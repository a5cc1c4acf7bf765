import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Ticker } from "./ticker.ts";

let stalledMs = 0;
const now = () => performance.now() + stalledMs;

beforeEach(() => {
  stalledMs = 0;
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

function addRoom(ticker: Ticker) {
  const ticks: { atMs: number; latenessMs: number; dropped: number }[] = [];
  const room = {
    ticks,
    isIdle: false,
    tick(latenessMs: number, dropped: number) {
      ticks.push({ atMs: now(), latenessMs, dropped });
      return room.isIdle;
    },
  };
  ticker.add(room);
  return room;
}

test("rooms tick twenty times a second, spread evenly over the 50 ms, whatever the wall clock does", () => {
  const ticker = new Ticker(now);
  const rooms = Array.from({ length: 120 }, () => addRoom(ticker));
  vi.advanceTimersByTime(1000);
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(997);
  expect(new Set(rooms.map(({ ticks }) => ticks.length))).toEqual(new Set([40]));
  const phases = Object.values(Object.groupBy(rooms, ({ ticks }) => ticks.at(-1)!.atMs % 50));
  expect(phases.map((sharing) => sharing!.length)).toEqual(new Array(10).fill(12));
  for (const room of rooms) ticker.remove(room);
  expect(vi.getTimerCount()).toBe(0);
});

test("a few rooms share one wake-up", () => {
  const ticker = new Ticker(now);
  const rooms = Array.from({ length: 15 }, () => addRoom(ticker));
  vi.advanceTimersByTime(1000);
  expect(new Set(rooms.map(({ ticks }) => ticks.at(-1)!.atMs % 50)).size).toBe(2);
});

test("idle rooms all share one wake-up and lose no tick, and one that wakes is on time again", () => {
  const ticker = new Ticker(now);
  const rooms = Array.from({ length: 100 }, () => Object.assign(addRoom(ticker), { isIdle: true }));
  vi.advanceTimersByTime(1002);
  expect(new Set(rooms.map(({ ticks }) => ticks.at(-1)!.atMs)).size).toBe(1);
  expect(new Set(rooms.map(({ ticks }) => ticks.length))).toEqual(new Set([21, 20]));
  const waking = rooms[25];
  waking.isIdle = false;
  vi.advanceTimersByTime(150);
  expect(waking.ticks).toHaveLength(23);
  expect(waking.ticks.at(-1)!.latenessMs).toBe(0);
});

test("a short stall is made up, and a long one is dropped and reported", () => {
  const { ticks } = addRoom(new Ticker(now));
  vi.advanceTimersByTime(10);
  stalledMs += 200;
  vi.advanceTimersByTime(100);
  expect(ticks.map(({ dropped }) => dropped)).toEqual(new Array(7).fill(0));
  expect(ticks[1].latenessMs).toBe(200);
  stalledMs += 2000;
  vi.advanceTimersByTime(50);
  expect(ticks.slice(7)).toMatchObject([{ latenessMs: 2000, dropped: 40 }]);
});
