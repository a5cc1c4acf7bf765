import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fetchOpenRaids } from "@matchblade/protocol/link";
import { defaultRules } from "@matchblade/sim";
import {
  freePort,
  repositoryRoot,
  runMatchblade,
  type Served,
  serve,
  start,
  startMatchblade,
  tempFolder,
  waitFor,
} from "@matchblade/testing";
import { afterAll, beforeAll, test } from "vitest";
import { makePlan } from "./plan/plan.ts";
import { runBots } from "./swarm/run.ts";

// These judge what is counted and reported, not how fast this machine is.
const patient = { overloadPercent: 100 };
const countsOnly = ["--no-default-thresholds", "--threshold", "dropped==0", "--threshold", "joinFailures==0"];
const LOAD_TOKEN = "a-token-for-these-tests";
const METRICS_TOKEN = "another-for-the-metrics";

let server: Served;
beforeAll(async () => {
  server = await serve({ settings: { server: patient } });
});
afterAll(() => server.stop());

const startBots = (url, flags, ...more) => startMatchblade(["bots", "--url", url, ...flags.split(" "), ...more]);

async function resultsOf(running) {
  const { stdout, code } = await running.finished;
  if (!stdout) throw new Error(running.output());
  return { ...JSON.parse(stdout), code };
}

const playing = (running, players) =>
  running.waitForOutput(new RegExp(`${players}/${players} players \\| ack p50 \\d`));

test("100 ms of added delay shows in the results and in the report, and two runs merge", async ({ expect }) => {
  const folder = tempFolder();
  const report = join(folder, "report.html");
  // They are ended together, so that they overlap however slowly each starts.
  const runs = [
    startBots(`127.0.0.1:${server.port}`, "--clients 8 --workers 2 --json", ...countsOnly),
    startBots(`ws://127.0.0.1:${server.port}/`, "--clients 4 --delay 100ms --json --report", report, ...countsOnly),
  ];
  await Promise.all([playing(runs[0], 8), playing(runs[1], 4)]);
  for (const run of runs) run.child.kill("SIGINT");
  const [near, far] = await Promise.all(runs.map(resultsOf));

  expect(near).toMatchObject({
    joined: 8,
    raidsStarted: 2,
    dropped: 0,
    desyncs: 0,
    inputsUnacked: 0,
    interrupted: true,
  });
  expect(near.generators).toHaveLength(2);
  expect(near.inputAckMs.count).toBe(near.inputsSent);
  // A busy machine can add any delay, so conditions.test.ts checks the upper bound, on a fake clock.
  expect(far.inputAckMs.min).toBeGreaterThanOrEqual(100);
  expect(far.joinMs.min).toBeGreaterThanOrEqual(200);
  const shown = /<b>([\d,]+) ms<\/b><span>input to ack, median/.exec(readFileSync(report, "utf8"));
  expect(Number(shown[1].replace(",", ""))).toBe(Math.round(far.inputAckMs.p50));

  const files = [near, far].map((results, i) => {
    writeFileSync(join(folder, `${i}.json`), JSON.stringify(results));
    return join(folder, `${i}.json`);
  });
  const both = await resultsOf(startMatchblade(["bots", "--merge", ...files, "--json"]));
  expect(both).toMatchObject({ clients: 12, joined: 12, inputsSent: near.inputsSent + far.inputsSent });
});

test("a server that pauses for two seconds fails, by the default thresholds", async ({ expect }) => {
  const run = startBots(server.url, "--clients 4 --duration 60 --json");
  await playing(run, 4);
  server.child.kill("SIGSTOP");
  await sleep(2000);
  server.child.kill("SIGCONT");
  run.child.kill("SIGINT");
  const results = await resultsOf(run);
  expect(results.verdict).not.toBe("pass");
  // The inputs that fell due during the pause are each in the histogram, not just the first.
  expect(results.inputAckMs.p95).toBeGreaterThan(500);

  // On a busy machine the generator rightly declines to judge, so the run is judged without the generator's own load.
  const file = join(tempFolder(), "paused.json");
  for (const { strain } of results.recording.generators) Object.assign(strain, { lagMs: "", busyPercent: "" });
  writeFileSync(file, JSON.stringify(results));
  expect(await resultsOf(startMatchblade(["bots", "--merge", file, "--json"]))).toMatchObject({
    code: 99,
    verdict: "fail",
    reason: expect.stringContaining("patchGapMs.max"),
  });
});

