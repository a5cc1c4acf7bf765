import { expect, test } from "vitest";
import { LoadForecast } from "./load.ts";

/**
 * Rooms are asked for at a steady rate for a minute, and each fights from its fifth second. Returns how many the forecast
 * lets in. The machine has a quota, which slows nothing until it is used up.
 */
function admitted({ core = 1, raidCpu = 0.005, perSecond = 150, asked = 150 }) {
  const forecast = new LoadForecast({ utilisation: 1, cpu: core });
  const opened = [];
  for (let second = 0; second < 60; second++) {
    const before = opened.length;
    for (let each = 0; each < perSecond && opened.length < asked; each++) {
      if (Math.max(forecast.expected, forecast.utilisation) > 0.85) break;
      forecast.roomOpened();
      opened.push(second);
    }
    const fights = opened.filter((at) => second - at >= 5).length;
    const wanted = fights * raidCpu + (opened.length - before) * 0.008;
    forecast.add(
      { utilisation: wanted < core ? wanted : 1, cpu: Math.min(core, wanted) },
      { fights, coming: opened.length - fights },
    );
    if (fights * raidCpu > core) return "too many";
  }
  return opened.length;
}

test.for([150, 25, 3])("a whole core takes 150 raids that come at %i a second", (perSecond) => {
  expect(admitted({ perSecond })).toBe(150);
});

test.for([150, 25, 3])("a quarter of a core takes no more than it can run, of %i a second", (perSecond) => {
  expect(admitted({ core: 0.25, perSecond })).toBeGreaterThan(35);
});

test("a machine is judged by what raids really cost on it", () => {
  expect(admitted({ raidCpu: 0.002, perSecond: 10, asked: 300 })).toBe(300);
  expect(admitted({ raidCpu: 0.012, perSecond: 3 })).toBeGreaterThan(60);
});
