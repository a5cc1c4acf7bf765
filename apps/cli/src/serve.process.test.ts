import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, runMatchblade, serve, tempFolder, waitFor } from "@matchblade/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { joinPlayer, startFight } from "../testing/players.ts";

const ADMIN_TOKEN = "admin-0123456789abcdef";
const METRICS_TOKEN = "metrics-0123456789abcdef";
const QUICK = { countdownSeconds: 0, adminToken: ADMIN_TOKEN };

const bearer = (token) => ({ headers: { Authorization: `Bearer ${token}` } });
const statusOf = async (url, options) => (await fetch(url, options)).status;

async function admin(server, path, body, token = ADMIN_TOKEN) {
  const sending =
    body === undefined ? {} : { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const reply = await fetch(`${server.url}/admin/api/${path}`, { ...bearer(token), ...sending });
  return { status: reply.status, ...(await reply.json()) };
}

async function metric(server, name) {
  const text = await (await fetch(`${server.url}/metrics`)).text();
  return Number(
    text
      .split("\n")
      .find((line) => line.startsWith(`${name} `))
      ?.slice(name.length),
  );
}

describe("a running server", () => {
  const cwd = tempFolder();
  const rewrite = (server, rules = {}) =>
    writeFileSync(join(cwd, "settings.json"), JSON.stringify({ server: { ...QUICK, ...server }, rules }));
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve({ cwd, settings: { server: QUICK } });
  });
  afterAll(() => server.stop());

  test("a second one on its port says so in one line", async () => {
    const second = await runMatchblade(["serve", "--host", "127.0.0.1", "--port", String(server.port)]);
    expect(second.code).toBe(1);
    expect(second.stderr).toMatch(new RegExp(`^matchblade: Port ${server.port} is already in use.*\n$`));
  });

  test("its metrics follow a fight, and hold all that the dashboard and the alerts use", async () => {
    const { link } = await startFight(server.url);
    await expect(joinPlayer(server.url, { raidId: "00000000" })).rejects.toMatchObject({ reason: "gone" });
    await waitFor("some ticks", async () => (await metric(server, "matchblade_tick_duration_seconds_count")) > 3);
    expect(await metric(server, "matchblade_raids")).toBe(1);
    expect(await metric(server, "matchblade_players")).toBe(1);
    expect(await metric(server, "matchblade_sent_bytes_total")).toBeGreaterThan(100);
    expect(await metric(server, 'matchblade_refusals_total{cause="gone"}')).toBe(1);

    const exposed = (await (await fetch(`${server.url}/metrics`)).text()).match(/^\w+/gm);
    const plotted = readFileSync(join(repositoryRoot, "docker/grafana-dashboard.json"), "utf8").match(/\w+(?=\{job)/g);
    expect(plotted.length).toBeGreaterThan(20);
    expect(exposed).toEqual(expect.arrayContaining([...new Set(plotted)]));
    const alerted = readFileSync(join(repositoryRoot, "docker/prometheus-alerts.yaml"), "utf8").match(
      /matchblade_\w+/g,
    );
    expect(exposed).toEqual(expect.arrayContaining([...new Set(alerted)]));
    const guide = readFileSync(join(repositoryRoot, "docs/monitoring.md"), "utf8");
    const own = exposed
      .filter((name) => name.startsWith("matchblade_"))
      .map((name) => name.replace(/^matchblade_|_(bucket|sum|count)$/g, ""));
    expect(own.filter((name) => !guide.includes(`\`${name}\``))).toEqual([]);
    await link.leave();
  });

  test("Node's own figure for the event loop's lag leaves out the interval between its probes", async () => {
    // Probes are 100 ms apart, so the least lag could never be under that if the interval were counted.
    const least = () => metric(server, "nodejs_eventloop_lag_min_seconds");
    expect(await least()).toBeLessThan(60);
    await expect.poll(least, { interval: 300 }).toSatisfy((seconds) => seconds > 0 && seconds < 0.09);
  });

  test("nothing under /admin answers without the token, even on loopback", async () => {
    for (const path of ["load", "raids", "records"])
      expect(await statusOf(`${server.url}/admin/api/${path}`)).toBe(401);
    expect((await admin(server, "drain", {}, `${ADMIN_TOKEN}x`)).status).toBe(401);
    expect(await statusOf(`${server.url}/readyz`)).toBe(200);
  });

  test("an admin lists, announces, kicks, bans and closes, and each action is logged", async () => {
    const host = await startFight(server.url, { name: "Ada" });
    const { raidId } = host.link;
    const watcher = await joinPlayer(server.url, { raidId }, { name: "Bo", spectate: true });
    const pest = await joinPlayer(server.url, { raidId }, { name: "Pest", spectate: true });
    const { raids } = await admin(server, "raids?search=pEsT");
    expect(raids.map((raid) => raid.raidId)).toEqual([raidId]);
    const idOf = (name) => raids[0].people.find((person) => person.name === name).guestId;

    await admin(server, "announce", { text: "Back in five" });
    await expect.poll(() => host.notices).toContainEqual({ kind: "announcement", text: "Back in five" });

    expect(await admin(server, "kick", { guestId: idOf("Bo") })).toMatchObject({ ok: true });
    await expect.poll(() => watcher.ending).toBe("kicked");

    await admin(server, "ban", { guestId: idOf("Pest"), name: "Pest", reason: "Spam", hours: 1 });
    await expect.poll(() => pest.ending).toBe("banned");
    const comeBack = () => joinPlayer(server.url, { create: "private" }, { token: pest.link.token });
    await expect(comeBack()).rejects.toMatchObject({ reason: "banned" });
    await admin(server, "unban", { id: (await admin(server, "records")).bans[0].id });
    await (await comeBack()).link.leave();

    expect(host.ending).toBeUndefined();
    await admin(server, "close", { raidId });
    await expect.poll(() => host.ending).toBe("closed");

    const done = ["announce", "kick", "ban", "unban", "close"];
    await expect
      .poll(async () => (await admin(server, "records")).actions.map(({ action }) => action).reverse())
      .toEqual(done);
    const lines = server
      .output()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ msg }) => msg === "Admin action").map(({ action }) => action)).toEqual(done);
    expect(server.output()).not.toContain(ADMIN_TOKEN);
  });

  test.each([
    ["kick", "{", 400],
    ["kick", { guestId: 7 }, 400],
    ["kick", { guestId: "nobody" }, 409],
    ["ban", { reason: "Nobody in particular" }, 400],
    ["ban", { address: "10.0.0.0/33" }, 400],
    ["announce", { text: " " }, 400],
    ["announce", { text: "x".repeat(10_000) }, 413],
    ["close", { raidId: "00000000" }, 409],
    ["drain", { nodeId: "elsewhere" }, 409],
    ["constructor", {}, 404],
  ])("a bad %s is refused with a message (%#)", async (action, body, status) => {
    expect(await admin(server, action, body)).toMatchObject({
      status,
      ok: false,
      message: expect.stringMatching(/\w/),
      textCode: expect.any(String),
    });
  });

  test("a reload gives new raids the new rules, and a bad file changes nothing", async () => {
    const running = await startFight(server.url);
    const { width } = running.link.rules.board;
    rewrite({ motd: "Fresh" }, { board: { width: width + 2 } });
    server.child.kill("SIGHUP");
    await server.waitForOutput(/Changed: server.motd, rules.board.width/);

    rewrite({ motd: "Broken", maxRaids: "many" });
    expect(await admin(server, "reload", {})).toMatchObject({
      ok: false,
      message: expect.stringMatching(/settings.json:1: server.maxRaids/),
    });

    const fresh = await startFight(server.url);
    expect(fresh.link.rules.board.width).toBe(width + 2);
    expect(fresh.notices).toContainEqual({ kind: "motd", text: "Fresh" });
    const latecomer = await joinPlayer(server.url, { raidId: running.link.raidId }, { spectate: true });
    expect(latecomer.link.rules.board.width).toBe(width);
  });

  test("a reload's answer names the boards that change season, and an event that is left out", async () => {
    const reloadWith = async (boss) => {
      rewrite({ events: { cup: { name: "Cup", start: "2000-01-01", end: "2999-01-01", boss } } });
      return (await admin(server, "reload", {})).message;
    };
    await reloadWith("brood");
    expect(await reloadWith("mirror")).toMatch(/opens a new season for: Cup. Earlier seasons stay readable.$/);
    expect(await reloadWith("miror")).toMatch(/^Settings reloaded.*\n.*cup: This event is left out. No boss/);
  });

  test("once a proxy is set, loopback needs the metrics token too, and guessing is limited", async () => {
    rewrite({ trustedProxies: ["loopback"], metricsToken: METRICS_TOKEN, limits: { wrongGuessesPerMinute: 3 } });
    await admin(server, "reload", {});
    const url = `${server.url}/metrics`;
    expect(await statusOf(url)).toBe(401);
    expect(await statusOf(url, bearer(METRICS_TOKEN))).toBe(200);
    const guesses = [];
    for (let guess = 0; guess < 5; guess++) guesses.push(await statusOf(url, bearer(`guess-${guess}`)));
    expect(guesses).toEqual([401, 401, 401, 429, 429]);
    expect((await admin(server, "load")).status).toBe(429);
  });
});

