import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../apps/cli/launcher/places.js";
import { pnpm } from "../apps/cli/launcher/pnpm.js";
import { whenChanged } from "../apps/cli/launcher/steps.js";
import { repositoryRoot } from "./scratch.ts";

const COMMIT = "cd40023";

/**
 * The folder of release 1's source with its dependencies installed, taken from git history the first time.
 * Pass it as `checkout` to `serve` or `runMatchblade`, or import a file from it.
 */
export async function release1(): Promise<string> {
  const folder = join(cacheFolder(), `release-${COMMIT}`);
  await whenChanged({ stamp: `${folder}.done`, product: join(folder, "node_modules/.modules.yaml") }, async () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input: archive() });
    if (!(await pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--reporter=silent"], folder))) {
      throw new Error("Release 1's dependencies could not be installed.");
    }
  });
  return folder;
}

function archive(): Buffer {
  try {
    return execFileSync("git", ["archive", COMMIT], { cwd: repositoryRoot, maxBuffer: 64 * 1024 * 1024 });
  } catch (cause) {
    const message = `The tests need release 1, commit ${COMMIT}. Use a git clone with its history: git fetch --unshallow`;
    throw new Error(message, { cause });
  }
}
