/** Adds what packs bring to the rules. A mistake in one pack stops nothing else. */
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { MAX_PICTURES } from "@matchblade/protocol/replay";
import { findUnplayable, findUnplayableFight, type Rules, rulesSchema, strayAttackKeys } from "@matchblade/sim";
import { builtInIds } from "./catalogues.ts";
import { readFileLayer } from "./file.ts";
import { originOf, problemOf } from "./issues.ts";
import { packTranslations, remarksOn } from "./languages.ts";
import { CREDIT_KEYS, formatMistake, packShape, readCredits } from "./pack-credits.ts";
import { copySource, PackFiles } from "./pack-files.ts";
import { listPacks, type OpenPack, openPack, pictureIdOf, readPicture } from "./pack-folder.ts";
import { type Layer, type Problem, problemLine, SettingsError } from "./problems.ts";
import { restoredPacks } from "./restored.ts";
import { type Path, pathName, shapeAt } from "./shape.ts";
import type { Pack, PackCopy, Settings } from "./table.ts";
import { type Group, leavesOf } from "./values.ts";

export const ENEMY_CATALOGUES = ["bosses", "minions"] as const;
/** The parts of the rules that a pack can add to. */
export const CATALOGUES = [...ENEMY_CATALOGUES, "relics", "pacts", "journey"] as const;
/** The most entries of each catalogue in one pack. Each enemy can have one picture. */
const MAX_ENTRIES = MAX_PICTURES / ENEMY_CATALOGUES.length;
const MAX_PACKS = 64;
const LEFT_OUT = "This is left out.";

type Catalogue = (typeof CATALOGUES)[number];
type Additions = Record<Catalogue, Record<string, Group>>;

function byCatalogue<Value>(make: (catalogue: Catalogue) => Value): Record<Catalogue, Value> {
  return Object.fromEntries(CATALOGUES.map((each) => [each, make(each)])) as Record<Catalogue, Value>;
}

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

/** Lists the packs' entries by folder name, so that all nodes with the same packs have the same rules. */
function inNameOrder(settings: Settings): Settings {
  const packs = settings.packs.toSorted((a, b) => (a.folder < b.folder ? -1 : 1));
  const sorted = byCatalogue((catalogue) => {
    const place = (id: string): number => packs.findIndex(({ ids }) => ids[catalogue].includes(id));
    return Object.fromEntries(Object.entries(settings.rules[catalogue]).sort(([a], [b]) => place(a) - place(b)));
  });
  return { ...settings, packs, rules: { ...settings.rules, ...sorted } };
}

