import { globSync } from "node:fs";
import { fromCondaForge } from "../apps/cli/launcher/conda.js";
import { findOnPath, isProgram } from "../apps/cli/launcher/places.js";
import { firstThatWorks, SetupError } from "../apps/cli/launcher/steps.js";
import { installWithApt, unpackFromApt } from "./apt.ts";
import { checkGroupMayUse } from "./groups.ts";

interface Source {
  /** Other names that the program has on PATH. */
  aliases?: string[];
  /** Paths where installers put the program without adding it to PATH. */
  places?: string[];
  conda?: string;
  apt?: string;
  /** The program must be installed for the whole machine, because a copy in the user's cache would not run. */
  mustBeInstalled?: boolean;
}

const isRoot = process.getuid?.() === 0;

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
    mustBeInstalled: true,
  },
  "firefox-esr": {
    aliases: ["firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    apt: "firefox-esr",
    mustBeInstalled: true,
  },
  WebKitWebDriver: { apt: "webkit2gtk-driver", mustBeInstalled: true },
  // Firefox and WebKit need this virtual screen, and the libraries that draw WebGL on it in software.
  Xvfb: { apt: "xvfb libgl1-mesa-dri libegl1 libgles2", mustBeInstalled: true },
  git: { apt: "git", mustBeInstalled: true },
  "redis-server": { conda: "redis-server", apt: "redis-server" },
  // PostgreSQL's server is in the same folder as `initdb`. Root runs both as `nobody`, who cannot read root's cache.
  initdb: {
    places: ["/usr/lib/postgresql/*/bin/initdb"],
    conda: "postgresql",
    apt: "postgresql",
    mustBeInstalled: isRoot,
  },
  pgbouncer: { places: ["/usr/sbin/pgbouncer"], apt: "pgbouncer" },
  openssl: { conda: "openssl", apt: "openssl" },
  caddy: { conda: "caddy", apt: "caddy" },
  nginx: { places: ["/usr/sbin/nginx"], conda: "nginx", apt: "nginx-light" },
  pngquant: { conda: "pngquant", apt: "pngquant" },
  // conda-forge's Prometheus package has no promtool.
  promtool: { apt: "prometheus" },
  actionlint: { conda: "actionlint" },
  "docker-compose": {
    places: ["/usr/{lib,libexec,local/lib}/docker/cli-plugins/docker-compose"],
    conda: "docker-compose",
  },
} satisfies Record<string, Source>;

export type Program = keyof typeof SOURCES;

/**
 * Finds a program by its MATCHBLADE_TEST_ variable or on this machine. Fetches it if it is missing, or throws with the
 * reason why it cannot.
 */
export async function findProgram(name: Program): Promise<string> {
  checkGroupMayUse(name);
  const { aliases = [], places = [], conda, apt, mustBeInstalled }: Source = SOURCES[name];
  const setting = `MATCHBLADE_TEST_${name.toUpperCase().replaceAll("-", "_")}`;
  const chosen = process.env[setting];
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`${setting} is ${chosen}, which is not a program that can be run.`);
    return chosen;
  }
  const onMachine = (): string | undefined =>
    [name, ...aliases].map(findOnPath).find(Boolean) ?? globSync(places).findLast(isProgram);
  const install = async (aptPackage: string): Promise<string> => {
    await installWithApt(aptPackage);
    const path = onMachine();
    if (!path) throw new SetupError(`apt-get installed ${aptPackage}, which has no ${name}.`);
    return path;
  };
  const ways: (() => Promise<string>)[] = [];
  if (conda && !mustBeInstalled) ways.push(() => fromCondaForge(conda, name));
  if (apt) ways.push(() => (mustBeInstalled ? install(apt) : unpackFromApt(apt, name)));
  return onMachine() ?? firstThatWorks(`${name} is missing. Install it, or set ${setting} to its path.`, ways);
}

/** The command that installs these programs: Homebrew's on macOS, and apt's elsewhere. */
export function installLine(names: Program[]): string {
  const sources: Source[] = names.map((name) => SOURCES[name]);
  if (process.platform !== "darwin") return `sudo apt-get install ${sources.map(({ apt }) => apt).join(" ")}`;
  const casks: Record<string, string> = { chromium: "google-chrome", "firefox-esr": "firefox" };
  const formulae = sources.map(({ conda, apt = "" }) => (conda ? "micromamba" : (casks[apt] ?? apt)));
  return `brew install ${[...new Set(formulae)].join(" ")}`;
}