describe("stopping", () => {
  test("Ctrl-C ends an idle server, whose random admin token lasts and stays out of the log", async () => {
    const server = await serve({ settings: { server: { drainSeconds: 86_400 } } });
    const file = join(server.dataDir, "admin-token");
    const token = readFileSync(file, "utf8").trim();
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(await server.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
    expect(server.output()).not.toContain(token);

    const again = await serve({ dataDir: server.dataDir, args: ["--log-format", "text"] });
    expect(await admin(again, "drain", {}, token)).toMatchObject({ ok: true });
    expect(await again.finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/INFO: Draining/) });
  });

  test("SIGTERM drains, a player can still refresh, and a second signal stops it", async () => {
    const server = await serve({ settings: { server: { ...QUICK, drainSeconds: 86_400 } } });
    const player = await startFight(server.url);
    server.child.kill("SIGTERM");
    await expect.poll(() => player.notices.map(({ kind }) => kind)).toContain("draining");
    expect([await statusOf(`${server.url}/readyz`), await statusOf(`${server.url}/healthz`)]).toEqual([503, 200]);
    await expect(joinPlayer(server.url, "quick")).rejects.toMatchObject({ reason: "draining" });

    const { raidId, token, seat } = player.link;
    player.link.abandon();
    const refreshed = await joinPlayer(server.url, { raidId }, { token });
    expect([refreshed.link.state.stage, refreshed.link.seat]).toEqual(["fighting", seat]);

    expect((await server.stop("SIGTERM")).code).toBe(0);
  });

  test("a fight that outlasts the deadline goes on after the next start", async () => {
    const settings = { server: { ...QUICK, drainSeconds: 0.3 } };
    const first = await serve({ settings });
    const { raidId, token } = (await startFight(first.url)).link;
    expect((await first.stop("SIGTERM")).code).toBe(0);

    const second = await serve({ settings, dataDir: first.dataDir });
    const { link } = await joinPlayer(second.url, { raidId }, { token, rejoinForMs: 30_000 });
    await expect.poll(() => link.state.stage).toBe("fighting");
    expect(await metric(second, "matchblade_raids_recovered_total")).toBe(1);
    await second.stop();
  });
});
