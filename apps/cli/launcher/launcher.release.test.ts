import { appendFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freshCheckout, start, tempFolder } from "@matchblade/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { startNodeMirror } from "../testing/node-mirror.ts";
import { startFight } from "../testing/players.ts";
import { cacheFolder } from "./places.js";

const cwd = freshCheckout();
const launcher = join(cwd, "apps/cli/launcher/matchblade.js");
const onLoopback = () => ["--host", "127.0.0.1", "--port", "0", "--data-dir", tempFolder()];
const addressOf = async (running) => (await running.waitForOutput(/Local: (\S+)/, 170_000))[1];
const isDown = (url) =>
  fetch(`${url}healthz`).then(
    () => false,
    () => true,
  );

test("two commands at once on a fresh clone install once, and keep set-up off standard output", async () => {
  const args = ["config", "print", "--json"];
  const both = await Promise.all([
    start("npm", ["start", "--", ...args], { cwd }).finished,
    start(process.execPath, [launcher, ...args], { cwd }).finished,
  ]);
  expect(both.map(({ stdout }) => JSON.parse(stdout).server.port)).toEqual([2567, 2567]);
  expect(both.filter(({ stderr }) => stderr.includes("installing dependencies"))).toHaveLength(1);
});

test("npm start serves the game, builds only when a source has changed, and stops when npm does", async () => {
  const serveOnce = async () => {
    const running = start("npm", ["start", "--", ...onLoopback()], { cwd });
    const url = await addressOf(running);
    expect(await (await fetch(url)).text()).toContain("<title>Matchblade</title>");
    const { stderr } = await running.stop("SIGTERM");
    expect(await isDown(url)).toBe(true);
    return stderr.match(/(?<=^matchblade: ).*/gm);
  };
  expect(await serveOnce()).toEqual(["building apps/client/dist", "building apps/server/dist"]);
  appendFileSync(join(cwd, "apps/server/src/admin/page/admin.css"), "b { color: red; }\n");
  expect(await serveOnce()).toEqual(["building apps/server/dist"]);
});

test("a server starts again in the same process with the settings that keep it lean, and a host's variable wins", async () => {
  const report =
    "console.log(process.pid, process.execArgv[2], process.env.MALLOC_ARENA_MAX, process.env.MALLOC_MMAP_THRESHOLD_)";
  const args = ["--import", `data:text/javascript,${report}`, launcher, "serve", "--help"];
  const running = start(process.execPath, args, { cwd, env: { MALLOC_ARENA_MAX: "3" } });
  expect((await running.finished).stdout).toContain(`${running.child.pid} --max-semi-space-size=4 3 131072`);
});

describe("on an older Node", () => {
  const asNode20 = [
    "--import",
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.0.0"})',
    launcher,
  ];
  const bin = join(tempFolder(), "bin");
  const env = {
    MATCHBLADE_CACHE: tempFolder(),
    PATH: bin + delimiter + process.env.PATH,
    MATCHBLADE_COUNTDOWN_SECONDS: "0",
  };
  const launch = (args, options = {}) => start(process.execPath, [...asNode20, ...args], { cwd, env, ...options });

  beforeAll(() => {
    // Stands in for the download: it "installs" the Node that runs these tests.
    mkdirSync(bin);
    const script = `#!/bin/sh\nwhile [ "$1" != --prefix ]; do shift; done\necho Solving\nmkdir -p "$2/bin" && ln -s "${process.execPath}" "$2/bin/node"\n`;
    writeFileSync(join(bin, "micromamba"), script, { mode: 0o755 });
  });

  test("with no way to fetch Node 24, it says what to install", async () => {
    const { code, stderr } = await launch([], { env: { MATCHBLADE_CACHE: tempFolder(), PATH: tempFolder() } }).finished;
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /^matchblade: Install Node 24 or later.*\n.*micromamba.* not on PATH.\n.*npm was not found.\n$/m,
    );
  });

  test("without micromamba, pnpm fetches Node 24 once, after a failed download that shows its cause", async () => {
    const mirror = await startNodeMirror();
    // With pnpm already fetched, PATH can be empty.
    const cache = tempFolder();
    for (const name of readdirSync(cacheFolder()).filter((each) => /^pnpm-.*(\d|\.done)$/.test(each))) {
      symlinkSync(join(cacheFolder(), name), join(cache, name));
    }
    const plainMachine = () => ({
      PATH: tempFolder(),
      MATCHBLADE_CACHE: cache,
      XDG_CACHE_HOME: tempFolder(),
      XDG_DATA_HOME: cache,
      PNPM_CONFIG_TOOLS: JSON.stringify({ node: { mirror: mirror.url } }),
      PNPM_CONFIG_FETCH_RETRIES: "0",
    });

    mirror.isCorrupt = true;
    const failed = await launch(onLoopback(), { env: plainMachine() }).finished;
    expect(failed.code).toBe(1);
    expect(failed.stderr).toMatch(/integrity.*Install Node 24 or later.*pnpm add failed with exit code 1/is);

    mirror.isCorrupt = false;
    const running = launch(onLoopback(), { env: plainMachine() });
    expect(await (await fetch(await addressOf(running))).text()).toContain("<title>Matchblade</title>");
    expect((await running.stop("SIGTERM")).code).toBe(0);

    mirror.requests.length = 0;
    const again = await launch(["--version"], { env: plainMachine() }).finished;
    expect([again.code, again.stderr, mirror.requests]).toEqual([0, "", []]);
  });

  test("it fetches Node 24 once, and passes output and exit codes through", async () => {
    const first = await launch(["config", "schema"]).finished;
    expect([first.code, JSON.parse(first.stdout).title]).toEqual([0, "Matchblade settings"]);
    expect(first.stderr).toContain("installing nodejs=24");
    const second = await launch(["config", "check", "none.yaml"]).finished;
    expect(second).toMatchObject({ code: 2, stderr: "matchblade: none.yaml: There is no such file.\n" });
  });

  test("a signal to the whole group, as Ctrl-C sends, counts once", async () => {
    const running = launch(onLoopback(), { detached: true });
    const url = await addressOf(running);
    await startFight(url);
    process.kill(-running.child.pid, "SIGHUP");
    process.kill(-running.child.pid, "SIGINT");
    await running.waitForOutput(/Draining/);
    // Long enough for an echo to have stopped it.
    await sleep(1000);
    expect((await fetch(`${url}readyz`)).status).toBe(503);
    expect(running.output().match(/Settings reloaded/g)).toHaveLength(1);
    expect((await running.stop("SIGINT")).code).toBe(0);
  });

  test("two signals to the launcher count twice, however close", async () => {
    const running = launch(onLoopback());
    await startFight(await addressOf(running));
    running.child.kill("SIGTERM");
    await running.waitForOutput(/Draining: 1 fight/);
    expect((await running.stop("SIGTERM")).code).toBe(0);
  });

  test("killing the launcher kills the server", async () => {
    const running = launch(onLoopback());
    const url = await addressOf(running);
    running.child.kill("SIGKILL");
    await expect.poll(() => isDown(url)).toBe(true);
  });
});
