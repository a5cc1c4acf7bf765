import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { runMatchblade, serve, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { afterAll, expect, test } from "vitest";

const FILES = {
  "drafter.ts": `
    import { type BrainFactory, createBrain, isDrafting } from "matchblade/sdk";
    const brain: BrainFactory = (setup, rules) => {
      const stock = createBrain(setup, rules);
      let wanted: number[] | undefined;
      return {
        draft(view) {
          wanted = [view.fighters[setup.seat].relicOffers[1], Math.max(...view.bossOffers)];
          return { relic: wanted[0], boss: wanted[1] };
        },
        think(view) {
          if (isDrafting(view)) throw new Error("thought in a draft");
          const got = [view.fighters[setup.seat].relics.at(-1), view.route.at(-1)];
          if (wanted) console.log(String(got) === String(wanted) ? "granted" : "denied", Object.keys(view).sort().join());
          wanted = undefined;
          return stock.think(view);
        },
      };
    };
    export default brain;`,
  "throws.mjs": `export default ({ seat }) => ({
    think: (view) => (seat === 1 && view.tick >= 5 ? view.dragon.x : {}),
  });`,
  "stuck.mjs": `import { createServer } from "node:net";
    export default () => ({ think() { createServer().listen("alive"); console.log("listening"); for (;;); } });`,
  "idle.mjs": `import { createServer } from "node:net";
    createServer().listen("alive", () => console.log("listening"));
    export default () => ({ think: () => ({}) });`,
  "rejects.mjs": 'export default () => ({ think: () => (Promise.reject(new Error("oops")), {}) });',
  "leaks.mjs": `const kept = []; console.error("loaded");
    export default () => ({ think: () => (kept.push(Array(2e6).fill(0.5)), {}) });`,
  "junk.js": "export default () => ({ think: () => ({ moveX: 'left' }) });",
  "unparsed.mjs": "\nexport default (=> {",
  "unparsed.ts": "\nexport default (=> {",
  "named.mjs": "export function think() {}",
  "object.mjs": "export default { think() {} };",
  "lonely.mjs": "import './friend.mjs';",
  "mistaken.mjs": "import { dragon } from 'matchblade/sdk';",
  "notes.txt": "",
  "old/package.json": '{ "type": "commonjs" }',
  "old/brain.js": "export default () => {};",
};

const cwd = tempFolder();
mkdirSync(join(cwd, "old"));
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const server = await serve();
afterAll(() => server.stop());

const simulate = (...args) => ["simulate", "--raids", "1", "--party", "2", ...args];
const bots = (...args) => ["bots", "--url", server.url, "--ramp", "0", "--duration", "5m", "--clients", "2", ...args];

test("one brain drafts and fights in both commands, sees the same fields, and is heard", async () => {
  const args = ["--brain", "drafter.ts", "--mode", "gauntlet", "--json"];
  const simulated = await runMatchblade(simulate(...args), { cwd });
  expect(JSON.parse(simulated.stdout), simulated.stderr).toMatchObject({ raids: 1, brain: "drafter.ts" });
  const swarm = startMatchblade(bots(...args, "--clients", "5", "--workers", "2"), { cwd });
  await swarm.waitForOutput(/((granted|denied) .*){5}/s);
  const played = await swarm.stop("SIGINT");
  expect(JSON.parse(played.stdout)).toMatchObject({ joined: 5, desyncs: 0 });
  const lines = (simulated.stderr + played.stderr).match(/^(granted|denied) .*/gm);
  expect([...new Set(lines)]).toEqual([expect.stringMatching(/^granted .*board/)]);
});

test.each([
  [
    "throws.mjs",
    /^matchblade: The brain throws.mjs failed in seat 1 at tick \d+: think\(\) threw TypeError.*\n +at .*throws.mjs:2:\d+\)\n(?! +at)/m,
  ],
  [
    "rejects.mjs",
    /^matchblade: The brain rejects.mjs left a promise's rejection unhandled: Error: oops\n.*rejects.mjs:1:\d+\)\n(?! +at)/m,
  ],
  ["junk.js", /^matchblade: The brain junk.js failed in seat \d at tick \d+: think\(\) returned moveX: 'left'/m],
])("%s ends either command, which says where", async (file, message) => {
  for (const command of [simulate, bots]) {
    const ended = await runMatchblade(command("--brain", file), { cwd });
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  }
});

test("a brain that leaks under simulate gets a sentence, after what it printed", async () => {
  const env = { NODE_OPTIONS: "--max-old-space-size=128" };
  const { code, stderr } = await runMatchblade(simulate("--brain", "leaks.mjs"), { cwd, env });
  expect(stderr).toMatch(/^loaded\nmatchblade: The simulation ran out of memory. The brain leaks.mjs may leak.*\n$/);
  expect(code).toBe(1);
});

test.each([
  ["stuck.mjs", "bots", "SIGINT", bots, { code: 1 }],
  ["stuck.mjs", "simulate", "SIGINT", simulate, { signal: "SIGINT" }],
  ["idle.mjs", "simulate", "SIGKILL", (...args) => simulate(...args, "--raids", "100000"), { signal: "SIGKILL" }],
])("the brain %s ends when %s gets %s", async (file, _, signal, command, ending) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, file), FILES[file]);
  const swarm = startMatchblade(command("--brain", file), { cwd });
  await swarm.waitForOutput(/^listening$/m);
  await waitFor("the signal to end the command", () => !swarm.child.kill(signal));
  const knock = () =>
    once(
      connect(join(cwd, "alive")).on("error", () => undefined),
      "connect",
    ).catch((error) => error.code);
  await waitFor("the brain's end", async () => (await knock()) === "ECONNREFUSED");
  expect(await swarm.finished).toMatchObject(ending);
});

test.each([
  ["absent.ts", /does not exist/, bots],
  ["old", /must be a .js, .mjs or .ts file/, simulate],
  ["notes.txt", /must be a .js, .mjs or .ts file/, simulate],
  ["unparsed.mjs", /unparsed.mjs:2\n.*SyntaxError/s, bots],
  ["unparsed.ts", /unparsed.ts:2\n.*SyntaxError/s, simulate],
  ["named.mjs", /has no default export/, simulate],
  ["object.mjs", /exports \{ think: .*must export a function/, simulate],
  ["lonely.mjs", /Cannot find module .*friend.mjs/, simulate],
  ["mistaken.mjs", /mistaken.mjs:1\n.*export named 'dragon'/s, simulate],
  ["old/brain.js", /"type": "module"/, simulate],
])("%s is refused before any raid", async (file, message, command) => {
  const { code, stderr } = await runMatchblade(command("--brain", file), { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(`matchblade: The brain ${file} `)]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/node:internal|load-brain/);
});