/** A run in this process, which lasts until the story has seen what it waits for. */
async function playUntil(asked, story) {
  const stop = new AbortController();
  const counts: any = {};
  const plan = makePlan({ url: server.url, clients: 4, duration: 170, ...asked });
  const run = runBots(plan, {
    interrupt: stop.signal,
    onProgress: (progress) => Object.assign(counts, progress.counts),
  });
  const until = (what, check) => waitFor(what, () => check(counts), 90_000);
  await Promise.race([story(until), run]).finally(() => stop.abort());
  return run;
}

test.concurrent("bots on networks that stall and are cut get their seats back, and so do spectators", async ({
  expect,
}) => {
  const network = { cutEvery: 3, stallEvery: 1, stallFor: 0.2 };
  const results = await playUntil({ spectators: 2, ...network }, (until) => until("cuts", (n) => n.reconnects >= 6));
  expect(results).toMatchObject({ joined: 6, reconnectFailures: 0, dropped: 0, raidsResumed: 0 });
  expect(results.cuts).toBeGreaterThanOrEqual(6);
  expect(results.patchGapMs.max).toBeGreaterThan(190);
});

test.concurrent("with churn, new guests keep opening new raids", async ({ expect }) => {
  const results = await playUntil({ stay: 1 }, (until) => until("three raids", (n) => n.raidsStarted >= 3));
  expect(results).toMatchObject({ joinFailures: 0, dropped: 0, raidsFinished: 0 });
  expect(results.joined).toBeGreaterThanOrEqual(12);
});

test.concurrent("bots finish raids and queue again, and meet people only when told to mix", async ({ expect }) => {
  const rules = { bosses: { gardener: { enrageTicks: 20 } }, bossFight: { enrageGraceTicks: 0 } };
  const brief = await serve({ settings: { server: { ...patient, countdownSeconds: 0 }, rules } });
  const results = await playUntil({ url: brief.url, boss: "gardener" }, async (until) => {
    await until("a second raid", (n) => n.raidsStarted >= 2);
    expect(await fetchOpenRaids(brief)).toEqual([]);
  });
  expect(results).toMatchObject({ raidsWon: 0, dropped: 0, joinFailures: 0 });
  expect(results.raidsFinished).toBeGreaterThan(0);
  expect(results.joined).toBeGreaterThanOrEqual(8);

  await playUntil({ url: brief.url, clients: 2, mix: true }, (until) =>
    until("a public raid", async (n) => n.inputsSent > 0 && (await fetchOpenRaids(brief)).length > 0),
  );
  await brief.stop();
});

test.concurrent("they finish gauntlets, daily raids and raids under pacts", async ({ expect }) => {
  // Fights are lost at once, and a draft that nobody answered would outlast the test.
  const bosses = Object.fromEntries(Object.keys(defaultRules.bosses).map((id) => [id, { enrageTicks: 20 }]));
  const rules = { bosses, bossFight: { enrageGraceTicks: 0 }, gauntlet: { draftTicks: 2400, settleTicks: 1 } };
  const brief = await serve({ settings: { server: { ...patient, countdownSeconds: 0 }, rules } });
  for (const wish of [{ mode: "gauntlet", pacts: ["fury"] }, { mode: "daily" }, { pacts: ["maze"] }]) {
    const results = await playUntil({ url: brief.url, clients: 2, mix: true, ...wish }, async (until) => {
      await expect.poll(() => fetchOpenRaids(brief), { timeout: 60_000 }).toContainEqual(expect.objectContaining(wish));
      await until("a finished raid", (n) => n.raidsFinished > 0);
    });
    expect(results).toMatchObject({ dropped: 0, desyncs: 0, joinFailures: 0 });
  }
  await brief.stop();
});

test.concurrent("after the server is killed and restarted, bots are back in their own fighters, and say so", async ({
  expect,
}) => {
  const settings = { server: { ...patient, countdownSeconds: 0 } };
  const place = { port: await freePort(), dataDir: tempFolder(), settings };
  let node = await serve(place);
  const results = await playUntil({ url: node.url }, async (until) => {
    await until("a raid worth saving", (n) => n.checksums >= 4);
    await node.stop("SIGKILL");
    node = await serve(place);
    const { inputsSent } = await until("the bots' return", (n) => n.reconnects >= 4 && n);
    await until("more play", (n) => n.inputsSent > inputsSent + 40);
  });
  await node.stop();
  expect(results).toMatchObject({ joined: 4, reconnects: 4, reconnectFailures: 0, raidsResumed: 1, raidsStarted: 1 });
  expect(results).toMatchObject({ desyncs: 0, causes: { dropped: { lost: 4 } } });
});

