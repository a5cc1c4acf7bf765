import { defaultRules } from "@matchblade/sim";
import { isAlias, isMap, isScalar, isSeq, type Node, type Pair, type Scalar, type YAMLMap } from "yaml";
import { emptyLayer, type Layer, quote, SettingsError } from "./problems.ts";
import { DECIMAL_COMMA, readScalar } from "./scalars.ts";
import {
  allowed,
  childShape,
  fold,
  namedSettings,
  nearestName,
  type Path,
  pathName,
  type Shape,
  settingsShape,
  valueAt,
} from "./shape.ts";
import { type Parsed, parseSyntax } from "./syntax.ts";
import { SETTINGS_VERSION } from "./table.ts";

/** Aliases can make a small file stand for a huge one. The whole table has about 1,500 values and needs no alias. */
const MAX_VALUES = 50_000;
const MAX_ALIASES = 500;
const MAX_PROBLEMS = 50;

/** What a settings file changes, with keys in their proper spelling and values of their proper kind. */
export function readFileLayer(text: string, file: string): Layer {
  const parsed = parseSyntax(text, file);
  const reader = new FileReader(parsed);
  const { layer } = reader;
  layer.values = (reader.read(parsed.document.contents, settingsShape, []) ?? {}) as Layer["values"];
  const { version } = layer.values;
  if (typeof version === "number" && version > SETTINGS_VERSION) {
    const message = `This file is in format ${version}, and this release reads up to ${SETTINGS_VERSION}. Upgrade Matchblade.`;
    throw new SettingsError([{ where: layer.origins.get("version") ?? file, path: ["version"], message }]);
  }
  return layer;
}

class FileReader {
  readonly layer = emptyLayer();
  readonly #parsed: Parsed;
  #values = 0;
  #aliases = 0;

  constructor(parsed: Parsed) {
    this.#parsed = parsed;
  }

  /** Gives `undefined` where the default should stand. */
  read(written: unknown, shape: Shape, path: Path): unknown {
    const node = this.#resolve(written, path);
    if (!node) return undefined;
    if (isScalar(node)) return this.#readScalar(node, shape, path);
    if (isMap(node) && shape.type === "object") return this.#readGroup(node, shape, path);
    if (isSeq(node) && shape.items) {
      const { items } = shape;
      return node.items.map((item, index) => {
        this.layer.origins.set(pathName([...path, index]), this.#where(item));
        const value = this.read(item, items, [...path, index]);
        return typeof value === "string" ? value.trim() : value;
      });
    }
    const hint = shape.type === "string" ? " Put quotes around text that has brackets or a colon." : "";
    return this.#refuse(
      node,
      path,
      `${isSeq(node) ? "A list" : "A group"} is not allowed here. Give ${allowed(shape)}.${hint}`,
    );
  }

