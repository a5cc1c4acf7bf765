import { emptyLayer, type Layer, quote, SettingsError } from "./problems.ts";
import { builtInIds, namingKey } from "./rulesets.ts";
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
import { parseSyntax, type Tree, type Word } from "./syntax.ts";
import { SETTINGS_VERSION } from "./table.ts";

/** Counted with aliases followed. The whole table has a few thousand. */
const MAX_VALUES = 50_000;
const MAX_PROBLEMS = 50;

/** What a settings file changes, with keys in their proper spelling and values of their proper kind. */
export function readFileLayer(text: string, file: string): Layer {
  const reader = new FileReader();
  const { layer } = reader;
  const tree = parseSyntax(text, file);
  layer.values = ((tree && reader.read(tree, settingsShape, [], `${file}:1`)) ?? {}) as Layer["values"];
  const { version } = layer.values;
  if (typeof version === "number" && version > SETTINGS_VERSION) {
    const message = `This file is in format ${version}, and this release reads up to ${SETTINGS_VERSION}. Upgrade Matchblade.`;
    throw new SettingsError([{ where: layer.origins.get("version") ?? file, path: ["version"], message }]);
  }
  return layer;
}

class FileReader {
  readonly layer = emptyLayer();
  #values = 0;

  /** Gives `undefined` where the default should stand. `where` is the line of the value's key. */
  read(tree: Tree, shape: Shape, path: Path, where: string): unknown {
    if (++this.#values > MAX_VALUES) {
      throw new SettingsError([{ where, message: `A settings file holds at most ${MAX_VALUES} values.` }]);
    }
    if (tree === null) return this.#accept("", where, shape, path);
    if (isWord(tree)) return this.#readWord(tree, shape, path);
    if (tree instanceof Map && shape.type === "object") return this.#readGroup(tree, shape, path, where);
    if (Array.isArray(tree) && shape.items) {
      const { items } = shape;
      return tree.map((item, index) => {
        const line = lineOf(item) ?? where;
        this.layer.origins.set(pathName([...path, index]), line);
        const value = this.read(item, items, [...path, index], line);
        return typeof value === "string" ? value.trim() : value;
      });
    }
    const hint = shape.type === "string" ? " Put quotes around text that has brackets or a colon." : "";
    const found = Array.isArray(tree) ? "A list" : "A group";
    return this.#refuse(where, path, `${found} is not allowed here. Give ${allowed(shape)}.${hint}`);
  }

  #readWord({ text, where, node, mistake }: Word, shape: Shape, path: Path): unknown {
    if (mistake) return this.#refuse(where, path, mistake);
    const trap = shape.type === "string" && node.type === "PLAIN" && unquotedTrap(node, text);
    if (trap) return this.#refuse(where, path, `${trap} Put straight quotes (") around the value.`);
    if (node.type === "PLAIN" && /^(~|null|)$/i.test(text)) {
      return shape.type === "object" ? undefined : this.#accept("", where, shape, path);
    }
    if (shape.type === "object" && /^[\w-]+\s*(=|:\S)/.test(text)) {
      return this.#refuse(where, path, 'Write "key: value", with a colon and a space after it.');
    }
    return this.#accept(text, where, shape, path);
  }

  #accept(text: string, where: string, shape: Shape, path: Path): unknown {
    const reading = readScalar(text, shape);
    return "value" in reading ? reading.value : this.#refuse(where, path, reading.mistake);
  }

  /** A group that holds only empty groups counts as absent: `config init` writes a heading for each. */
  #readGroup(group: Map<Tree, Tree>, shape: Shape, path: Path, groupLine: string): object | undefined {
    const values = new Map<string, unknown>();
    const seen = new Map<string, Word>();
    let previous: string | undefined;
    for (const [word, tree] of group) {
      if (!isWord(word)) {
        this.#refuse(lineOf(word) ?? lineOf(tree) ?? groupLine, path, "A key here is missing, or is not a plain name.");
        continue;
      }
      const { where } = word;
      const typed = word.text.trim();
      if (path.length === 0 && typed === "$schema") continue;
      // In `{ x: 0,5 }` the comma ends the value, and 5 becomes a key.
      if (previous && /^\d+$/.test(typed) && tree === null) {
        this.#refuse(where, [...path, previous], `This number ${DECIMAL_COMMA}.`);
        continue;
      }
      const key = properKey(typed, shape, path);
      const child = childShape(shape, key);
      if (!child) {
        this.#refuse(where, [...path, typed.slice(0, 60)], unknownKey(typed, shape, path));
        continue;
      }
      const first = seen.get(key);
      const isMerged = first && (first === word || first.group !== word.group);
      if (isMerged) continue;
      previous = key;
      const value = this.read(tree, child, [...path, key], where);
      if (value === undefined && child.type === "object") continue;
      seen.set(key, first ?? word);
      this.layer.origins.set(pathName([...path, key]), where);
      const mistake = first
        ? `This is set twice; the first is at ${first.where}. Keep one.`
        : !shape.properties && mistypedId(key, value, path);
      if (mistake) this.#refuse(where, [...path, key], mistake);
      else if (value !== undefined) values.set(key, value);
    }
    return values.size === 0 && group.size > 0 && typeof path.at(-1) !== "number"
      ? undefined
      : Object.fromEntries(values);
  }

  #refuse(where: string, path: Path, message: string): undefined {
    const { problems } = this.layer;
    if (problems.push({ where, path, message }) >= MAX_PROBLEMS) throw new SettingsError(problems);
    return undefined;
  }
}

function isWord(tree: Tree): tree is Word {
  return tree !== null && "text" in tree;
}

/** The line of a word, or of the first key or entry of a group or list. */
function lineOf(tree: Tree): string | undefined {
  const first = tree instanceof Map ? tree.keys().next().value : Array.isArray(tree) ? tree[0] : tree;
  return first && isWord(first) ? first.where : undefined;
}

/** Ways in which YAML would quietly change unquoted text: `password: #1` would leave a server open. */
function unquotedTrap({ comment, anchor, tag }: Word["node"], text: string): string | undefined {
  if (text === "" && /^\S/.test(comment ?? "")) return "A # starts a comment, which leaves this empty.";
  if (text === "" && anchor) return "A & starts an anchor, which leaves this empty.";
  if (tag && tag !== "tag:yaml.org,2002:str") return "A ! starts a tag.";
  return /^[“‘„].*[”’“]$/.test(text) ? "Curly quotes would become part of the text." : undefined;
}

/** A new id that is near a built-in one and has no name of its own is a slip, not a new boss. */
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
