/** The game's own languages, and what the host's files and packs add. A mistake in a file costs only its lines. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { SHIPPED_TRANSLATIONS } from "../shipped-translations.ts";
import type { PackFiles } from "./pack-files.ts";
import { entriesOf, type Lines, languageOfFile, readLines } from "./po-file.ts";
import { type Problem, problemLine, quote, SettingsError } from "./problems.ts";
import { restoredFolder } from "./restored.ts";
import { shapeAt } from "./shape.ts";
import type { Settings, Translation } from "./table.ts";
import { decodeText, readBounded, readText } from "./text.ts";

const PO_FILE = /^[^.].*\.po$/i;
/** The most files in the host's folder, and in one pack. */
const MAX_FILES = 100;
const PACK_FOLDER = "languages";

const MAX_KNOWN_TAGS = 1000;
/** Filling in a tag is slow, and each request compares many. */
const knownTags = new Map<string, (string | undefined)[]>();

/** A tag's language, script and region, filled in where it has none: `pt` and `pt-BR` are both pt, Latn, BR. */
function partsOf(tag: string): (string | undefined)[] {
  if (knownTags.size > MAX_KNOWN_TAGS) knownTags.clear();
  try {
    if (!knownTags.has(tag)) {
      const { language, script, region } = new Intl.Locale(tag).maximize();
      knownTags.set(tag, [language, script, region]);
    }
  } catch {
    knownTags.set(tag, []);
  }
  return knownTags.get(tag) ?? [];
}

/** 0 for different languages, 1 for one language in two scripts, 2 for two regions, and 3 for the same. */
export function likeness(one: string, other: string): number {
  const [first, second] = [partsOf(one), partsOf(other)];
  const differs = first.findIndex((part, at) => part !== second[at]);
  return differs < 0 ? first.length : differs;
}

export function shippedLanguages(): string[] {
  return readdirSync(SHIPPED_TRANSLATIONS)
    .filter((name) => PO_FILE.test(name))
    .map((name) => basename(name, ".po"));
}

/** The game's own lines for a language, or for another region's form of it. */
export function shippedLines(language: string): Lines {
  const near = shippedLanguages().find((each) => likeness(each, language) >= 2);
  const file = join(SHIPPED_TRANSLATIONS, `${near}.po`);
  return near === undefined ? new Map() : readLines(readText(file), file).lines;
}

let template: ReadonlySet<string> | undefined;

/** The English of every line that the game itself has. */
export function gameTexts(): ReadonlySet<string> {
  const file = join(SHIPPED_TRANSLATIONS, "template.pot");
  template ??= new Set(entriesOf(readText(file), file).map(({ msgid }) => msgid));
  return template;
}

/** Every name and line for players in some settings, with its path. The client translates the same keys. */
export function namesIn(settings: unknown, path: string[] = []): { text: string; path: string[] }[] {
  if (typeof settings !== "object" || settings === null) return [];
  return Object.entries(settings).flatMap(([key, value]) =>
    ["name", "blurb", "advice", "description"].includes(key) && typeof value === "string" && value !== ""
      ? { text: value, path: [...path, key] }
      : namesIn(value, [...path, key]),
  );
}

interface Wanted {
  /** Whether a file may translate this text. */
  allows(english: string): boolean;
  /** What a file for this language should translate. */
  needs(language: string): string[];
}

function someOf(texts: string[]): string {
  return texts.slice(0, 3).map(quote).join(", ") + (texts.length > 3 ? ` and ${texts.length - 3} more` : "");
}

