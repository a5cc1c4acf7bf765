import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, isWindows, root } from "./places.js";
import { runStep, whenChanged } from "./steps.js";

/**
 * Runs the pnpm release that package.json pins, fetching it into the cache the first time.
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<void>}
 */
export async function pnpm(args, cwd) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const folder = join(cacheFolder(), packageManager.replace("@", "-"));
  const product = join(folder, "node_modules/pnpm/bin/pnpm.mjs");
  const env = ownEnvironment();
  await whenChanged({ stamp: `${folder}.done`, product }, async () => {
    process.stderr.write(`matchblade: fetching ${packageManager} into ${folder}\n`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
    const install = ["install", packageManager, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    // On Windows npm is a batch file, which only a shell can run.
    const [command, npmArgs] = isWindows ? [`npm ${install.join(" ")}`, []] : ["npm", install];
    await runStep(`npm install ${packageManager}`, command, npmArgs, { cwd: folder, env, shell: isWindows });
  });
  await runStep(`pnpm ${args[0]}`, process.execPath, [product, ...args], { cwd, env });
}

/** @returns {Promise<void>} */
export function installDependencies() {
  const step = {
    stamp: join(root, ".cache/installed"),
    product: join(root, "node_modules/.modules.yaml"),
    inputs: manifests,
  };
  return whenChanged(step, async () => {
    process.stderr.write("matchblade: installing dependencies\n");
    await pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--reporter=append-only"], root);
  });
}

/** @returns {string[]} */
function manifests() {
  const packages = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(group, name)),
  );
  const files = [".", "testing", ...packages].map((folder) => join(folder, "package.json"));
  return [...files, "pnpm-lock.yaml", "pnpm-workspace.yaml"].map((file) => join(root, file)).filter(existsSync);
}

/**
 * The environment for running npm and pnpm. npm passes its flags to scripts as variables, and those of an `npm install
 * --global` or `npm pack --dry-run` would misdirect our install, so they are removed. `CI` keeps pnpm from asking
 * before it replaces a node_modules that npm made.
 * @returns {NodeJS.ProcessEnv}
 */
function ownEnvironment() {
  const handedDown =
    /^(NODE_ENV|npm_config_(global|(global_|local_)?prefix|location|dry_run|json|omit|include|loglevel))$/i;
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !handedDown.test(name))), CI: "true" };
}