export function asSettingsError(error: unknown, where: string): SettingsError {
  if (error instanceof SettingsError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new SettingsError([
    { where, message: code === "ENOENT" ? "There is no such folder or file." : `It cannot be read: ${message}` },
  ]);
}

function openCopy(folder: string, { text, pictures }: PackCopy): OpenPack {
  return { file: `${folder} (last good version)`, text, files: new PackFiles(copySource(pictures)) };
}

/** Installs a pack from its folder or zip, or from a copy. Throws a `SettingsError` that lists the pack's mistakes. */
export function withPack({ settings, origins, warnings }: Installed, folder: string, from?: PackCopy): Installed {
  const { file, text, files } = from ? openCopy(folder, from) : openPack(folder);
  const name = basename(resolve(folder));
  const layer = readFileLayer(text, file, packShape);
  const at = (path: Path, message: string): Problem => ({
    where: originOf(path, layer.origins) ?? file,
    path,
    message,
  });
  const otherFormat = formatMistake(layer.values);
  if (otherFormat) throw new SettingsError([at(["version"], otherFormat)]);
  const additions = byCatalogue((catalogue) => (layer.values.rules as Partial<Additions>)?.[catalogue] ?? {});
  const { credits, ...onCredits } = readCredits(layer.values, name);
  const problems = layer.problems.length > 0 ? layer.problems : trespasses(layer, additions, settings, at);
  problems.push(...onCredits.mistakes.map((note) => at(...note)));
  if (problems.length > 0) throw new SettingsError(problems);

  const pictures = new Map(settings.pictures);
  for (const catalogue of ENEMY_CATALOGUES) {
    for (const [id, entry] of Object.entries(additions[catalogue])) {
      if (!entry.picture) continue;
      const picture = readPicture(files, String(entry.picture));
      if ("message" in picture) problems.push(at(["rules", catalogue, id, "picture"], picture.message));
      else {
        entry.picture = pictureIdOf(picture);
        pictures.set(entry.picture as string, picture);
      }
    }
  }

  const notes = strayAttackKeys(additions).map(({ path, message }) => at(["rules", ...path], message));
  notes.push(...onCredits.warnings.map((note) => at(...note)));
  for (const { path, instead } of layer.retired) notes.push(at(path, `This is retired, and ignored. ${instead}`));

  // Only the pack's own entries are parsed, so that a pack costs the same however many came before it.
  const added = byCatalogue((catalogue) => {
    const { data, error } = rulesSchema.shape[catalogue].safeParse(additions[catalogue]);
    for (const issue of error?.issues ?? []) {
      const path = ["rules", catalogue, ...issue.path] as Path;
      problems.push(problemOf(issue, path, layer.values, at(path, "").where));
    }
    return { ...settings.rules[catalogue], ...data };
  });
  const rules = { ...settings.rules, ...added } as Rules;
  const ids = byCatalogue((catalogue) => Object.keys(additions[catalogue]));
  const check = (find: () => { path: Path; message: string }[]): void => {
    if (problems.length === 0)
      problems.push(...find().map(({ path, message }) => at(["rules", ...path], `${message}.`)));
  };
  check(() => findUnplayable(rules));
  check(() => ids.journey.flatMap((id) => findUnplayableFight(rules, id)));
  if (problems.length > 0) throw new SettingsError(problems);

  const translations = packTranslations(folder, files, layer.values);
  const pack: Pack = { folder, translations, credits, ids, copy: { name, text, pictures: files.used } };
  const entryOrigins = [...layer.origins].filter(([key]) => /^rules\.\w+\./.test(key));
  return {
    settings: { ...settings, rules, packs: [...settings.packs, pack], pictures },
    origins: new Map([...origins, ...entryOrigins]),
    warnings: [...warnings, ...notes.map(problemLine), ...remarksOn(translations)],
  };
}

/** Finds whatever a pack does besides adding a few entries under new ids. */
function trespasses(
  { values }: Layer,
  additions: Additions,
  settings: Settings,
  at: (path: Path, message: string) => Problem,
): Problem[] {
  const allowed = CATALOGUES.map((catalogue) => `rules.${catalogue}`);
  const problems = leavesOf(values)
    .filter(({ path }) => !CREDIT_KEYS.includes(path[0]) && !allowed.includes(pathName(path.slice(0, 2))))
    .map(({ path }) => at(path, `A pack can set only ${allowed.join(", ")}.`));
  if (problems.length === 0 && CATALOGUES.every((catalogue) => Object.keys(additions[catalogue]).length === 0)) {
    problems.push(at([], `This pack adds no boss, nor anything else under ${allowed.join(", ")}.`));
  }
  for (const catalogue of CATALOGUES) {
    const ids = Object.keys(additions[catalogue]);
    if (ids.length > MAX_ENTRIES) problems.push(at(["rules", catalogue], `A pack adds at most ${MAX_ENTRIES}.`));
    for (const id of ids) {
      const isTaken = Object.hasOwn(settings.rules[catalogue], id);
      const owner = builtInIds(["rules", catalogue]).includes(id)
        ? "the game"
        : (settings.packs.find((pack) => pack.ids[catalogue].includes(id))?.folder ?? (isTaken && "the settings file"));
      if (owner)
        problems.push(at(["rules", catalogue, id], `This id is taken by ${owner}. A pack only adds new ones.`));
    }
  }
  return problems;
}
