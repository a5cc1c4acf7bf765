import { globSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { withLock } from "../apps/cli/launcher/lock.js";
import { cacheFolder, findOnPath } from "../apps/cli/launcher/places.js";
import { runStep, SetupError, whenChanged } from "../apps/cli/launcher/steps.js";

const INSTALL = ["install", "--yes", "--no-install-recommends"];

function aptGet(args: string[]): Promise<void> {
  return runStep("apt-get", "apt-get", ["-qq", ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

/** Installs a package, or several with spaces between, for the whole machine, which takes root. */
export async function installWithApt(aptPackage: string): Promise<void> {
  if (process.getuid?.() !== 0) throw new SetupError("Installing it with apt-get takes root.");
  await withLock(join(cacheFolder(), "apt.lock"), async () => {
    process.stderr.write(`matchblade: installing ${aptPackage} with apt-get\n`);
    const patient = ["-o", "DPkg::Lock::Timeout=120"];
    await aptGet([...patient, "update"]);
    await aptGet([...patient, ...INSTALL, ...aptPackage.split(" ")]);
  });
}

/**
 * Needs no root: unpacks a package into the cache, with those of its dependencies that the machine lacks.
 * Gives the path of a script that runs one of its programs with the unpacked libraries.
 */
export async function unpackFromApt(aptPackage: string, program: string): Promise<string> {
  const folder = join(cacheFolder(), `apt-${aptPackage}`);
  const product = join(folder, "bin", program);
  await whenChanged({ stamp: `${folder}.done`, product }, async () => {
    if (!findOnPath("apt-get")) throw new SetupError("This machine has no apt-get.");
    process.stderr.write(`matchblade: unpacking ${aptPackage} from apt into ${folder}\n`);
    rmSync(folder, { recursive: true, force: true });
    const [downloads, files] = [join(folder, "downloads"), join(folder, "files")];
    for (const each of ["bin", "downloads/partial", "downloads/lists/partial"]) {
      mkdirSync(join(folder, each), { recursive: true });
    }
    const settings = [
      `Dir::State::Lists=${downloads}/lists`,
      `Dir::Cache=${downloads}`,
      `Dir::Cache::Archives=${downloads}`,
    ];
    const ownFolders = [...settings, "Debug::NoLocking=true"].flatMap((setting) => ["-o", setting]);
    await aptGet([...ownFolders, "update"]);
    await aptGet([...ownFolders, ...INSTALL, "--download-only", aptPackage]);
    for (const deb of globSync("*.deb", { cwd: downloads })) {
      await runStep("dpkg-deb", "dpkg-deb", ["--extract", join(downloads, deb), files]);
    }
    rmSync(downloads, { recursive: true });
    const libraries = globSync("{usr/,}lib{,/*-linux-*}", { cwd: files }).map((path) => `$files/${path}`);
    for (const path of globSync("usr/{bin,sbin,lib/postgresql/*/bin}/*", { cwd: files })) {
      const script = `#!/bin/sh\nfiles="\${0%/*}/../files"\nLD_LIBRARY_PATH="${libraries.join(":")}" exec "$files/${path}" "$@"\n`;
      writeFileSync(join(folder, "bin", basename(path)), script, { mode: 0o755 });
    }
  });
  return product;
}
