import { globSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "../apps/cli/launcher/conda.js";
import { withLock } from "../apps/cli/launcher/lock.js";
import { cacheFolder, findOnPath, isProgram } from "../apps/cli/launcher/places.js";
import { attempt } from "../apps/cli/launcher/steps.js";

interface Source {
  /** Other names that it has on PATH. */
  aliases?: string[];
  /** Where installers put it without adding it to PATH. */
  places?: string[];
  conda?: string;
  apt?: string;
}

const postgres = { places: ["/usr/lib/postgresql/*/bin/NAME"], conda: "postgresql", apt: "postgresql" };

const SOURCES = {
  chromium: {
    aliases: ["google-chrome", "google-chrome-stable", "chromium-browser", "chrome"],
    places: [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files*/Google/Chrome/Application/chrome.exe",
      "C:/Program Files*/Microsoft/Edge/Application/msedge.exe",
    ],
    apt: "chromium",
  },
  "redis-server": { conda: "redis-server", apt: "redis-server" },
  initdb: postgres,
  postgres,
  caddy: { conda: "caddy", apt: "caddy" },
  nginx: { places: ["/usr/sbin/nginx"], conda: "nginx", apt: "nginx-light" },
  pngquant: { conda: "pngquant", apt: "pngquant" },
  actionlint: { conda: "actionlint" },
  "docker-compose": {
    places: ["/usr/{lib,libexec,local/lib}/docker/cli-plugins/docker-compose"],
    conda: "docker-compose",
  },
} satisfies Record<string, Source>;

/** The path of a program that tests need: from its setting or this machine, else installed, else a failure that says how. */
export async function findProgram(name: keyof typeof SOURCES): Promise<string> {
  const source: Source = SOURCES[name];
  const setting = `MATCHBLADE_TEST_${name.toUpperCase().replaceAll("-", "_")}`;
  const chosen = process.env[setting];
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`${setting} is ${chosen}, which is not a program that can be run.`);
    return chosen;
  }
  const onMachine = (): string | undefined =>
    [name, ...(source.aliases ?? [])].map(findOnPath).find(Boolean) ??
    globSync((source.places ?? []).map((place) => place.replace("NAME", name))).findLast(isProgram);
  const found =
    onMachine() ??
    (source.conda && (await fromCondaForge(source.conda, name))) ??
    (source.apt && (await fromApt(source.apt, onMachine)));
  if (found) return found;
  const ways = [
    source.apt && `"sudo apt-get install ${source.apt}"`,
    source.conda && "by putting micromamba on PATH, after which the tests fetch it themselves",
  ];
  throw new Error(
    `The tests need ${name}. Install it (${ways.filter(Boolean).join(", or ")}), or set ${setting} to its path.`,
  );
}

async function fromApt(aptPackage: string, find: () => string | undefined): Promise<string | undefined> {
  const apt = findOnPath("apt-get");
  if (!apt || process.getuid?.() !== 0) return undefined;
  return withLock(join(cacheFolder(), "apt.lock"), async () => {
    if (find()) return find();
    process.stderr.write(`matchblade: installing ${aptPackage} with apt-get\n`);
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    const patient = ["-qq", "-o", "DPkg::Lock::Timeout=120"];
    await attempt(apt, [...patient, "update"], options);
    await attempt(apt, [...patient, "install", "--yes", "--no-install-recommends", aptPackage], options);
    return find();
  });
}
