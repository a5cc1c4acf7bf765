/** Adds the bosses and minions of packs to the rules. A pack with a mistake is left out whole, and stops nothing else. */
import { existsSync } from "node:fs";
import { MAX_PICTURES } from "@matchblade/protocol/replay";
import { RULESETS, type Rules, resolveRules, strayAttackKeys } from "@matchblade/sim";
import { z } from "zod";
import { readFileLayer } from "./file.ts";
import { originOf, problemOf } from "./issues.ts";
import { findPackFile, listPacks, pictureIdOf, readPicture } from "./pack-folder.ts";
import { type Layer, type Problem, problemLine, SettingsError } from "./problems.ts";
import { builtInIds } from "./rulesets.ts";
import { type Path, pathName, shapeAt, valueAt } from "./shape.ts";
import { type Pack, SETTINGS_VERSION, type Settings } from "./table.ts";
import { readText } from "./text.ts";
import { type Group, leavesOf } from "./values.ts";

export const CATALOGUES = ["bosses", "minions"] as const;
/** Of bosses, and of minions. Each can have one picture. */
const MAX_ENTRIES = MAX_PICTURES / CATALOGUES.length;
const MAX_PACKS = 64;

type Additions = Record<(typeof CATALOGUES)[number], Record<string, Group>>;

export interface Installed {
  settings: Settings;
  origins: ReadonlyMap<string, string>;
  warnings: string[];
}

/** Installs every pack in `server.packsDir`. */
export function withPacks(base: Installed): Installed {
  const { packsDir } = base.settings.server;
  let installed = base;
  const attempt = (where: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      const { message } = asSettingsError(error, where);
      const problem = `${problemLine({ where, message: "This is left out." })}\n${message}`;
      const { settings } = installed;
      installed = { ...installed, settings: { ...settings, packProblems: [...settings.packProblems, problem] } };
    }
  };
  attempt(packsDir, () => {
    if (packsDir === shapeAt(["server", "packsDir"])?.default && !existsSync(packsDir)) return;
    const folders = listPacks(packsDir);
    for (const folder of folders.slice(0, MAX_PACKS)) {
      attempt(folder, () => {
        installed = withPack(installed, folder);
      });
    }
    if (folders.length > MAX_PACKS) {
      const message = `Only the first ${MAX_PACKS} packs are read, which leaves out this one and those after it.`;
      throw new SettingsError([{ where: folders[MAX_PACKS], message }]);
    }
  });
  return installed;
}

export function asSettingsError(error: unknown, where: string): SettingsError {
  if (error instanceof SettingsError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new SettingsError([
    { where, message: code === "ENOENT" ? "There is no such folder." : `It cannot be read: ${message}` },
  ]);
}

/** Throws a `SettingsError` that lists the pack's mistakes. */
export function withPack({ settings, origins, warnings }: Installed, folder: string): Installed {
  const file = findPackFile(folder);
  const layer = readFileLayer(readText(file), file);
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
      const picture = readPicture(folder, String(entry.picture));
      if ("message" in picture) problems.push(at(["rules", catalogue, id, "picture"], picture.message));
      else {
        entry.picture = pictureIdOf(picture);
        pictures.set(entry.picture as string, picture);
      }
    }
  }

  const picked = settings.rules.ruleset;
  const rulesets = { ...settings.rulesets };
  const notes = strayAttackKeys(additions, picked).map(({ path, message }) => at(["rules", ...path], message));
  for (const ruleset of RULESETS) {
    try {
      rulesets[ruleset] = withAdditions(rulesets[ruleset], additions);
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      const found = error.issues.map((issue) => {
        const path = ["rules", ...issue.path] as Path;
        return problemOf(issue, path, layer.values, at(path, "").where);
      });
      if (ruleset === picked) problems.push(...found);
      else notes.push({ ...found[0], message: `${found[0].message} So the ${ruleset} ruleset is without this pack.` });
    }
  }
  if (problems.length > 0) throw new SettingsError(problems);

  const pack: Pack = { folder, bosses: Object.keys(additions.bosses), minions: Object.keys(additions.minions) };
  const entryOrigins = [...layer.origins].filter(([name]) => /^rules\.\w+\./.test(name));
  return {
    settings: { ...settings, rules: rulesets[picked], rulesets, packs: [...settings.packs, pack], pictures },
    origins: new Map([...origins, ...entryOrigins]),
    warnings: [...warnings, ...notes.map(problemLine)],
  };
}

function withAdditions(rules: Rules, { bosses, minions }: Additions): Rules {
  const changes = { ...rules, bosses: { ...rules.bosses, ...bosses }, minions: { ...rules.minions, ...minions } };
  return resolveRules(changes, rules.ruleset);
}

/** Whatever the file does besides adding a few bosses and minions under new ids. */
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
      const isTaken = RULESETS.some((ruleset) => valueAt(settings.rulesets[ruleset], [catalogue, id]));
      const owner = builtInIds(["rules", catalogue]).includes(id)
        ? "the game"
        : (settings.packs.find((pack) => pack[catalogue].includes(id))?.folder ?? (isTaken && "the settings file"));
      if (owner)
        problems.push(at(["rules", catalogue, id], `This id is taken by ${owner}. A pack only adds new ones.`));
    }
  }
  return problems;
}

/** The rules that the host's own file gives. */
export function withoutPacks({ rules, packs }: Settings): Rules {
  const own = <Entry>(entries: Record<string, Entry>, catalogue: keyof Additions): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).filter(([id]) => !packs.some((pack) => pack[catalogue].includes(id))));
  return { ...rules, bosses: own(rules.bosses, "bosses"), minions: own(rules.minions, "minions") };
}
