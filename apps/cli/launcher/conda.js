import { rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, findOnPath, isWindows } from "./places.js";
import { runStep, SetupError, whenChanged } from "./steps.js";

/**
 * A program from conda-forge, installed into the cache the first time.
 * @param {string} spec the package, such as `nodejs=24`
 * @param {string} program
 * @returns {Promise<string>} its path
 */
export async function fromCondaForge(spec, program) {
  const prefix = join(cacheFolder(), spec.replace("=", "-"));
  const product = isWindows ? join(prefix, `${program}.exe`) : join(prefix, "bin", program);
  await whenChanged({ stamp: `${prefix}.done`, product }, async () => {
    const micromamba = findOnPath("micromamba");
    if (!micromamba) throw new SetupError("micromamba, which would fetch it from conda-forge, is not on PATH.");
    process.stderr.write(`matchblade: installing ${spec} from conda-forge into ${prefix}\n`);
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", spec];
    await runStep("micromamba", micromamba, args);
  });
  return product;
}