function readTranslation(file: string, read: () => Uint8Array, wanted: Wanted): Translation {
  const note = (message: string): string => problemLine({ where: file, message });
  try {
    const language = languageOfFile(basename(file), file);
    const text = decodeText(read(), file);
    const { lines: all, mistakes } = readLines(text, file);
    const lines = new Map([...all].filter(([english]) => wanted.allows(english)));
    const strays = [...all.keys()].filter((english) => !lines.has(english));
    const missing = wanted.needs(language).filter((english) => !lines.has(english));
    const warnings = [
      strays.length > 0 && note(`These are ignored, as they match no English text of its own: ${someOf(strays)}.`),
      missing.length > 0 && note(`These have no translation, and stay English: ${someOf(missing)}.`),
    ].filter((each) => each !== false);
    return {
      file,
      language,
      text,
      lines,
      warnings,
      mistakes: mistakes.length > 0 ? new SettingsError(mistakes).message : "",
    };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return leftOut({ where: file, message: "This file is left out, so its lines fall back." }, error.message);
  }
}

function leftOut(problem: Problem, ...causes: string[]): Translation {
  const mistakes = [problemLine(problem), ...causes].join("\n");
  return { file: problem.where, language: "", lines: new Map(), warnings: [], mistakes };
}

function readFolder(
  folder: string,
  names: string[],
  read: (name: string) => Uint8Array,
  wanted: Wanted,
): Translation[] {
  const files = names.filter((name) => PO_FILE.test(name)).sort();
  const found = files.slice(0, MAX_FILES).map((name) => readTranslation(join(folder, name), () => read(name), wanted));
  if (files.length <= MAX_FILES) return found;
  return [...found, leftOut({ where: folder, message: `Only the first ${MAX_FILES} .po files are read.` })];
}

/** A pack translates only the names and lines that it brings. */
export function packTranslations(pack: string, files: PackFiles, values: unknown): Translation[] {
  const names = files.list(PACK_FOLDER);
  if (names.length === 0) return [];
  const own = new Set(namesIn(values).map(({ text }) => text));
  const read = (name: string): Uint8Array => files.read(`${PACK_FOLDER}/${name}`) ?? new Uint8Array();
  return readFolder(join(pack, PACK_FOLDER), names, read, {
    allows: (english) => own.has(english),
    needs: () => [...own].filter((english) => !gameTexts().has(english)),
  });
}

function wantedOfHost({ rules, server }: Pick<Settings, "rules" | "server">): Wanted {
  const own = new Set(namesIn([rules, server.events]).map(({ text }) => text));
  const isShipped = (language: string): boolean =>
    ["en", ...shippedLanguages()].some((each) => likeness(each, language) >= 2);
  return {
    allows: (english) => gameTexts().has(english) || own.has(english),
    needs: (language) => (isShipped(language) ? [] : [...gameTexts()]),
  };
}

/** One file, read as if it were in `server.languagesDir`. */
export function hostTranslation(file: string, settings: Settings): Translation {
  return readTranslation(file, () => readBounded(file), wantedOfHost(settings));
}

/** The files in `server.languagesDir`, after those of a restored backup that they do not replace. */
export function hostTranslations(settings: Settings): Translation[] {
  const { languagesDir, dataDir } = settings.server;
  const own = hostFolder(languagesDir, settings, languagesDir === shapeAt(["server", "languagesDir"])?.default);
  const restored = hostFolder(join(restoredFolder(dataDir), "languages"), settings, true);
  return [...restored.filter(({ language }) => !own.some((each) => each.language === language)), ...own];
}

function hostFolder(folder: string, settings: Settings, isOptional: boolean): Translation[] {
  if (isOptional && !existsSync(folder)) return [];
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    return [leftOut({ where: folder, message: `This folder cannot be read: ${(error as Error).message}` })];
  }
  return readFolder(folder, names, (name) => readBounded(join(folder, name)), wantedOfHost(settings));
}

export function remarksOn(translations: Translation[]): string[] {
  return translations.flatMap(({ warnings, mistakes }) => [mistakes, ...warnings]).filter(Boolean);
}

/** The packs' files and then the host's, so that a later one's line takes the place of an earlier one's. */
export function allTranslations({
  packs = [],
  translations = [],
}: Partial<Pick<Settings, "packs" | "translations">>): Translation[] {
  return [...packs.flatMap((pack) => pack.translations), ...translations];
}
