import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadSettings } from "@matchblade/server/settings";
import { findProgram, repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test, vi } from "vitest";
import { durationSeconds } from "./options.ts";

// The first run may have to install the validators.
vi.setConfig({ testTimeout: 300_000 });

const read = (file) => readFileSync(join(repositoryRoot, file), "utf8");

async function run(program, args, env = {}) {
  return start(await findProgram(program), args, { cwd: repositoryRoot, env }).finished;
}

test("the compose file is valid, and starts a server that trusts loopback with nothing and outlasts its drain", async () => {
  const config = ["--file", "docker/compose.yaml", "--env-file", "docker/example.env", "config", "--format", "json"];
  expect((await run("docker-compose", config, { DOMAIN: "raid.example.com" })).stderr).toContain(
    "MATCHBLADE_ADMIN_TOKEN",
  );

  const filled = await run("docker-compose", config, {
    DOMAIN: "raid.example.com",
    MATCHBLADE_ADMIN_TOKEN: "0123456789abcdef",
  });
  const { matchblade } = JSON.parse(filled.stdout).services;
  const { settings, warnings } = loadSettings({ env: matchblade.environment });
  expect([settings.server.publicUrl, matchblade.ports, warnings]).toEqual(["https://raid.example.com/", undefined, []]);
  expect(durationSeconds()(matchblade.stop_grace_period)).toBeGreaterThan(settings.server.drainSeconds);
});

test("its Caddyfile is valid", async () => {
  const { code, stdout } = await run("caddy", ["adapt", "--config", "docker/Caddyfile"], {
    DOMAIN: "raid.example.com",
  });
  expect(code).toBe(0);
  expect(Object.values(JSON.parse(stdout).apps.http.servers)).toMatchObject([{ listen: [":443"] }]);
});

test("the systemd unit's variables are settings, and it outlasts the drain", () => {
  const unit = read("docker/matchblade.service");
  const env = Object.fromEntries(
    [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map(([, name, value]) => [name, value]),
  );
  const { settings, warnings } = loadSettings({ env });
  expect([settings.server.trustedProxies, warnings]).toEqual([["loopback"], []]);
  expect(Number(/^TimeoutStopSec=(\d+)/m.exec(unit)[1])).toBeGreaterThan(settings.server.drainSeconds);
});

test("the workflow passes actionlint", async () => {
  expect(await run("actionlint", [".github/workflows/ci.yml"])).toMatchObject({ code: 0, stdout: "" });
});

test("the lockfile names no registry, and has one Colyseus core, whose matchmaker is a singleton", () => {
  const lockfile = read("pnpm-lock.yaml");
  expect(lockfile).not.toMatch(/tarball:|resolution:.*:\/\//);
  expect(lockfile.slice(lockfile.lastIndexOf("\nsnapshots:")).match(/^ {2}'@colyseus\/core@/gm)).toHaveLength(1);
});

test("the linter refuses an import that points the wrong way, and a floating promise", async () => {
  const cwd = tempFolder();
  const files = {
    "biome.json": read("biome.json"),
    ".gitignore": read(".gitignore"),
    "packages/sim/src/a.ts": 'import "@matchblade/protocol";',
    "packages/sim/src/b.ts": 'import "node:fs";',
    "packages/bots/src/a.ts": 'import "../../../apps/server/src/index.ts";',
    "apps/client/src/a.ts": 'import "@matchblade/server/settings";',
    "apps/server/src/a.ts": "async function save(): Promise<void> {}\nsave();",
    "apps/cli/src/allowed.ts": 'import "@matchblade/server";',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const biome = join(repositoryRoot, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = await start(process.execPath, [biome, "lint", "--reporter=github", "--colors=off"], { cwd })
    .finished;
  expect(
    [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+),file=.*?((?:apps|packages)\/[^,]+)/gm)]
      .map(([, rule, file]) => `${file} ${rule}`)
      .sort(),
  ).toEqual([
    "apps/client/src/a.ts noRestrictedImports",
    "apps/server/src/a.ts noFloatingPromises",
    "packages/bots/src/a.ts noRestrictedImports",
    "packages/sim/src/a.ts noRestrictedImports",
    "packages/sim/src/b.ts noRestrictedImports",
  ]);
});
