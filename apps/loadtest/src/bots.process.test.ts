import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fetchOpenRaids } from "@matchblade/protocol/link";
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

// These judge what is counted and reported, not how fast this machine is.
const patient = { overloadPercent: 100 };
const countsOnly = ["--no-default-thresholds", "--threshold", "dropped==0", "--threshold", "joinFailures==0"];
const LOAD_TOKEN = "a-token-for-these-tests";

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

const bots = (flags, url = server.url) => resultsOf(startBots(url, flags, "--json", ...countsOnly));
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
  expect(near.inputAckMs.min).toBeLessThan(50);
  expect(far.inputAckMs.min).toBeGreaterThanOrEqual(100);
  expect(far.inputAckMs.min).toBeLessThan(150);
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
  expect(results).toMatchObject({ code: 99, verdict: "fail", reason: expect.stringContaining("patchGapMs.max") });
  // The inputs that fell due during the pause are each in the histogram, not just the first.
  expect(results.inputAckMs.p90).toBeGreaterThan(500);
});

test.concurrent("a reconnect storm, on stalling lines, gives every bot its seat back", async ({ expect }) => {
  const results = await bots(
    "--scenario reconnect-storm --clients 4 --spectators 2 --ramp 2 --duration 5 --stall-every 1 --stall-for 200ms",
  );
  expect(results).toMatchObject({
    joined: 6,
    cuts: 6,
    reconnects: 6,
    reconnectFailures: 0,
    dropped: 0,
    raidsResumed: 0,
  });
  expect(results.patchGapMs.max).toBeGreaterThan(190);
});

test.concurrent("misbehaving bots are cut off, and counted apart", async ({ expect }) => {
  const results = await bots("--clients 8 --duration 6 --misbehave 25% --mischief malformed,flood");
  expect(results).toMatchObject({ joined: 6, dropped: 0, badFramesSent: 0, inputsUnacked: 0 });
  expect(Object.keys(results.misbehaving.causes.dropped).sort()).toEqual(["badFrames", "flooding"]);
});

test.concurrent("with churn, strangers keep opening new raids", async ({ expect }) => {
  const results = await bots("--scenario churn --clients 4 --stay 1 --duration 5");
  expect(results).toMatchObject({ joinFailures: 0, dropped: 0, inputsUnacked: 0 });
  expect(results.raidsStarted).toBeGreaterThan(1);
});

test.concurrent("a capacity search stops where the server is full, and says so", async ({ expect }) => {
  const small = await serve({ settings: { server: { ...patient, maxPlayers: 8 } } });
  const run = startBots(small.url, "--find-capacity --clients 16 --step 4 --duration 1", ...countsOnly);
  const { stdout, code } = await run.finished;
  await small.stop();
  expect(stdout).toMatch(/failed joins?: The server is full\. Raise its server\.maxPlayers/);
  expect(stdout).toContain("Held 8 clients, but not 12. Missed joinFailures==0.");
  expect(code).toBe(0);
});

test("bots finish raids and queue again, and meet people only with --mix", async ({ expect }) => {
  const rules = { bosses: { gardener: { enrageTicks: 20 } }, bossFight: { enrageGraceTicks: 0 } };
  const brief = await serve({ settings: { server: { ...patient, countdownSeconds: 0 }, rules } });
  const apart = startBots(brief.url, "--clients 4 --boss gardener --duration 5 --json", ...countsOnly);
  await apart.waitForOutput(/playing/);
  expect(await fetchOpenRaids(brief)).toEqual([]);
  const results = await resultsOf(apart);
  expect(results).toMatchObject({ raidsWon: 0, dropped: 0, inputsUnacked: 0 });
  expect(results.raidsFinished).toBeGreaterThan(0);
  expect(results.joined).toBeGreaterThanOrEqual(8);

  const mixed = startBots(brief.url, "--clients 2 --mix");
  await waitFor("a public raid", async () => (await fetchOpenRaids(brief)).length > 0);
  await mixed.stop("SIGINT");
  await brief.stop();
});

test("after the server is killed and restarted, bots are back in their own fighters, and say so", async ({
  expect,
}) => {
  const place = {
    port: await freePort(),
    dataDir: tempFolder(),
    settings: { server: { ...patient, countdownSeconds: 0 } },
  };
  const first = await serve(place);
  const run = startBots(first.url, "--clients 4 --duration 120 --json");
  await run.waitForOutput(/0:05 playing/);
  await first.stop("SIGKILL");
  const second = await serve(place);
  await run.waitForOutput(/4 reconnects/);
  run.child.kill("SIGINT");
  const results = await resultsOf(run);
  await second.stop();
  expect(results).toMatchObject({ joined: 4, reconnects: 4, reconnectFailures: 0, raidsResumed: 1, raidsStarted: 1 });
  expect(results).toMatchObject({ desyncs: 0, causes: { dropped: { lost: 4 } } });
});

test("a server with a public address wants its token, and its password", async ({ expect }) => {
  const settings = { ...patient, publicUrl: "http://127.0.0.1/", loadTestToken: LOAD_TOKEN, password: "sesame" };
  const guarded = await serve({ settings: { server: settings } });
  const [wrongToken, wrongPassword, right] = await Promise.all([
    startBots(guarded.url, "--clients 1 --password sesame --token not-the-token").finished,
    startBots(guarded.url, `--clients 1 --password mellon --token ${LOAD_TOKEN}`).finished,
    bots(`--clients 1 --duration 1 --password sesame --token ${LOAD_TOKEN}`, guarded.url),
  ]);
  await guarded.stop();
  expect(wrongToken).toMatchObject({ code: 1, stderr: expect.stringContaining("server.loadTestToken as --token") });
  expect(wrongPassword).toMatchObject({ code: 1, stderr: expect.stringContaining("--password") });
  expect(right.joined).toBe(1);
  expect(JSON.stringify(right)).not.toMatch(new RegExp(`sesame|${LOAD_TOKEN}`));
});

test.concurrent.for([
  ["", /no default/],
  ["--url URL --delay 100", /write 100ms/],
  ["--url URL --threshold lag<5", /no "lag"/],
  ["--url URL --report missing/report.html", /folder does not exist/],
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
