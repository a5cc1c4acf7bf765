import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fromCondaForge } from "./conda.js";
import { cacheFolder, isWindows } from "./places.js";
import { pnpm } from "./pnpm.js";
import { endAs, followParent, runInForeground } from "./relay.js";
import { firstThatWorks, SetupError, whenChanged } from "./steps.js";

const NODE_MAJOR = 24;

/**
 * Runs `work` under Node 24 or later: here if this is one, else by running the same script again under a fetched one.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function launch(work) {
  followParent();
  try {
    if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) {
      putFirstOnPath(dirname(process.execPath));
      await work();
    } else {
      endAs(await runInForeground(await fetchNode(), process.argv.slice(1), { lifeline: true }));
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
 * So that tools which look for `node` find this one.
 * @param {string} folder
 * @returns {void}
 */
function putFirstOnPath(folder) {
  process.env.PATH = [folder, process.env.PATH].filter(Boolean).join(delimiter);
}
