// The scripts of package.json. Each does its own set-up first.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildClient, buildCommand, buildSdkTypes } from "./build.js";
import { root } from "./places.js";
import { installDependencies } from "./pnpm.js";
import { endAs, runInForeground } from "./relay.js";
import { launch } from "./runtime.js";

const [task, ...args] = process.argv.slice(2);

/** @type {Record<string, () => Promise<void>>} */
const TASKS = {
  lint,
  "lint:exports": deadExports,
  typecheck,
  build,
  prepare: build,
  async test() {
    // With a filter, such as `npm test -- settings`, only the matching tests are wanted.
    if (args.length === 0) {
      await node(["testing/prepare.ts", "browser"]);
      await staticChecks();
    }
    await vitest(["unit*", "process", "browser"]);
  },
  async "test:quick"() {
    if (args.length === 0) await staticChecks();
    await vitest(["unit*"]);
  },
  async "test:release"() {
    if (args.length === 0) await node(["testing/prepare.ts", "release"]);
    await vitest(["release"]);
  },
  run: () => node(args),
};

// `prepare` is for packing, and for installs from git. A developer's `pnpm install` fires it too.
const { npm_execpath: manager = "", npm_command: command = "" } = process.env;
if (task === "prepare" && basename(manager).startsWith("pnpm") && !["pack", "publish"].includes(command))
  process.exit(0);

await launch(async () => {
  await installDependencies();
  await TASKS[task]();
});

/** @returns {Promise<void>} */
function lint() {
  return tool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...args]);
}

/** @returns {Promise<void>} */
function deadExports() {
  return tool("knip", "knip", ["--no-progress", "--no-config-hints", ...args]);
}

/** @returns {Promise<void>} */
function typecheck() {
  return tool("typescript", "tsc", []);
}

/** @returns {Promise<void>} */
async function staticChecks() {
  await lint();
  await typecheck();
  await deadExports();
}

/**
 * @param {string[]} groups
 * @returns {Promise<void>}
 */
async function vitest(groups) {
  await buildClient();
  await tool("vitest", "vitest", ["run", ...groups.map((group) => `--project=${group}`), ...args]);
}

/** @returns {Promise<void>} */
async function build() {
  await buildClient();
  await buildCommand();
  await buildSdkTypes();
}

/**
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} toolArgs
 * @returns {Promise<void>}
 */
function tool(packageName, program, toolArgs) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  process.stderr.write(`matchblade: ${[program, ...toolArgs].join(" ")}\n`);
  return node([join(folder, bin[program]), ...toolArgs]);
}

/**
 * A failure ends the task, with the same exit code.
 * @param {string[]} nodeArgs
 * @returns {Promise<void>}
 */
async function node(nodeArgs) {
  const ending = await runInForeground(process.execPath, nodeArgs, { cwd: root });
  if (ending.code !== 0) endAs(ending);
}
