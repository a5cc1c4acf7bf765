import { defaultRules } from "@matchblade/sim";
import { Document, isMap, isScalar, isSeq, type Scalar } from "yaml";
import { type Loaded, resolveServerSettings } from "./load.ts";
import { packEntryNames } from "./printed-packs.ts";
import { allowed, childShape, namedSettings, pathName, type Shape, setAt, settingsShape, valueAt } from "./shape.ts";
import { SETTINGS_VERSION, type Settings } from "./table.ts";
import { type Group, type Leaf, leavesOf, withLeaves } from "./values.ts";

const COMMENT_WIDTH = 100;

/** The settings under `server` that hosts usually change. */
const COMMON_SETTINGS = [
  ...["name", "motd", "password", "membersOnly", "host", "port", "publicUrl", "trustedProxies", "dataDir", "packsDir"],
  ...["hiddenBosses", "adminToken", "maxPlayers", "timeZone", "events", "webhooks", "modes", "moderation.chat"],
  ...["moderation.filterProfanity", "moderation.blockedWords", "replays.keepDays", "backups.folder"],
];

/** The secrets that a print leaves out: webhooks, and any that came from a variable and so was meant for no file. */
function withheld({ origins, settings }: Loaded): { path: string[]; origin: string }[] {
  return namedSettings().flatMap(({ path, shape }) => {
    const origin = origins.get(pathName(path)) ?? "";
    const isWithheld = shape.items ? String(valueAt(settings, path)) !== "" : /^MATCHBLADE_\w+$/i.test(origin);
    return shape.secret && isWithheld ? [{ path, origin }] : [];
  });
}

export function printableSettings(loaded: Loaded): Pick<Settings, "server" | "rules"> & { version: number } {
  const { server, rules } = loaded.settings;
  const fromPacks = packEntryNames(loaded.settings);
  const values = structuredClone({
    version: SETTINGS_VERSION,
    ...(fromPacks.length > 0 && { fromPacks }),
    server,
    rules,
  });
  for (const { path } of withheld(loaded)) setAt(values, path, undefined);
  return values;
}

/** A commented file that loads back as the same settings. */
export function settingsAsYaml(loaded: Loaded): string {
  return asYaml(printableSettings(loaded), [
    "The Matchblade settings in force, defaults included.",
    'For a file that holds only your changes, start from "matchblade config init FILE".',
    ...withheld(loaded).map(({ path, origin }) => `${pathName(path)} is a secret, set by ${origin}, and is left out.`),
  ]);
}

function isCommon({ path }: Leaf): boolean {
  return path.length === 1 || COMMON_SETTINGS.some((name) => `${pathName(path)}.`.startsWith(`server.${name}.`));
}

/** A file that sets only `edits`, and shows the common defaults, or all, as comments under their groups' headings. */
export function settingsTemplate(edits: Group, showsAll = false): string {
  const defaults = { version: SETTINGS_VERSION, server: resolveServerSettings(), rules: defaultRules };
  const values = withLeaves(showsAll ? defaults : withLeaves({}, leavesOf(defaults).filter(isCommon)), leavesOf(edits));
  const unset = leavesOf(values).filter(({ path }) => path.length > 1 && valueAt(edits, path) === undefined);
  const commented = new Set(unset.map(({ path }) => pathName(path)));
  const text = asYaml(values, [
    "Matchblade settings. To change one, remove the # before its name, or before each line of a list.",
    "What stays commented follows the defaults, also after an upgrade.",
    "Flags beat MATCHBLADE_* variables, which beat this file.",
    ...(showsAll
      ? []
      : ['These are the settings that hosts usually change. "matchblade config init --all FILE" writes all.']),
  ]);

  const path: string[] = [];
  /** The indent of the commented setting that the lines are in, if any. */
  let column = Number.POSITIVE_INFINITY;
  return text.replace(/^( *)([^ \n].*)/gm, (line, indent: string, rest: string) => {
    if (indent.length <= column) {
      const key = /^([\w-]+):/.exec(rest)?.[1];
      if (!key) return line;
      path.splice(indent.length / 2, path.length, key);
      column = commented.has(pathName(path)) ? indent.length : Number.POSITIVE_INFINITY;
    }
    return column <= indent.length ? `${line.slice(0, column)}#${line.slice(column)}` : line;
  });
}

function asYaml(values: object, header: string[]): string {
  const document = new Document(values, { aliasDuplicateObjects: false });
  document.commentBefore = header.map((line) => ` ${line}`).join("\n");
  annotate(document.contents, settingsShape, new Set(), 0);
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

/** Adds each setting's help as a comment, but only the first time that its kind of key appears. */
function annotate(node: unknown, shape: Shape, explained: Set<Shape>, depth: number): void {
  if (isScalar(node) && typeof node.value === "string" && !shape.enum) node.type = "QUOTE_DOUBLE";
  if (isSeq(node) && shape.items) {
    node.flow = shape.items.type !== "object";
    for (const item of node.items) annotate(item, shape.items, explained, depth + 1);
  }
  if (!isMap(node)) return;
  node.items.forEach((pair, index) => {
    const key = pair.key as Scalar<string>;
    const child = childShape(shape, key.value) as Shape;
    if (child.description && !explained.has(child)) {
      key.commentBefore = wrap(helpOf(child), COMMENT_WIDTH - 2 * depth);
      explained.add(child);
    }
    key.spaceBefore = index > 0 && depth < 3 && (depth < 2 || isMap(pair.value));
    annotate(pair.value, child, explained, depth + 1);
  });
}

function helpOf(shape: Shape): string {
  const hasRange = shape.minimum !== shape.maximum || shape.enum;
  const range = hasRange
    ? allowed(shape)
        .replace(/^a (whole )?number from/, "$1number,")
        .replace(/^./, (first) => first.toUpperCase())
    : "";
  return [shape.description, range && `${range}.`, shape.restart && "Needs a restart."].filter(Boolean).join(" ");
}

function wrap(text: string, width: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)`, "g")) ?? [];
  return lines.map((line) => ` ${line}`).join("\n");
}

/** The JSON Schema, which editors find through a file's `$schema` key. */
export function settingsJsonSchema(): object {
  const $schema = { type: "string", description: "Where editors find this schema." };
  return { ...settingsShape, properties: { $schema, ...settingsShape.properties } };
}
