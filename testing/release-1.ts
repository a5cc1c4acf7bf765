import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../apps/cli/launcher/places.js";
import { installFromLockfile } from "../apps/cli/launcher/pnpm.js";
import { SetupError, whenChanged } from "../apps/cli/launcher/steps.js";
import { repositoryRoot } from "./scratch.ts";

const COMMIT = "cd40023";

/**
 * The folder of release 1's source with its dependencies installed, taken from git history the first time.
 * Pass it as `checkout` to `serve` or `runMatchblade`, or import a file from it.
 */
export async function release1(): Promise<string> {
  const folder = join(cacheFolder(), `release-${COMMIT}`);
  await whenChanged({ stamp: `${folder}.done`, product: join(folder, "node_modules/.modules.yaml") }, async () => {
    const input = archive();
    process.stderr.write(`matchblade: installing release 1 into ${folder}\n`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input });
    await installFromLockfile(folder);
  });
  return folder;
}

function archive(): Buffer {
  const { status, stdout, stderr, error } = git("archive", COMMIT);
  if (status === 0) return stdout;
  const cause = error?.message ?? String(stderr).trim();
  throw new SetupError(`The tests need release 1, commit ${COMMIT}, from a git clone with its history.\n  ${cause}`);
}

function git(...args: string[]): SpawnSyncReturns<Buffer> {
  return spawnSync("git", args, { cwd: repositoryRoot, maxBuffer: 64 * 1024 * 1024 });
}
