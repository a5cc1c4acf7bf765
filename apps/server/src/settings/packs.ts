/** Adds the bosses and minions of packs to the rules. A mistake in one pack stops nothing else. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { MAX_PICTURES } from "@matchblade/protocol/replay";
import { type Rules, resolveRules, strayAttackKeys } from "@matchblade/sim";
import { z } from "zod";
import { builtInIds } from "./catalogues.ts";
import { readFileLayer } from "./file.ts";
import { originOf, problemOf } from "./issues.ts";
import { findPackFile, listPacks, pictureIdOf, readPicture } from "./pack-folder.ts";
import { type Layer, type Problem, problemLine, SettingsError } from "./problems.ts";
import { restoredPacks } from "./restored.ts";
import { type Path, pathName, shapeAt } from "./shape.ts";
import { type Pack, type PackCopy, SETTINGS_VERSION, type Settings } from "./table.ts";
import { readText } from "./text.ts";
import { type Group, leavesOf } from "./values.ts";

export const CATALOGUES = ["bosses", "minions"] as const;
/** The most bosses, and the most minions, in one pack. Each can have one picture. */
const MAX_ENTRIES = MAX_PICTURES / CATALOGUES.length;
const MAX_PACKS = 64;
const LEFT_OUT = "This is left out.";

type Additions = Record<(typeof CATALOGUES)[number], Record<string, Group>>;

export interface Installed {
  settings: Settings;
  origins: ReadonlyMap<string, string>;
  warnings: string[];
}

/**
 * Installs every pack in `server.packsDir`. A pack with a mistake is replaced by its copy in `lastGood`, or else is
 * left out.
 */
export function withPacks(base: Installed, lastGood: readonly PackCopy[]): Installed {
  const { packsDir, dataDir } = base.settings.server;
  const copyOf = (folder: string): PackCopy | undefined => lastGood.find(({ name }) => name === basename(folder));
  const packProblems: string[] = [];
  const report = (where: string, outcome: string, error: unknown): void =>
    void packProblems.push(`${problemLine({ where, message: outcome })}\n${asSettingsError(error, where).message}`);
  let installed = base;
  const installCopy = (folder: string): boolean => {
    const copy = copyOf(folder);
    try {
      if (copy) installed = withPack(installed, folder, copy);
      return copy !== undefined;
    } catch {
      // The host's file has changed so that the copy no longer fits, as by taking one of its ids.
      return false;
    }
  };

  let folders: string[] = [];
  try {
    if (packsDir !== shapeAt(["server", "packsDir"])?.default || existsSync(packsDir)) folders = listPacks(packsDir);
    const names = folders.map((folder) => basename(folder));
    folders.push(...restoredPacks(dataDir).filter((folder) => !names.includes(basename(folder))));
  } catch (error) {
    const kept = lastGood.filter(({ name }) => installCopy(join(packsDir, name)));
    report(packsDir, kept.length > 0 ? "The packs that were installed stay in force." : LEFT_OUT, error);
  }
  // Installed packs go first, so that a new one cannot take their ids or their places.
  folders = [...folders.filter(copyOf), ...folders.filter((folder) => !copyOf(folder))];
  for (const folder of folders.slice(0, MAX_PACKS)) {
    try {
      installed = withPack(installed, folder);
    } catch (error) {
      report(folder, installCopy(folder) ? "Its last good version stays in force." : LEFT_OUT, error);
    }
  }
  if (folders.length > MAX_PACKS) {
    const message = `Only the first ${MAX_PACKS} packs are read, which leaves out this one and those after it.`;
    report(packsDir, LEFT_OUT, new SettingsError([{ where: folders[MAX_PACKS], message }]));
  }
  return { ...installed, settings: { ...inNameOrder(installed.settings), packProblems } };
}

/** Lists the packs' bosses and minions by folder name, so that all nodes with the same packs have the same rules. */
function inNameOrder(settings: Settings): Settings {
  const packs = settings.packs.toSorted((a, b) => (a.folder < b.folder ? -1 : 1));
  const sorted = <Entry>(entries: Record<string, Entry>, catalogue: keyof Additions): Record<string, Entry> => {
    const place = (id: string): number => packs.findIndex((pack) => pack[catalogue].includes(id));
    return Object.fromEntries(Object.entries(entries).sort(([a], [b]) => place(a) - place(b)));
  };
  const { bosses, minions } = settings.rules;
  return {
    ...settings,
    packs,
    rules: { ...settings.rules, bosses: sorted(bosses, "bosses"), minions: sorted(minions, "minions") },
  };
}

