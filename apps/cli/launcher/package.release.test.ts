import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { freePort, freshCheckout, repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectToHostCommunity } from "../../server/testing/community.ts";

const checkout = freshCheckout();
const dockerfile = readFileSync(join(checkout, "docker/Dockerfile"), "utf8");
const INSTALL_MS = 400_000;

async function succeed(program, args, options) {
  const { code, stdout, stderr } = await start(program, args, options).finished;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** The bots run in worker processes and storage in a thread, so this loads the bundle's other entries too. */
async function expectToServeBots(matchblade) {
  const cwd = tempFolder();
  const server = start(matchblade, ["serve", "--host", "127.0.0.1", "--port", "0"], { cwd });
  const [, url] = await server.waitForOutput(/Local: (\S+)/);
  for (const page of [url, `${url}admin/`]) {
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(page)).text());
    expect((await fetch(new URL(script, page))).headers.get("content-type")).toContain("javascript");
  }
  const bots = await start(
    matchblade,
    ["bots", "--url", url, "--clients", "4", "--workers", "2", "--ramp", "0", "--duration", "2", "--json"],
    { cwd },
  ).finished;
  expect(JSON.parse(bots.stdout), bots.stderr).toMatchObject({ joined: 4, joinFailures: 0, desyncs: 0 });
  expect(await (await fetch(`${url}metrics`)).text()).toMatch(/^matchblade_journal_bytes_total [1-9]/m);
  await server.stop();
}

test("the image's steps make a package that serves and passes the health check", { timeout: INSTALL_MS }, async () => {
  writeFileSync(join(checkout, "docker/.env"), "MATCHBLADE_ADMIN_TOKEN=a-host-keeps-secrets-here\n");
  await succeed("sh", ["-c", /^RUN (npm pack.*)/m.exec(dockerfile)[1]], { cwd: checkout });
  const app = join(checkout, /^COPY --from=build \/source\/(\S+) \/app$/m.exec(dockerfile)[1]);
  expect(readdirSync(join(app, "docker")).filter((name) => name.endsWith(".env"))).toEqual(["example.env"]);
  const argsOf = (pattern) => JSON.parse(pattern.exec(dockerfile)[1]).map((arg) => arg.replace(/^\/app/, app));
  const [node, ...args] = [...argsOf(/^ENTRYPOINT (.*)/m), ...argsOf(/^CMD (.*)/m)];
  const [healthProgram, ...healthArgs] = argsOf(/^ +CMD (.*)/m);
  const env = { NODE_ENV: "production", MATCHBLADE_HOST: "127.0.0.1", MATCHBLADE_PORT: String(await freePort()) };
  const isHealthy = async () => (await start(healthProgram, healthArgs, { env }).finished).code === 0;

  // Out of reach of the checkout's node_modules, as in the image.
  rmSync(join(checkout, "node_modules"), { recursive: true });
  const server = start(node, args, { cwd: tempFolder(), env });
  await server.waitForOutput(/Local: /);
  expect(await isHealthy()).toBe(true);
  const catalogue = await fetch(`http://127.0.0.1:${env.MATCHBLADE_PORT}/languages/catalogue.json?wanted=de`);
  expect(Object.values((await catalogue.json()).messages)).toContain("Optionen");
  expect((await server.stop("SIGTERM")).code).toBe(0);
  expect(await isHealthy()).toBe(false);
});

const tarball = () =>
  join(
    checkout,
    readdirSync(checkout).find((name) => name.endsWith(".tgz")),
  );

const prefix = tempFolder();

