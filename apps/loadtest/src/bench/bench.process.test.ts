import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runMatchblade, startMatchblade, tempFolder } from "@matchblade/testing";
import { test } from "vitest";

// These check that each figure is measured. How large it is depends on the machine, and is for the benchmark to say.
async function bench(flags, ...more) {
  const small = "bench --json --clients 8 --seconds 1 --warm-up 0.5 --rounds 1";
  const { code, stdout, stderr } = await runMatchblade([...`${small} ${flags}`.split(" "), ...more]);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

test.concurrent("the three servers are each measured", async ({ expect }) => {
  const { floor, plain, game, targets, trials } = await bench("--parts compare");
  for (const { cpuMicrosPerClientTick, bytesPerClientPerSecond, inputAckMs } of [floor, plain, game]) {
    expect(cpuMicrosPerClientTick).toBeGreaterThan(0);
    expect(bytesPerClientPerSecond).toBeGreaterThan(0);
    expect(inputAckMs.p99).toBeGreaterThan(inputAckMs.p50);
  }
  // Eight bytes, a two-byte header and a mask, twenty times a second.
  expect(floor.bytesUpPerClientPerSecond).toBe(280);
  // A room in which nothing moved would send eleven bytes a tick.
  expect(plain.bytesPerClientPerSecond).toBeGreaterThan(12 * 20);
  expect(game.raidAgeSeconds).toBeGreaterThan(0);
  const lastCpu = (kind) => trials.findLast(({ server }) => server === kind).cpuMicrosPerClientTick;
  expect(targets[0].value).toBeCloseTo(lastCpu("game") / lastCpu("plain"), 2);
  expect(game.generatorCpuPercent).toBeGreaterThan(0);
});

test.concurrent("the simulation is timed, the game profiled, and its heap sampled under churn", async ({ expect }) => {
  const file = join(tempFolder(), "game.cpuprofile");
  const { simulate, profile, soak } = await bench("--parts simulate,soak --soak 8 --profile", file);
  expect(simulate.timesRealTime.median).toBeGreaterThan(1);
  expect(JSON.parse(readFileSync(file, "utf8")).samples.length).toBeGreaterThan(0);
  // Which code a sampler catches in one second is chance. hot-spots.test.ts checks the names.
  expect(profile.packages.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 1);
  expect(soak.samples).toHaveLength(8);
  expect(soak.raidsStarted).toBeGreaterThan(2);
});

test.concurrent("idle lobbies are opened and measured", async ({ expect }) => {
  const { idle } = await bench("--parts idle --lobbies 5");
  expect(idle).toEqual({ lobbies: 5, cpuPercent: expect.anything() });
  expect(idle.cpuPercent.median).toBeGreaterThan(0);
});

test.concurrent("an interrupted benchmark exits 1, and its JSON has no verdict", async ({ expect }) => {
  const run = startMatchblade("bench --json --parts simulate --rounds 50 --clients 8".split(" "));
  await run.waitForOutput(/timing the simulation/);
  const { code, stdout } = await run.stop("SIGTERM");
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 1, verdict: "none", interrupted: true });
});
