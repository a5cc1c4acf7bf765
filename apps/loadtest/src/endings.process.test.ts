import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, type Served, serve, startMatchblade, tempFolder } from "@matchblade/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

const settings = { server: { overloadPercent: 100, countdownSeconds: 0 } };
let server: Served;
beforeAll(async () => {
  server = await serve({ settings });
});
afterAll(() => server.stop());

// A brain that leaks soon fills a heap this small.
const env = { NODE_OPTIONS: "--max-old-space-size=128" };

/** Starts a run whose output files hold an earlier pass. No threshold of its own can stop it from passing. */
function startRun(url, ...flags) {
  const cwd = tempFolder();
  for (const file of ["junit.xml", "report.html"]) writeFileSync(join(cwd, file), "PASS");
  const outputs = "--json --junit junit.xml --report report.html --no-default-thresholds --threshold desyncs==0";
  const run = startMatchblade(["bots", "--url", url, ...outputs.split(" "), ...flags], { cwd, env });
  async function expectNoPass(reason) {
    const { code, signal, stdout } = await run.finished;
    const [junit, report] = ["junit.xml", "report.html"].map((file) => readFileSync(join(cwd, file), "utf8"));
    expect(junit).toMatch(new RegExp(`<error message="[^"]*(${reason})`));
    expect(report).toMatch(new RegExp(`NO VERDICT</b><p>[^<]*(${reason})`));
    if (signal === "SIGKILL") return;
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({
      code: 1,
      verdict: "none",
      reason: expect.stringMatching(reason),
    });
  }
  return { ...run, expectNoPass, joined: () => run.waitForOutput(/: [1-9]\d*\/\d+ players/) };
}

test.each([
  ["SIGTERM", "interrupted"],
  ["SIGHUP", "interrupted"],
  ["SIGKILL", "has not finished"],
])("a run that gets %s passes in no output", async (signal, reason) => {
  const run = startRun(server.url, "--clients", "8", "--ramp", "10m");
  await run.joined();
  run.child.kill(signal);
  await run.expectNoPass(reason);
});

test.each([
  ["crashes its generator", "ended early", 'export default () => process.kill(process.pid, "SIGKILL");'],
  [
    "leaks memory",
    "ran out of memory. The brain .* may leak",
    "const kept = []; export default () => ({ think: () => (kept.push(Array(2e6).fill(0.5)), {}) });",
  ],
  [
    "leaves a rejection unhandled in play",
    "The brain .* rejection unhandled: Error: oops",
    'export default () => ({ think: () => (Promise.reject(new Error("oops")), {}) });',
  ],
  ["leaves one as it loads", "The brain .* rejection unhandled: 7", "Promise.reject(7); export default () => {};"],
])("nor does a run whose brain %s", async (_, reason, code) => {
  const brain = join(tempFolder(), "brain.mjs");
  writeFileSync(brain, code);
  const run = startRun(server.url, "--clients", "1", "--brain", brain);
  await run.expectNoPass(reason);
  expect(run.output()).not.toMatch(/node:internal|FATAL ERROR|Node\.js v/);
});

test("nor a run that finds no server", async () => {
  await startRun(`http://127.0.0.1:${await freePort()}`).expectNoPass("Cannot test");
});

test("nor a run in which half of the bots never join", async () => {
  const small = await serve({ settings: { server: { ...settings.server, maxPlayers: 4 } } });
  await startRun(small.url, "--clients", "8", "--ramp", "0", "--duration", "1").expectNoPass(
    "not on the server|before any bot",
  );
  await small.stop();
});

test("a run whose server dies for good fails early, and says so", async () => {
  const doomed = await serve({ settings });
  const run = startRun(doomed.url, "--clients", "2", "--duration", "1h", "--give-up-after", "1");
  await run.joined();
  await doomed.stop();
  const { code, stdout } = await run.finished;
  expect([code, JSON.parse(stdout).reason]).toEqual([99, expect.stringMatching(/^The server went down.* of 3601 s/)]);
});
