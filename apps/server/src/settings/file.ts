/** Reads a settings file against the table of settings, and notes the line of each value. */
import { retiredSetting } from "@matchblade/formats";
import {
  type Alias,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { builtInIds, namingKey } from "./catalogues.ts";
import { emptyLayer, type Layer, quote, SettingsError } from "./problems.ts";
import { readScalar } from "./scalars.ts";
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
import { SETTINGS_VERSION } from "./table.ts";

/** Aliases can make a small file stand for a huge one, so values are counted each time that they are used. */
const MAX_VALUES = 50_000;
const MAX_MERGE_DEPTH = 100;
const MAX_PROBLEMS = 50;
const USE_QUOTES = 'Put straight quotes (") around the value.';

/** Plainer words for the parser's commonest errors. */
const SYNTAX_ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "A backslash inside double quotes starts an escape. Use single quotes, or forward slashes in a path.",
  BAD_SCALAR_START: "A value that starts with this character needs quotes around it.",
  BLOCK_AS_IMPLICIT_KEY:
    'Either the next line is indented too far, or this value holds ": " and needs quotes around it.',
  MULTILINE_IMPLICIT_KEY: 'Write "key: value", with a colon and a space after it. A comment starts with #.',
  MULTIPLE_DOCS: 'A second document starts here. Remove the "---" and join the two.',
  TAB_AS_INDENT: "This line is indented with a tab. Indent with spaces.",
};

/** What a YAML or JSON file changes, with keys in their proper spelling and values of their proper type. */
export function readFileLayer(text: string, file: string, root = settingsShape, newest = SETTINGS_VERSION): Layer {
  const { layer } = new FileReader(text, file, root);
  const { version } = layer.values;
  if (typeof version === "number" && version > newest) {
    const message = `This file is in format ${version}, and this release reads up to ${newest}. Upgrade Matchblade.`;
    throw new SettingsError([{ where: layer.origins.get("version") ?? file, path: ["version"], message }]);
  }
  return layer;
}

class FileReader {
  readonly layer = emptyLayer();
  readonly #file: string;
  readonly #root: Shape;
  readonly #lines = new LineCounter();
  readonly #targets = new Map<Alias, Node | undefined>();
  #values = 0;

  constructor(text: string, file: string, root: Shape) {
    this.#file = file;
    this.#root = root;
    // Text pasted from a web page often has no-break spaces in its indents and after its keys.
    const spaced = text.replace(/^[ \u00a0]*(-[ \u00a0]+)?([\w-]+:[ \u00a0]+)?/gm, (start) =>
      start.replaceAll("\u00a0", " "),
    );
    // The failsafe schema leaves every value as text, so the password 007 does not become 7.
    const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter: this.#lines };
    const document = parseDocument(spaced, options);
    const [error] = document.errors;
    if (error) {
      const message = SYNTAX_ADVICE[error.code] ?? `This is not valid YAML or JSON: ${error.message.slice(0, 200)}.`;
      throw new SettingsError([{ where: this.#lineAt(error.pos[0]), message }]);
    }
    const anchors = new Map<string, Node>();
    visit(document, {
      Alias: (_, alias) => void this.#targets.set(alias, anchors.get(alias.source)),
      Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
    });
    this.layer.values = (this.#read(document.contents, root, [], `${file}:1`) ?? {}) as Layer["values"];
  }

  /** Returns `undefined` if the default should stand. `where` is the line of the value's key. */
  #read(written: unknown, shape: Shape, path: Path, where: string): unknown {
    const node = this.#follow(written, where);
    if (isAlias(node))
      return this.#refuse(where, path, `A * starts an alias, and no anchor has this name. ${USE_QUOTES}`);
    if (isMap(node) && shape.type === "object") return this.#readGroup(node, shape, path, where);
    if (isSeq(node) && shape.items) {
      return node.items.map((item, index) => {
        const line = this.#lineOf(item) ?? where;
        this.layer.origins.set(pathName([...path, index]), line);
        const value = this.#read(item, shape.items as Shape, [...path, index], line);
        return typeof value === "string" ? value.trim() : value;
      });
    }
    if (node && !isScalar(node)) {
      const hint = shape.type === "string" ? ` ${USE_QUOTES}` : "";
      return this.#refuse(
        where,
        path,
        `${isSeq(node) ? "A list" : "A group"} is not allowed here. Give ${allowed(shape)}.${hint}`,
      );
    }
    const scalar = node as Scalar | null;
    const trap = scalar?.type === "PLAIN" && shape.type === "string" && unquotedTrap(scalar);
    if (trap) return this.#refuse(where, path, `${trap} ${USE_QUOTES}`);
    const isEmpty = !scalar || (scalar.type === "PLAIN" && /^(~|null|)$/i.test(scalar.source ?? ""));
    if (isEmpty && shape.type === "object") return undefined;
    const reading = readScalar(isEmpty ? "" : (scalar.source ?? ""), shape);
    return "value" in reading
      ? reading.value
      : this.#refuse((!isEmpty && this.#lineOf(scalar)) || where, path, reading.mistake);
  }

  /** A group that holds only empty groups counts as absent, since `config init` writes a heading for each. */
  #readGroup(group: YAMLMap, shape: Shape, path: Path, groupLine: string): object | undefined {
    const values = new Map<string, unknown>();
    const seen = new Map<string, string>();
    for (const pair of this.#pairsOf(group, groupLine)) {
      const where = this.#lineOf(pair.key) ?? groupLine;
      const typed = isScalar(pair.key) ? (pair.key.source ?? "").trim() : "";
      if (path.length === 0 && typed === "$schema") continue;
      if (this.#noteRetired(pair, [...path, typed], where)) continue;
      const key = properKey(typed, shape, path);
      const child = childShape(shape, key);
      if (!child) {
        // What follows a colon is not repeated, since the key may be "password:sesame".
        this.#refuse(where, [...path, typed.split(":")[0].slice(0, 60)], unknownKey(typed, shape, path, this.#root));
        continue;
      }
      const first = seen.get(key);
      if (first && !group.items.includes(pair)) continue;
      const value = this.#read(pair.value, child, [...path, key], where) ?? (shape.ownNames && {});
      if (value === undefined && child.type === "object") continue;
      seen.set(key, first ?? where);
      this.layer.origins.set(pathName([...path, key]), where);
      const mistake = first
        ? `This is set twice; the first is at ${first}. Keep one.`
        : !shape.properties && mistypedId(key, value, path);
      if (mistake) this.#refuse(where, [...path, key], mistake);
      else if (value !== undefined) values.set(key, value);
    }
    const isAbsent = values.size === 0 && group.items.length > 0 && typeof path.at(-1) !== "number";
    return isAbsent ? undefined : Object.fromEntries(values);
  }

  /** Returns whether the key is a setting that only an earlier release had. */
  #noteRetired({ value }: Pair, path: Path, where: string): boolean {
    const retired = retiredSetting(path, isScalar(value) ? value.source : "");
    if (!retired) return false;
    const written = isNode(value) ? value.toJSON() : "";
    this.layer.retired.push({ where, path: [...path.slice(0, -1), retired.key], written, instead: retired.instead });
    return true;
  }

  /** A group's own keys, then those that it merges with `<<`. */
  *#pairsOf({ items }: YAMLMap, where: string, depth = 0): Generator<Pair> {
    const isMerge = ({ key }: Pair): boolean => isScalar(key) && key.source === "<<";
    yield* items.filter((pair) => !isMerge(pair));
    for (const { key, value } of items.filter(isMerge)) {
      const line = this.#lineOf(key) ?? where;
      const merged = this.#follow(value, line);
      for (const each of isSeq(merged) ? merged.items : [merged]) {
        const group = this.#follow(each, line);
        if (!isMap(group) || depth > MAX_MERGE_DEPTH) {
          throw new SettingsError([
            { where: line, message: '"<<" takes an alias of another group, whose anchor is above it.' },
          ]);
        }
        this.#count(group.items.length, line);
        yield* this.#pairsOf(group, line, depth + 1);
      }
    }
  }

