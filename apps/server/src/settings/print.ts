import { Document, isMap, isScalar, isSeq, type Scalar } from "yaml";
import type { Loaded } from "./load.ts";
import { allowed, childShape, namedSettings, pathName, type Shape, setAt, settingsShape } from "./shape.ts";
import { SETTINGS_VERSION, type Settings } from "./table.ts";

const COMMENT_WIDTH = 100;

/** The secrets that came from variables. Whoever put one there meant to keep it out of files. */
function withheld({ origins }: Loaded): { path: string[]; variable: string }[] {
  return namedSettings().flatMap(({ path, shape }) => {
    const variable = origins.get(pathName(path)) ?? "";
    return shape.secret && /^MATCHBLADE_\w+$/i.test(variable) ? [{ path, variable }] : [];
  });
}

export function printableSettings(loaded: Loaded): Settings & { version: number } {
  const values = { version: SETTINGS_VERSION, ...structuredClone(loaded.settings) };
  for (const { path } of withheld(loaded)) setAt(values, path, undefined);
  return values;
}

/** A commented file that loads back as the same settings. */
export function settingsAsYaml(loaded: Loaded): string {
  const document = new Document(printableSettings(loaded), { aliasDuplicateObjects: false });
  document.commentBefore = [
    " Matchblade settings. Keep only what you change: the rest has these defaults.",
    " Flags beat MATCHBLADE_* variables, which beat this file.",
    ...withheld(loaded).map(
      ({ path, variable }) => ` ${pathName(path)} is a secret, set by ${variable}, and is left out.`,
    ),
  ].join("\n");
  annotate(document.contents, settingsShape, new Set(), 0);
  return document.toString({ lineWidth: 0, blockQuote: false, flowCollectionPadding: false });
}

/** Explains each kind of setting once: a boss's second attack needs no second copy of the first one's comments. */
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
  const range = hasRange ? allowed(shape).replace(/^./, (first) => first.toUpperCase()) : "";
  return [shape.description, range && `${range}.`, shape.restart && "Needs a restart."].filter(Boolean).join(" ");
}

function wrap(text: string, width: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)`, "g")) ?? [];
  return lines.map((line) => ` ${line}`).join("\n");
}

/** For editors, which find it through a `$schema` key. */
export function settingsJsonSchema(): object {
  const $schema = { type: "string", description: "Where editors find this schema." };
  return { ...settingsShape, properties: { $schema, ...settingsShape.properties } };
}
