import {
  type Document,
  isScalar,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  Scalar,
  visit,
  type YAMLError,
} from "yaml";
import { SettingsError } from "./problems.ts";

/** Aliases can make a small file stand for a huge one. The whole table needs none. */
const MAX_ALIASES = 500;
/** The parser's own measure of how far aliases of aliases multiply. */
const MAX_ALIAS_EXPANSION = 2500;
const TOO_MANY_ALIASES = `A settings file follows at most ${MAX_ALIASES} aliases, and none that holds itself.`;

/** A key or a single value, as it was written. */
export interface Word {
  text: string;
  /** `FILE:LINE` */
  where: string;
  node: Scalar;
  /** For a key: the group that it was written in, which `<<` may have merged into another. */
  group?: Node;
  mistake?: string;
}

/** A file with its aliases resolved. In a group, its own keys come before those that `<<` brought, and repeats stay. */
export type Tree = Word | Tree[] | Map<Tree, Tree> | null;

/** Parses YAML, and so JSON too, leaving every scalar as text. Throws at the first mistake: later ones are its echoes. */
export function parseSyntax(text: string, file: string): Tree {
  const lineCounter = new LineCounter();
  // Text pasted from a web page often has no-break spaces in its indents and after its keys.
  const spaced = text.replace(/^[ \u00a0]*(-[ \u00a0]+)?([\w-]+:[ \u00a0]+)?/gm, (start) =>
    start.replaceAll("\u00a0", " "),
  );
  const document = parseDocument(spaced, {
    schema: "failsafe",
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const [error] = document.errors;
  const lines = spaced.split("\n");
  const isJson = /^\s*\{/.test(spaced);
  const slashes = lines.findIndex((line) => /^\s*(\/\/|\/\*)/.test(line));
  if (slashes >= 0 && (error || isJson || isScalar(document.contents))) {
    throw new SettingsError([
      { where: `${file}:${slashes + 1}`, message: "A comment starts with #, not with a slash." },
    ]);
  }
  if (error) {
    const tabbed = isJson ? -1 : lines.findIndex((line) => /^ *\t\s*[^\s#]/.test(line));
    if (tabbed >= 0) {
      throw new SettingsError([
        { where: `${file}:${tabbed + 1}`, message: "This line is indented with a tab. Indent with spaces." },
      ]);
    }
    const line = lineAt(error.pos[0]);
    throw new SettingsError([{ where: `${file}:${line}`, message: explain(error, lines[line - 1] ?? "") }]);
  }
  markWords(document, (node) => `${file}:${lineAt(node.range?.[0] ?? 0)}`);
  try {
    return document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIAS_EXPANSION });
  } catch (error) {
    const isTooDeep = error instanceof ReferenceError || error instanceof RangeError;
    if (isTooDeep) throw new SettingsError([{ where: file, message: TOO_MANY_ALIASES }]);
    const merges = lines.flatMap((line, index) => (/<<["']?\s*:/.test(line) ? [`${file}:${index + 1}`] : []));
    const where = merges.length === 1 ? merges[0] : file;
    throw new SettingsError([{ where, message: '"<<" takes an alias of a group, whose anchor is above it.' }]);
  }
}

/** Puts a `Word` in place of each scalar's text, so that its line survives `toJS`. */
function markWords(document: Document, where: (node: Node) => string): void {
  const isMerge = ({ key }: Pair): boolean => isScalar(key) && key.source === "<<";
  let aliases = 0;
  visit(document, {
    Map: (_, node) => void node.items.sort((a, b) => Number(isMerge(a)) - Number(isMerge(b))),
    Scalar(role, node, ancestors) {
      if (role === "key" && node.source === "<<") {
        node.type = "PLAIN";
        return;
      }
      const group = role === "key" ? (ancestors.at(-2) as Node) : undefined;
      if (typeof node.value !== "object")
        node.value = { text: node.source ?? "", where: where(node), node, group } satisfies Word;
    },
    Alias(_, alias) {
      if (++aliases > MAX_ALIASES) throw new SettingsError([{ where: where(alias), message: TOO_MANY_ALIASES }]);
      if (alias.resolve(document)) return undefined;
      const node = new Scalar<unknown>("");
      const mistake = "A * starts an alias, and nothing above has that anchor. Put quotes around the value.";
      node.value = { text: `*${alias.source}`, where: where(alias), node, mistake } satisfies Word;
      return node;
    },
  });
}

function explain(error: YAMLError, line: string): string {
  if (line.startsWith("```")) return "This is a Markdown code fence. Remove it, and the one at the end.";
  if (/^\s*[\w-]+\s*=/.test(line)) return 'Write "key: value", with a colon in place of the equals sign.';
  if (/^\s*[\w-]+:\S/.test(line)) return "Put a space after the colon.";
  switch (error.code) {
    case "MULTIPLE_DOCS":
      return 'A second document starts here. Remove the "---" and join the two.';
    case "BLOCK_AS_IMPLICIT_KEY":
      return 'Either the next line is indented too far, or this value holds ": " and needs quotes around it.';
    case "BAD_DQ_ESCAPE":
      return "A backslash inside double quotes starts an escape. Use single quotes, or forward slashes in a path.";
    case "BAD_SCALAR_START":
      return "A value that starts with this character needs quotes around it.";
    default:
      return `This is not valid YAML or JSON: ${error.message.slice(0, 200)}.`;
  }
}