  /** The node that an alias stands for. Any other node, and an alias with no anchor, is returned as it is. */
  #follow(node: unknown, where: string): unknown {
    this.#count(1, where);
    return this.#targets.get(node as Alias) ?? node;
  }

  #count(values: number, where: string): void {
    this.#values += values;
    if (this.#values <= MAX_VALUES) return;
    throw new SettingsError([{ where, message: `A settings file holds at most ${MAX_VALUES} values.` }]);
  }

  #lineOf(node: unknown): string | undefined {
    const range = (node as Node | null)?.range;
    return range ? this.#lineAt(range[0]) : undefined;
  }

  #lineAt(offset: number): string {
    return `${this.#file}:${Math.max(1, this.#lines.linePos(offset).line)}`;
  }

  #refuse(where: string, path: Path, message: string): undefined {
    const { problems } = this.layer;
    if (problems.push({ where, path, message }) >= MAX_PROBLEMS) throw new SettingsError(problems);
    return undefined;
  }
}

/** Ways in which YAML would quietly change unquoted text: `password: #1` would leave a server open. */
function unquotedTrap({ source = "", comment, anchor, tag }: Scalar): string | undefined {
  if (source === "" && /^\S/.test(comment ?? "")) return "A # starts a comment, which leaves this empty.";
  if (source === "" && anchor) return "A & starts an anchor, which leaves this empty.";
  if (tag && tag !== "tag:yaml.org,2002:str") return "A ! starts a tag.";
  return /^[“‘„].*[”’“]$/.test(source) ? "Curly quotes would become part of the text." : undefined;
}

/** An id that is close to a built-in one, and is given no name, is taken for a typo. */
function mistypedId(id: string, entry: unknown, path: Path): string | undefined {
  const builtIn = builtInIds(path);
  const naming = namingKey(path);
  if (builtIn.includes(id) || valueAt(entry, [naming]) !== undefined) return undefined;
  const near = nearestName(id, builtIn);
  return near && `Did you mean ${near}? To add a new one, give it a ${naming}.`;
}

function properKey(typed: string, shape: Shape, path: Path): string {
  const known = shape.properties ? Object.keys(shape.properties) : builtInIds(path);
  return (
    known.find((key) => fold(key) === fold(typed)) ??
    (shape.properties || shape.ownNames ? typed : typed.toLowerCase().replaceAll("_", "-"))
  );
}

function unknownKey(typed: string, shape: Shape, path: Path, root: Shape): string {
  // In `{ x: 0,5 }` the comma ends the value, and 5 becomes a key.
  if (/^\d+$/.test(typed)) return "This follows a decimal comma. Write a point instead.";
  const siblings = Object.keys(shape.properties ?? {});
  const choices = `Allowed here: ${siblings.join(", ")}.`;
  const leaf = fold(typed.split(".").at(-1) ?? "");
  const sameName = namedSettings(root).filter((setting) => fold(setting.path.at(-1) ?? "") === leaf);
  const home = sameName.find((setting) => setting.path[0] === path[0]) ?? sameName[0];
  const near = nearestName(typed, siblings);
  if (home && (typed.includes(".") || !near)) {
    return `There is no such setting here. Did you mean ${pathName(home.path)}, indented under ${quote(home.path.at(-2) ?? "nothing")}? ${choices}`;
  }
  return `There is no such setting.${near ? ` Did you mean ${near}?` : ""} ${choices}`;
}