  #readScalar(node: Scalar, shape: Shape, path: Path): unknown {
    const text = String(node.value ?? "");
    const trap = shape.type === "string" && node.type === "PLAIN" && unquotedTrap(node, text);
    if (trap) return this.#refuse(node, path, `${trap} Put straight quotes (") around the value.`);
    if (node.type === "PLAIN" && /^(~|null|)$/i.test(text)) {
      return shape.type === "object" ? undefined : this.#accept("", node, shape, path);
    }
    if (shape.type === "object" && /^[\w-]+\s*(=|:\S)/.test(text)) {
      return this.#refuse(node, path, 'Write "key: value", with a colon and a space after it.');
    }
    return this.#accept(text, node, shape, path);
  }

  #accept(text: string, node: Node, shape: Shape, path: Path): unknown {
    const reading = readScalar(text, shape);
    return "value" in reading ? reading.value : this.#refuse(node, path, reading.mistake);
  }

  #readGroup(node: YAMLMap, shape: Shape, path: Path): Record<string, unknown> {
    const values = new Map<string, unknown>();
    const seen = new Map<string, string>();
    let previous: string | undefined;
    for (const { pair, merged } of this.#pairsOf(node, path)) {
      const typed = isScalar(pair.key) ? String(pair.key.value).trim() : String(pair.key);
      if (path.length === 0 && typed === "$schema") continue;
      // In `{ x: 0,5 }` the comma ends the value, and 5 becomes a key.
      if (node.flow && previous && /^\d+$/.test(typed) && !pair.value) {
        this.#refuse(pair.key, [...path, previous], `This number ${DECIMAL_COMMA}.`);
        continue;
      }
      const key = properKey(typed, shape, path);
      const child = childShape(shape, key);
      if (!child) {
        this.#refuse(pair.key, [...path, typed.slice(0, 60)], unknownKey(typed, shape, path));
        continue;
      }
      if (!merged && seen.has(key)) {
        this.#refuse(pair.key, [...path, key], `This is set twice; the first is at ${seen.get(key)}. Keep one.`);
        continue;
      }
      if (!merged) seen.set(key, this.#where(pair.key));
      previous = key;
      this.layer.origins.set(pathName([...path, key]), this.#where(pair.key));
      const value = pair.value
        ? this.read(pair.value, child, [...path, key])
        : this.#accept("", pair.key as Node, child, [...path, key]);
      const slip = !shape.properties && mistypedId(key, value, path);
      if (slip) this.#refuse(pair.key, [...path, key], slip);
      else if (value !== undefined) values.set(key, value);
    }
    return Object.fromEntries(values);
  }

  /** Those merged in with `<<` come first, so that the group's own replace them. */
  #pairsOf(node: YAMLMap, path: Path): { pair: Pair; merged: boolean }[] {
    const isMerge = (pair: Pair): boolean => isScalar(pair.key) && pair.key.value === "<<";
    const sources = node.items
      .filter(isMerge)
      .flatMap(({ value }) => (isSeq(value) ? value.items.toReversed() : [value]));
    const merged = sources.flatMap((written) => {
      const source = this.#resolve(written, path);
      if (isMap(source)) return this.#pairsOf(source, path).map(({ pair }) => ({ pair, merged: true }));
      return this.#refuse(written, path, '"<<" takes an alias of a group.') ?? [];
    });
    const pairs = [...merged, ...node.items.filter((pair) => !isMerge(pair)).map((pair) => ({ pair, merged: false }))];
    this.#count(node, pairs.length);
    return pairs;
  }

  #resolve(written: unknown, path: Path): Node | undefined {
    this.#aliases += Number(isAlias(written));
    this.#count(written, 1);
    if (!isAlias(written)) return (written ?? undefined) as Node | undefined;
    const message = "A * starts an alias, and nothing above has that anchor. Put quotes around the value.";
    return written.resolve(this.#parsed.document) ?? this.#refuse(written, path, message);
  }

  #count(node: unknown, values: number): void {
    this.#values += values;
    if (this.#values <= MAX_VALUES && this.#aliases <= MAX_ALIASES) return;
    const message = `A settings file holds at most ${MAX_VALUES} values and follows at most ${MAX_ALIASES} aliases.`;
    throw new SettingsError([{ where: this.#where(node), message }]);
  }

  #where(node: unknown): string {
    return this.#parsed.where((node as Node | null)?.range?.[0] ?? 0);
  }

  #refuse(node: unknown, path: Path, message: string): undefined {
    const { problems } = this.layer;
    if (problems.push({ where: this.#where(node), path, message }) >= MAX_PROBLEMS) throw new SettingsError(problems);
    return undefined;
  }
}

/** Ways in which YAML would quietly change unquoted text: `password: #1` would leave a server open. */
function unquotedTrap({ comment, anchor, tag }: Scalar, text: string): string | undefined {
  if (text === "" && /^\S/.test(comment ?? "")) return "A # starts a comment, which leaves this empty.";
  if (text === "" && anchor) return "A & starts an anchor, which leaves this empty.";
  if (tag && tag !== "tag:yaml.org,2002:str") return "A ! starts a tag.";
  return /^[“‘„].*[”’“]$/.test(text) ? "Curly quotes would become part of the text." : undefined;
}

/** A new id that is near a built-in one and has no name of its own is a slip, not a new boss. */
function mistypedId(id: string, entry: unknown, path: Path): string | undefined {
  const builtIn = Object.keys(valueAt({ rules: defaultRules }, path) ?? {});
  const naming = path.at(-1) === "attacks" ? "pattern" : "name";
  if (builtIn.includes(id) || valueAt(entry, [naming]) !== undefined) return undefined;
  const near = nearestName(id, builtIn);
  return near && `Did you mean ${near}? To add a new one, give it a ${naming}.`;
}

function properKey(typed: string, shape: Shape, path: Path): string {
  const known = Object.keys(shape.properties ?? valueAt({ rules: defaultRules }, path) ?? {});
  return (
    known.find((key) => fold(key) === fold(typed)) ??
    (shape.properties ? typed : typed.toLowerCase().replaceAll("_", "-"))
  );
}

function unknownKey(typed: string, shape: Shape, path: Path): string {
  const siblings = Object.keys(shape.properties ?? {});
  const choices = `Allowed here: ${siblings.join(", ")}.`;
  const leaf = fold(typed.split(".").at(-1) ?? "");
  const sameName = namedSettings().filter((setting) => fold(setting.path.at(-1) ?? "") === leaf);
  const home = sameName.find((setting) => setting.path[0] === path[0]) ?? sameName[0];
  const near = nearestName(typed, siblings);
  if (home && (typed.includes(".") || !near)) {
    return `There is no such setting here. Did you mean ${pathName(home.path)}, indented under ${quote(home.path.at(-2) ?? "nothing")}? ${choices}`;
  }
  return `There is no such setting.${near ? ` Did you mean ${near}?` : ""} ${choices}`;
}
