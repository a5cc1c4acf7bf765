import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { afterAll, expect, test } from "vitest";

const server = await serve({ settings: { server: { overloadPercent: 100, countdownSeconds: 0 } } });
afterAll(() => server.stop());

function startPlan(files, flags) {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "plans"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, "plans", name), text);
  return startMatchblade(["bots", "--url", server.url, "--plan", "plans/plan.yaml", "--json", ...flags.split(" ")], {
    cwd,
  });
}

test("groups play by their own brains, the load falls, and Prometheus can watch on loopback", async () => {
  const plan = `
stages:
  - { name: spike, clients: 12, ramp: 0, duration: 2 }
  - { name: after, clients: 6, ramp: 0, duration: 1h }
groups:
  stock:
  Clumsy: { brain: clumsy.mjs, spectators: 2 }`;
  // Each of its swaps names gems that are not there.
  const clumsy = `export default () => ({
    think: ({ tick }) => (tick % 5 ? {} : { swapFrom: 0, swapTo: 1, swapFromGem: 99, swapToGem: 99 }),
  });`;
  const run = startPlan({ "plan.yaml": plan, "clumsy.mjs": clumsy }, "--metrics-port 0");
  const [, url] = await run.waitForOutput(/metrics are at (http:\/\/127\.0\.0\.1:\S+)/);
  await waitFor("the second stage, and swaps by both groups", async () => {
    const text = await (await fetch(url)).text();
    const wanted = ['stage{stage="after"} 1\n', 'players{group="stock"} 3\n', 'players{group="Clumsy"} 3\n'];
    return wanted.every((line) => text.includes(line)) && text.match(/_swaps_total\S+ [1-9]/g)?.length === 2;
  });
  const { groups, stages } = JSON.parse((await run.stop("SIGINT")).stdout);
  expect(groups.Clumsy).toMatchObject({ clients: 6, refusedSwapShare: 1, dropped: 0 });
  expect(groups.Clumsy.pressToEffectMs.count).toBeGreaterThanOrEqual(groups.Clumsy.swaps);
  expect(groups.stock.swaps).toBeGreaterThan(groups.stock.swapsRefused);
  expect([stages.spike.finished, stages.after.finished]).toEqual([true, false]);
});

test("--abort-on-fail ends a run that can no longer pass", async () => {
  const plan = "stages: [{ clients: 2, duration: 1h }]\nthresholds: [joined<2]";
  const { code, stdout } = await startPlan({ "plan.yaml": plan }, "--abort-on-fail").finished;
  expect([code, JSON.parse(stdout).reason]).toEqual([99, expect.stringMatching(/Missed .*joined<2.*no longer pass/)]);
});

test("a boss that the server lacks names its group's line, and a port in use is named", async () => {
  const files = { "plan.yaml": "groups:\n  near:\n  far: { boss: dragon }" };
  const [boss, port] = await Promise.all(
    ["--seed 1", `--metrics-port ${server.port}`].map((flags) => startPlan(files, flags).finished),
  );
  expect([boss.code, boss.stderr]).toEqual([
    2,
    expect.stringMatching(/plan.yaml:3: groups.far: The server has no boss/),
  ]);
  expect([port.code, port.stderr]).toEqual([1, expect.stringContaining("another program uses that port")]);
});