export function asSettingsError(error: unknown, where: string): SettingsError {
  if (error instanceof SettingsError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new SettingsError([
    { where, message: code === "ENOENT" ? "There is no such folder." : `It cannot be read: ${message}` },
  ]);
}

/** Installs a pack from its folder, or from a copy. Throws a `SettingsError` that lists the pack's mistakes. */
export function withPack({ settings, origins, warnings }: Installed, folder: string, from?: PackCopy): Installed {
  const file = from ? `${folder} (last good version)` : findPackFile(folder);
  const copy: PackCopy = { name: basename(folder), text: from?.text ?? readText(file), pictures: {} };
  const layer = readFileLayer(copy.text, file);
  const at = (path: Path, message: string): Problem => ({
    where: originOf(path, layer.origins) ?? file,
    path,
    message,
  });
  const additions = { bosses: {}, minions: {}, ...(layer.values.rules as Partial<Additions>) };
  const problems = layer.problems.length > 0 ? layer.problems : trespasses(layer, additions, settings, at);
  if (problems.length > 0) throw new SettingsError(problems);

  const pictures = new Map(settings.pictures);
  for (const catalogue of CATALOGUES) {
    for (const [id, entry] of Object.entries(additions[catalogue])) {
      if (!entry.picture) continue;
      const name = String(entry.picture);
      const picture = from ? new Uint8Array(Buffer.from(from.pictures[name], "base64")) : readPicture(folder, name);
      if ("message" in picture) problems.push(at(["rules", catalogue, id, "picture"], picture.message));
      else {
        copy.pictures[name] = Buffer.from(picture).toString("base64");
        entry.picture = pictureIdOf(picture);
        pictures.set(entry.picture as string, picture);
      }
    }
  }

  const notes = strayAttackKeys(additions).map(({ path, message }) => at(["rules", ...path], message));
  for (const { path, instead } of layer.retired) notes.push(at(path, `This is retired, and ignored. ${instead}`));
  let { rules } = settings;
  try {
    rules = withAdditions(rules, additions);
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    for (const issue of error.issues) {
      const path = ["rules", ...issue.path] as Path;
      problems.push(problemOf(issue, path, layer.values, at(path, "").where));
    }
  }
  if (problems.length > 0) throw new SettingsError(problems);

  const pack: Pack = { folder, bosses: Object.keys(additions.bosses), minions: Object.keys(additions.minions), copy };
  const entryOrigins = [...layer.origins].filter(([name]) => /^rules\.\w+\./.test(name));
  return {
    settings: { ...settings, rules, packs: [...settings.packs, pack], pictures },
    origins: new Map([...origins, ...entryOrigins]),
    warnings: [...warnings, ...notes.map(problemLine)],
  };
}

function withAdditions(rules: Rules, { bosses, minions }: Additions): Rules {
  const changes = { ...rules, bosses: { ...rules.bosses, ...bosses }, minions: { ...rules.minions, ...minions } };
  return resolveRules(changes);
}

/** Finds whatever a pack does besides adding a few bosses and minions under new ids. */
function trespasses(
  { values }: Layer,
  additions: Additions,
  settings: Settings,
  at: (path: Path, message: string) => Problem,
): Problem[] {
  const { version = SETTINGS_VERSION, ...sections } = values;
  const problems = leavesOf(sections)
    .filter(({ path }) => !CATALOGUES.some((catalogue) => pathName(path.slice(0, 2)) === `rules.${catalogue}`))
    .map(({ path }) => at(path, "A pack can set only rules.bosses and rules.minions."));
  if (!(Number.isInteger(version) && Number(version) >= 1)) problems.push(at(["version"], `Give ${SETTINGS_VERSION}.`));
  if (problems.length === 0 && CATALOGUES.every((catalogue) => Object.keys(additions[catalogue]).length === 0)) {
    problems.push(at([], "This pack adds no boss or minion."));
  }
  for (const catalogue of CATALOGUES) {
    const ids = Object.keys(additions[catalogue]);
    if (ids.length > MAX_ENTRIES) problems.push(at(["rules", catalogue], `A pack adds at most ${MAX_ENTRIES}.`));
    for (const id of ids) {
      const isTaken = Object.hasOwn(settings.rules[catalogue], id);
      const owner = builtInIds(["rules", catalogue]).includes(id)
        ? "the game"
        : (settings.packs.find((pack) => pack[catalogue].includes(id))?.folder ?? (isTaken && "the settings file"));
      if (owner)
        problems.push(at(["rules", catalogue, id], `This id is taken by ${owner}. A pack only adds new ones.`));
    }
  }
  return problems;
}

/** The rules without the packs' bosses and minions. */
export function withoutPacks({ rules, packs }: Settings): Rules {
  const own = <Entry>(entries: Record<string, Entry>, catalogue: keyof Additions): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).filter(([id]) => !packs.some((pack) => pack[catalogue].includes(id))));
  return { ...rules, bosses: own(rules.bosses, "bosses"), minions: own(rules.minions, "minions") };
}
