import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { summarizeServer } from "../measure/server-load.ts";
import { MetricsWatcher } from "./metrics.ts";

const page = (started, ticks, msEach) => `# TYPE process_start_time_seconds gauge
process_start_time_seconds ${started}
process_cpu_seconds_total ${ticks / 100}
process_resident_memory_bytes 1.5e+8
matchblade_loop_utilisation_ratio 0.25
matchblade_tick_duration_seconds_bucket{le="0.01"} ${ticks}
matchblade_tick_duration_seconds_bucket{le="+Inf"} ${ticks}
matchblade_tick_duration_seconds_sum ${(ticks * msEach) / 1000}
`;

async function watcherOf(pages, status = 200) {
  const server = createServer((_, response) => response.writeHead(status).end(pages.shift())).listen(0, "127.0.0.1");
  await once(server, "listening");
  const watcher = new MetricsWatcher(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    watcher.stop();
    server.close().closeAllConnections();
  });
  return watcher;
}

async function afterReading(pages, status?) {
  const watcher = await watcherOf(pages, status);
  while (pages.length > 0) await watcher.read();
  return summarizeServer(watcher.take().server);
}

test("metrics are lacking from the third second without a reading until the next reading", async () => {
  const watcher = await watcherOf([page(1, 100, 1), page(1, 200, 1)]);
  const lacking = () => watcher.take().lacksMetrics;
  await watcher.read();
  expect(Array.from({ length: 5 }, lacking)).toEqual([false, false, false, true, true]);
  await watcher.read();
  expect(lacking()).toBe(false);
});

test("what the server did before the run does not count", async () => {
  const summary = await afterReading([page(1, 100, 1), page(1, 200, 2)]);
  expect(summary).toMatchObject({ tickMeanMs: 3, loopPercent: 25, memoryMb: 150 });
});

test("nodes that answer in turn, or a server that restarts, are each counted from their own last reading", async () => {
  const pages = [page(1, 9000, 1), page(2, 100, 3), page(1, 9100, 1), page(2, 200, 3)];
  expect((await afterReading(pages)).tickMeanMs).toBe(2);
});

test.each([
  [9e6, 100],
  [100, 9e6],
])("nodes that started together, and have run %d and %d ticks, give no rates", async (one, other) => {
  const pages = [page(1, one, 1), page(1, other, 3), page(1, one + 100, 1)];
  expect(await afterReading(pages)).toMatchObject({ tickMeanMs: null, cpuPercent: null, loopPercent: 25 });
});

test.each([
  [401, /--metrics-token/],
  [404, /answered 404.*proxy/],
  [200, /no metrics/],
])("an answer of %d with no metrics names the remedy", async (status, why) => {
  await expect(afterReading(["<html>"], status)).rejects.toThrow(why);
});