test.concurrent("a capacity search that meets a full server says why it stops there", async ({ expect }) => {
  const small = await serve({ settings: { server: { ...patient, maxPlayers: 4 } } });
  const flags = "--find-capacity --clients 16 --step 8 --ramp 2 --duration 3";
  const { stdout, code } = await startBots(small.url, flags, ...countsOnly).finished;
  await small.stop();
  expect(stdout).toMatch(/failed joins?: The server is full\. Raise its server\.maxPlayers/);
  expect(stdout).toContain("✗ joinFailures==0");
  expect(stdout).toContain("The server ran out of places");
  expect(code).toBe(99);
});

test("a server with a public address wants its tokens and its password, and its admin page will do as the address", async ({
  expect,
}) => {
  const junit = join(tempFolder(), "junit.xml");
  const baseline = join(repositoryRoot, "fixtures/0.1.0/load-results/run.json");
  const settings = {
    ...patient,
    metricsToken: METRICS_TOKEN,
    publicUrl: "http://127.0.0.1/",
    loadTestToken: LOAD_TOKEN,
    password: "sesame",
  };
  const guarded = await serve({ settings: { server: settings } });
  const [wrongToken, wrongPassword, wrongMetrics, blind, right] = await Promise.all([
    startBots(guarded.url, "--clients 1 --password sesame --token not-the-token").finished,
    startBots(guarded.url, `--clients 1 --password mellon --token ${LOAD_TOKEN}`).finished,
    startBots(guarded.url, "--clients 1 --password sesame --metrics-token not-the-token").finished,
    startBots(guarded.url, `--password sesame --token ${LOAD_TOKEN} --threshold server.memoryMb<900`).finished,
    resultsOf(
      startBots(
        `${guarded.url.replace(/\/$/, "")}/admin/#x`,
        `--clients 1 --duration 2 --password sesame --token ${LOAD_TOKEN} --metrics-token ${METRICS_TOKEN}`,
        "--json",
        "--junit",
        junit,
        "--baseline",
        baseline,
        ...countsOnly,
      ),
    ),
  ]);
  await guarded.stop();
  expect(wrongToken).toMatchObject({ code: 1, stderr: expect.stringContaining("server.loadTestToken as --token") });
  expect(wrongPassword).toMatchObject({ code: 1, stderr: expect.stringContaining("--password") });
  expect(wrongMetrics).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("server.metricsToken as --metrics-token"),
  });
  expect(blind).toMatchObject({ code: 1, stderr: expect.stringContaining("memoryMb<900 needs the server's metrics") });
  expect(right.joined).toBe(1);
  expect(right.server.memoryMb).toBeGreaterThan(20);
  expect(right.baseline.differences).toContainEqual({ setting: "--clients", before: "4", now: "1" });
  expect(readFileSync(junit, "utf8")).toContain('name="joinFailures==0"');
  expect(JSON.stringify(right)).not.toMatch(new RegExp(`sesame|${LOAD_TOKEN}|${METRICS_TOKEN}`));
});

test.concurrent.for([
  ["", /no default/],
  ["--url URL --delay 100", /write 100ms/],
  ["--url URL --threshold lag<5", /no "lag"/],
  ["--url URL --threshold groups.far.dropped==0", /no group "far"/],
  ["--url URL --stall-for 1", /does nothing without --stall-every/],
  ["--url URL --report missing/report.html", /folder does not exist/],
  ["--url URL --junit run.json --baseline run.json", /named twice/],
])("bots %s is bad usage", async ([flags, why], { expect }) => {
  const { code, stderr } = await runMatchblade([
    "bots",
    ...flags.replace("URL", server.url).split(" ").filter(Boolean),
  ]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(why) });
});

test.concurrent("too low a file limit is found before the run", async ({ expect }) => {
  const command = [process.execPath, join(repositoryRoot, "apps/cli/src/main.ts"), "bots", "--url", server.url];
  const { code, stderr } = await start("sh", ["-c", 'ulimit -n 200 && exec "$@" --clients 100', "sh", ...command])
    .finished;
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/limit here is 200.*ulimit -n 228/) });
});
