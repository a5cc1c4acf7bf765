import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { defaultRules, overlay, rulesSchema, strayAttackKeys } from "@matchblade/sim";
import type { z } from "zod";
import { eventWarnings } from "./events.ts";
import { readFileLayer } from "./file.ts";
import { hiddenBossWarnings } from "./hidden-bosses.ts";
import { originOf, problemOf } from "./issues.ts";
import { hostTranslations, remarksOn } from "./languages.ts";
import { upgradeLayer } from "./older-files.ts";
import { isFolder } from "./pack-files.ts";
import { PACK_FILE, ZIP_FILE } from "./pack-folder.ts";
import { asSettingsError, withPack, withPacks } from "./packs.ts";
import { takePrintedEntries } from "./printed-packs.ts";
import { emptyLayer, type Layer, type Problem, problemLine, SettingsError } from "./problems.ts";
import { withRestoredSettings } from "./restored.ts";
import { namedSettings, type Path, pathName, setAt, valueAt } from "./shape.ts";
import { type PackCopy, SETTINGS_VERSION, type ServerSettings, type Settings, serverSchema } from "./table.ts";
import { readText } from "./text.ts";
import { type Group, isGroup, leavesOf } from "./values.ts";
import { type Flags, readFlagLayer, readVariableLayer } from "./variables.ts";

const DEFAULT_FILES = ["matchblade.yaml", "matchblade.yml", "matchblade.json"];

export interface Sources {
  file?: string;
  env?: NodeJS.ProcessEnv;
  flags?: Flags;
}

export interface Loaded {
  settings: Settings;
  file?: string;
  /** Where each changed setting was written, by its dotted name. */
  origins: ReadonlyMap<string, string>;
  /** What the file, the variables and the flags change, in the shape of a settings file. */
  values: Group;
  warnings: string[];
  /** False when there is no file, or it sets nothing but its version. */
  fileHasSettings: boolean;
  /** Whether `config upgrade` would change the file. */
  needsUpgrade: boolean;
}

/** The file that `--config` names, else the one that MATCHBLADE_CONFIG names, else one in the working folder. */
export function chooseFile(flag: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  if (flag || env.MATCHBLADE_CONFIG) return flag || env.MATCHBLADE_CONFIG;
  const found = DEFAULT_FILES.filter((name) => existsSync(name));
  if (found.length < 2) return found[0];
  throw new SettingsError([
    { where: found.join(", "), message: "Only one is read. Remove the other, or name one with --config." },
  ]);
}

/** Gives the packs that were installed last. Only a running server falls back on them. */
export type LastGoodPacks = (dataDir: string) => readonly PackCopy[];

/** Flags beat variables, which beat the file. Throws a `SettingsError` that lists every mistake. */
export function loadSettings({ file, env = {}, flags = {} }: Sources, lastGood: LastGoodPacks = () => []): Loaded {
  const text = file === undefined ? "" : readText(file);
  const written = file === undefined ? emptyLayer() : readFileLayer(text, file);
  const fileHasSettings = leavesOf(written.values).some(({ path, value }) => path.length > 1 && !isGroup(value));
  const { layer, notes } = upgradeLayer(text, written);
  const needsUpgrade = notes.length > 0;
  const advice = `${file} was written for an earlier release. "matchblade config upgrade ${file}" rewrites it for this one.`;
  const warnings = needsUpgrade ? [[advice, ...notes].join("\n  ")] : [];
  const ignoredEdits = takePrintedEntries(layer);
  const layers = [layer, readVariableLayer(env, (warning) => warnings.push(warning)), readFlagLayer(flags)];
  const own = resolveLayers(withRestoredSettings(layers, warnings), file ?? "settings");
  const { settings, origins, ...resolved } = withPacks(own, lastGood(own.settings.server.dataDir));
  const hiding = hiddenBossWarnings(
    settings.rules,
    settings.server.hiddenBosses,
    origins.get("server.hiddenBosses") ?? "",
  );
  const translations = hostTranslations(settings);
  const unplayable = eventWarnings(settings, origins);
  warnings.push(
    ...resolved.warnings,
    ...[...hiding, ...unplayable, ...ignoredEdits(settings)].map(problemLine),
    ...settings.packProblems,
    ...remarksOn(translations),
  );
  return {
    settings: { ...settings, translations },
    origins,
    values: own.values,
    file,
    warnings,
    fileHasSettings,
    needsUpgrade,
  };
}

/** The default settings with one pack, if the path is a folder, a zip or a pack's file. Throws a `SettingsError`. */
export function loadPack(path: string): Loaded | undefined {
  const isWhole = isFolder(path) || ZIP_FILE.test(path);
  if (!isWhole && !PACK_FILE.test(basename(path))) return undefined;
  try {
    const installed = withPack(resolveLayers([emptyLayer()], path), isWhole ? path : dirname(path));
    return { ...installed, values: {}, file: path, fileHasSettings: true, needsUpgrade: false };
  } catch (error) {
    throw asSettingsError(error, path);
  }
}

/** Settings given in code, laid over the defaults. Throws a `ZodError`. */
export function resolveServerSettings(changes: unknown = {}): ServerSettings {
  return serverSchema.parse(changes);
}

export function resolveLayers(
  [first, ...later]: Layer[],
  fallback: string,
): Pick<Loaded, "settings" | "origins" | "values" | "warnings"> {
  const values = structuredClone(first.values);
  for (const { path, shape } of namedSettings()) {
    const value = later.map((layer) => valueAt(layer.values, path)).findLast((each) => each !== undefined);
    if (shape.type !== "object" && value !== undefined) setAt(values, path, value);
  }
  const origins = new Map([first, ...later].flatMap((layer) => [...layer.origins]));
  const problems = [first, ...later].flatMap((layer) => layer.problems);
  const misread = new Set(problems.map(({ path = [] }) => pathName(path)));
  const whereIs = (path: Path): string => originOf(path, origins) ?? fallback;
  const problemsOf = (section: string, issues: z.core.$ZodIssue[] = []): Problem[] =>
    issues.flatMap((issue) => {
      const path = [section, ...issue.path] as Path;
      // Skip checks across settings once a value is unreadable, since they would judge its default instead.
      if (misread.has(pathName(path)) || (issue.code === "custom" && misread.size > 0)) return [];
      return problemOf(issue, path, values, whereIs(path));
    });

  const server = serverSchema.safeParse(values.server ?? {});
  const changes = (values.rules ?? {}) as Group;
  const { version = 1 } = values;
  const rules = rulesSchema.safeParse(overlay(defaultRules, changes));

  problems.push(...problemsOf("server", server.error?.issues), ...problemsOf("rules", rules.error?.issues));
  if (!(Number.isInteger(version) && Number(version) >= 1)) {
    problems.push({
      where: whereIs(["version"]),
      path: ["version"],
      message: `Give ${SETTINGS_VERSION}, or leave it out.`,
    });
  }
  if (!server.success || !rules.success || problems.length > 0) throw new SettingsError(problems);

  const strays = strayAttackKeys(changes).map(({ path, message }) => ({
    where: whereIs(["rules", ...path]),
    path: ["rules", ...path],
    message,
  }));
  const settings = {
    server: server.data,
    rules: rules.data,
    packs: [],
    packProblems: [],
    translations: [],
    pictures: new Map(),
  };
  return { settings, origins, values, warnings: strays.map(problemLine) };
}
