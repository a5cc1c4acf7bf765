import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadSettings } from "@matchblade/server/settings";
import { repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { durationSeconds } from "./options.ts";

const read = (file) => readFileSync(join(repositoryRoot, file), "utf8");

/** A compose file's services, with its variables filled in. `npm run lint:deployment` has Compose validate it. */
function servicesOf(file, variables) {
  const text = read(file).replace(/\$\{(\w+)[^}]*\}/g, (_, name) => variables[name] ?? "");
  return parse(text, { merge: true, schema: "failsafe" }).services;
}

const FILLED = { DOMAIN: "raid.example.com", MATCHBLADE_ADMIN_TOKEN: "0123456789abcdef", POSTGRES_PASSWORD: "secret" };

test("the compose file starts a server that publishes no port and outlasts its drain", () => {
  const { matchblade } = servicesOf("docker/compose.yaml", FILLED);
  const { settings, warnings } = loadSettings({ env: matchblade.environment });
  expect([settings.server.publicUrl, matchblade.ports, warnings]).toEqual(["https://raid.example.com/", undefined, []]);
  const { folder } = settings.server.backups;
  expect(matchblade.volumes).toContainEqual(expect.stringMatching(`:${folder}$`));
  expect(/install -d -o node -g node (.*)/.exec(read("docker/Dockerfile"))[1].split(" ")).toContain(folder);
  expect(durationSeconds()(matchblade.stop_grace_period)).toBeGreaterThan(settings.server.drainSeconds);
});

test("in the cluster's compose file, only the proxy publishes a port", () => {
  const services = Object.entries<any>(servicesOf("docker/compose.cluster.yaml", FILLED));
  expect(services.filter(([, service]) => service.ports).map(([name]) => name)).toEqual(["caddy"]);
});

test("the Kubernetes manifests hold valid settings, choose their own pods, and outlast a lease and the drain", () => {
  const objects = parseAllDocuments(read("docker/kubernetes.yaml")).map((document) => document.toJS());
  const [settingsFile, { spec }, ...others] = objects;
  const file = join(tempFolder(), "matchblade.yaml");
  writeFileSync(file, settingsFile.data["matchblade.yaml"]);
  const { settings, warnings } = loadSettings({ file });
  const { port, drainSeconds, cluster } = settings.server;
  const { metadata, spec: pod } = spec.template;
  const [{ ports, lifecycle }] = pod.containers;
  expect([warnings, ports[0].containerPort]).toEqual([[], port]);
  expect(pod.terminationGracePeriodSeconds).toBeGreaterThan(lifecycle.preStop.sleep.seconds + drainSeconds);
  expect(spec.minReadySeconds).toBeGreaterThan(cluster.leaseSeconds);
  const selectors = others.flatMap(({ spec: { selector } }) => selector?.matchLabels ?? selector ?? []);
  expect(selectors).toEqual([metadata.labels, metadata.labels, metadata.labels]);
});

test("the systemd unit's variables are settings, and it outlasts the drain", () => {
  const unit = read("docker/matchblade.service");
  const env = Object.fromEntries(
    [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map(([, name, value]) => [name, value]),
  );
  const { settings, warnings } = loadSettings({ env });
  expect([settings.server.trustedProxies, warnings]).toEqual([["loopback"], []]);
  const writable = /^StateDirectory=(.*)/m.exec(unit)[1].split(" ");
  expect(writable.map((name) => `/var/lib/${name}`)).toEqual([settings.server.dataDir, settings.server.backups.folder]);
  expect(Number(/^TimeoutStopSec=(\d+)/m.exec(unit)[1])).toBeGreaterThan(settings.server.drainSeconds);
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
    "layers.grit": read("layers.grit"),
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
