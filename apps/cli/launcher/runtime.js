import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fromCondaForge } from "./conda.js";
import { cacheFolder, isWindows } from "./places.js";
import { pnpm } from "./pnpm.js";
import { endAs, followParent, runInForeground } from "./relay.js";
import { firstThatWorks, SetupError, whenChanged } from "./steps.js";

const NODE_MAJOR = 24;

/**
 * Runs `work` under Node 24 or later. On an older Node, it fetches Node 24 and runs the same script again under that.
 * @param {() => Promise<void>} work
 * @param {{ flags: string[], env: Record<string, string> }} [tuning] Node's flags, and variables unless they are set.
 * @returns {Promise<void>}
 */
export async function launch(work, { flags, env } = { flags: [], env: {} }) {
  const isRecent = Number.parseInt(process.versions.node, 10) >= NODE_MAJOR;
  const args = [...flags, ...process.argv.slice(1)];
  for (const [name, value] of Object.entries(env)) process.env[name] ??= value;
  // `execve` keeps the process id, so a supervisor sees no change. It would close a parent's IPC channel.
  if (isRecent && !isWindows && !process.channel && flags.some((flag) => !process.execArgv.includes(flag))) {
    process.execve?.(process.execPath, [process.execPath, ...process.execArgv, ...args], { ...process.env });
  }
  followParent();
  try {
    if (isRecent) {
      putFirstOnPath(dirname(process.execPath));
      await work();
    } else {
      endAs(await runInForeground(await fetchNode(), args, { lifeline: true }));
    }
  } catch (error) {
    const { code = "", path } = /** @type {NodeJS.ErrnoException} */ (error);
    const isUnwritable = ["EACCES", "EPERM", "EROFS", "ENOSPC"].includes(code);
    if (!(error instanceof SetupError) && !isUnwritable) throw error;
    const message = isUnwritable
      ? `Set-up cannot write ${path} (${code}). Downloads go wherever MATCHBLADE_CACHE says.`
      : /** @type {Error} */ (error).message;
    process.stderr.write(`matchblade: ${message}\n`);
    process.exit(1);
  }
}

/** @returns {Promise<string>} */
function fetchNode() {
  return firstThatWorks(
    `Install Node ${NODE_MAJOR} or later: this is ${process.version}, and a newer one could not be fetched.`,
    [() => fromCondaForge(`nodejs=${NODE_MAJOR}`, "node"), fromPnpm],
  );
}

/** @returns {Promise<string>} */
async function fromPnpm() {
  const folder = join(cacheFolder(), `runtime-${NODE_MAJOR}`);
  const product = join(folder, "node_modules/node", isWindows ? "node.exe" : "bin/node");
  await whenChanged({ stamp: `${folder}.done`, product }, async () => {
    process.stderr.write(`matchblade: fetching Node ${NODE_MAJOR} into ${folder}\n`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
    // This file makes the folder its own workspace, even when the cache lies inside another. Only the hoisted linker
    // puts a runtime at node_modules/node.
    writeFileSync(join(folder, "pnpm-workspace.yaml"), "packages: []\nnodeLinker: hoisted\n");
    await pnpm(["add", `node@runtime:${NODE_MAJOR}`], folder);
  });
  return product;
}

/**
 * Puts a folder first on PATH, so that tools which look for `node` find the one that is running.
 * @param {string} folder
 * @returns {void}
 */
function putFirstOnPath(folder) {
  process.env.PATH = [folder, process.env.PATH].filter(Boolean).join(delimiter);
}