test("the tarball installs with nothing else, serves, and runs bots", { timeout: INSTALL_MS }, async () => {
  await succeed("npm", ["install", "--global", "--offline", "--prefix", prefix, tarball()], { cwd: prefix });
  await expectToServeBots(join(prefix, "bin/matchblade"));

  const installed = join(prefix, "lib/node_modules/matchblade");
  const links = readFileSync(join(installed, "README.md"), "utf8").match(/(?<=\]\()(?!https?:)[^)#]+/g);
  const promised = [...links, "docs/examples/bellringer.yaml", "docs/examples/lantern-moth/moth.png"];
  expect(promised.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test(
  "the installed package hosts members, a zipped pack, an event and a webhook through a restart",
  { timeout: INSTALL_MS },
  () => expectToHostCommunity(join(prefix, "bin/matchblade")),
);

/** Runs the manual's CI job with its plan, scaled down, and with limits that only a frozen server misses. */
async function runLoadJob(freezesInSpike) {
  const [plan, job] = readFileSync(join(checkout, "docs/load-testing.md"), "utf8").match(/(?<=```yaml\n).*?(?=```)/gs);
  const cwd = tempFolder();
  const thresholds = "defaultThresholds: false\nthresholds: [stages.spike.inputAckMs.p99<2000, server.memoryMb<2000]";
  writeFileSync(join(cwd, "plan.yaml"), plan.replace(/^thresholds:.*/ms, thresholds));
  writeFileSync(join(cwd, "matchblade.yaml"), "server: { overloadPercent: 100, countdownSeconds: 0 }");
  const server = start(join(prefix, "bin/matchblade"), ["serve", "--host", "127.0.0.1", "--port", "0"], { cwd });
  const [, url] = await server.waitForOutput(/Local: (\S+)/);
  const { run } = parse(job).find((step) => step.run?.startsWith("matchblade bots"));
  const env = { URL: url, PATH: `${join(prefix, "bin")}:${process.env.PATH}` };
  const bots = start("sh", ["-c", `exec ${run} --clients 24 --ramp 0 --duration 7`], { cwd, env });
  if (freezesInSpike) {
    await bots.waitForOutput(/stage spike/);
    server.child.kill("SIGSTOP");
    // The freeze is the fault itself. It is shorter than the silence after which a bot gives up its socket.
    await sleep(4000);
    server.child.kill("SIGCONT");
  }
  const { code, stdout } = await bots.finished;
  await server.stop();
  return { code, stdout, junit: readFileSync(join(cwd, "load.xml"), "utf8") };
}

test("the manual's load plan passes in its CI job, and names the stage and the groups when the server is slowed", async () => {
  const [healthy, slowed] = await Promise.all([false, true].map(runLoadJob));
  expect(healthy.code, healthy.stdout).toBe(0);
  expect(healthy.stdout).toMatch(/Group mobile.*Stage recovery.*After stage spike, the server/s);
  expect(healthy.junit).toContain('name="stages.spike.groups.far.joinMs.p99"');
  expect(slowed.code, slowed.stdout).toBe(99);
  expect(slowed.stdout).toMatch(/Missed stages\.spike\.inputAckMs\.p99<2000 \(groups? near.*could no longer pass/);
  expect(slowed.junit).toMatch(/<failure message="[^"]*stages\.spike[^"]*groups? near/);
});

const examplesOf = (page) => readFileSync(join(checkout, "docs", page), "utf8").match(/(?<=```ts\n).*?(?=```)/gs);

/** Each line that expects an error fails the check if its type has decayed to `any`. */
const MISUSES = `
  import { type BrainFactory, defaultRules, joinRaid, type RaidView } from "matchblade/sdk";
  declare const view: RaidView;
  // @ts-expect-error
  view.fighters[0].health.length;
  // @ts-expect-error
  view.random;
  // @ts-expect-error
  defaultRules.melee.basicBox.reach.length;
  // @ts-expect-error
  (await joinRaid("quick", { url: "" })).state.seats[0].name.toFixed();
  // @ts-expect-error
  export const brain: BrainFactory = () => ({ think: () => ({ moveX: "left" }) });`;

test("a project of its own checks and runs the manual's bots", { timeout: INSTALL_MS }, async () => {
  const cwd = tempFolder();
  const [[brain, play], [myBot]] = [examplesOf("sdk.md"), examplesOf("protocol.md")];
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", allowImportingTsExtensions: true };
  const files = {
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "node.d.ts": "declare const process: { argv: string[] };",
    "misuses.mts": MISUSES,
    "brain.mts": brain,
    "play.mts": play,
    "my-bot.mts": myBot,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  await succeed("npm", ["install", "--offline", tarball()], { cwd });
  await succeed(join(repositoryRoot, "node_modules/.bin/tsc"), [], { cwd });
  await succeed(process.execPath, ["--eval", 'require("matchblade/package.json")'], { cwd });

  const matchblade = join(cwd, "node_modules/.bin/matchblade");
  const simulate = ["simulate", "--brain", "brain.mts", "--json", "--raids", "1", "--party", "2"];
  const raid = JSON.parse(await succeed(matchblade, [...simulate, "--seed", "7", "--boss", "charger"], { cwd }));
  expect(await succeed(process.execPath, ["play.mts"], { cwd })).toContain(raid.stateHash);
  await succeed(matchblade, [...simulate, "--mode", "gauntlet"], { cwd });

  const server = start(matchblade, ["serve", "--host", "127.0.0.1", "--port", "0"], { cwd });
  const [, url] = await server.waitForOutput(/Local: (\S+)/);
  const bot = start(process.execPath, ["my-bot.mts", url], { cwd });
  await bot.waitForOutput(/swapped/);
  await bot.stop();

  writeFileSync(
    join(cwd, "quitter.mjs"),
    `import greedy from "./brain.mts";
    export default (setup, rules) => {
      const { think } = greedy(setup, rules);
      return { think: (view) => (view.fighters[setup.seat].swapSpent ? view.swapped.enough : think(view)) };
    };`,
  );
  const args = ["bots", "--brain", "quitter.mjs", "--url", url, "--clients", "8", "--workers", "2", "--duration", "5m"];
  expect(await start(matchblade, args, { cwd }).finished).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The brain quitter.mjs failed in seat \d at tick \d+: .*'enough'/),
  });
  await server.stop();
});

test("the hosting guide's git install works on npm 12, serves, and runs bots", { timeout: INSTALL_MS }, async () => {
  const [prefix, tools] = [tempFolder(), tempFolder()];
  await succeed("npm", ["install", "--prefix", tools, "--no-audit", "npm@12.2.3"], { cwd: tools });
  const [, flags] = /npm (install .*) git\+URL/.exec(readFileSync(join(checkout, "docs/hosting.md"), "utf8"));
  const args = [...flags.split(" "), "--prefix", prefix, `git+${pathToFileURL(checkout)}`];
  await succeed(join(tools, "node_modules/.bin/npm"), args, { cwd: prefix });
  await expectToServeBots(join(prefix, "bin/matchblade"));
});
