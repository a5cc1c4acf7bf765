/** What a pack says of itself, at the top of its file. */
import type { PackCredits } from "@matchblade/protocol";
import type { Path, Shape } from "./shape.ts";
import { settingsShape } from "./shape.ts";
import { SETTINGS_VERSION } from "./table.ts";
import type { Group } from "./values.ts";

const MAX_LENGTHS = {
  name: 80,
  author: 200,
  description: 1000,
  licence: 200,
  license: 200,
  packVersion: 40,
  version: 40,
};

export const CREDIT_KEYS = Object.keys(MAX_LENGTHS);

/** A settings file with credits. Its `version` is text, since it may be the pack's own. */
export const packShape: Shape = {
  ...settingsShape,
  properties: {
    ...settingsShape.properties,
    ...Object.fromEntries(Object.entries(MAX_LENGTHS).map(([key, maxLength]) => [key, { type: "string", maxLength }])),
  },
};

type Note = [path: Path, message: string];

/** As in a settings file, a whole number under `version` is the file's format. Anything else there is the pack's own. */
function formatOf({ version }: Group): number | undefined {
  return /^\d+$/.test(String(version).trim()) ? Number(version) : undefined;
}

export function formatMistake(values: Group): string | undefined {
  const format = formatOf(values) ?? SETTINGS_VERSION;
  if (format >= 1 && format <= SETTINGS_VERSION) return undefined;
  const own = `If ${format} is the pack's own version, write "packVersion: ${format}" instead.`;
  return `This file is in format ${format}, and this release reads 1 to ${SETTINGS_VERSION}. Upgrade Matchblade. ${own}`;
}

/** A pack with no name goes by `fileName`. */
export function readCredits(
  values: Group,
  fileName: string,
): { credits: PackCredits; mistakes: Note[]; warnings: Note[] } {
  // Each becomes one line with no control or direction marks, since it also goes to a terminal.
  const line = (value: unknown = ""): string =>
    String(value)
      .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
      .trim();
  const mistakes = Object.entries(MAX_LENGTHS).flatMap(([key, most]): Note[] =>
    line(values[key]).length > most ? [[[key], `This text is too long. Give up to ${most} characters.`]] : [],
  );
  const either = (key: string, other: string, otherValue: unknown): string => {
    const [first, second] = [line(values[key]), line(otherValue)];
    if (first && second && first !== second) mistakes.push([[other], `This is also given as ${key}. Keep one.`]);
    return first || second;
  };
  const credits = {
    name: line(values.name) || line(fileName.replace(/\.zip$/i, "")),
    author: line(values.author),
    description: line(values.description),
    licence: either("licence", "license", values.license),
    version: either("packVersion", "version", formatOf(values) === undefined ? values.version : ""),
  };
  const isNameEmpty = values.name !== undefined && line(values.name) === "";
  return {
    credits,
    mistakes,
    warnings: isNameEmpty ? [[["name"], `This is empty, so "${credits.name}" is shown.`]] : [],
  };
}

/** One line for the host. */
export function creditLine({ name, version, author, licence, description }: PackCredits): string {
  const title = [name, version, author && `by ${author}`, licence && `(${licence})`].filter(Boolean).join(" ");
  return description ? `${title}: ${description}` : title;
}
