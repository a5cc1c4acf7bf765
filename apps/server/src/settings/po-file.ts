/** Reads a gettext `.po` file whose ids are the English text, and whose lines are ICU messages. */
import { type IcuNode, type PoItem, parseIcu, parsePo } from "pofile-ts";
import { type Problem, quote, SettingsError } from "./problems.ts";

/** Translations by their English text. */
export type Lines = ReadonlyMap<string, string>;

const MAX_LINE_LENGTH = 2000;
const PO_LINE = /^(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s*)?"([^"\\]|\\.)*"|)$/s;
const HEADER_ID = "(header)";

/** The language that a file's name gives, as a tag such as `pt-BR`. Throws a `SettingsError`. */
export function languageOfFile(name: string, where: string): string {
  const tag = name.replace(/\.po$/i, "").replaceAll("_", "-");
  try {
    if (/^[a-z]{2,3}(-|$)/i.test(tag)) return Intl.getCanonicalLocales(tag)[0];
  } catch {}
  throw new SettingsError([{ where, message: "Name the file by its language's tag, such as it.po or pt-PT.po." }]);
}

/** A file's entries, without its header and those that are commented out. Throws a `SettingsError`. */
export function entriesOf(text: string, file: string): PoItem[] {
  const lines = text.split("\n").map((line) => line.trim());
  // The library passes over what it cannot read, and would take half of a line that has lost a quote.
  const broken = lines.findIndex((line) => line.length > 8 * MAX_LINE_LENGTH || !PO_LINE.test(line));
  if (broken >= 0) {
    const message = 'This is not a line of a .po file. Write msgid "English" or msgstr "yours", with \\" for a quote.';
    throw new SettingsError([{ where: `${file}:${broken + 1}`, message }]);
  }
  // It also keeps some entries that are commented out, and takes the first for the header, which a short file may lack.
  const body = lines
    .filter((line) => line !== "" && !line.startsWith("#~"))
    .join("\n")
    .replace(/^msgid\s*""\nmsgstr/m, `msgid "${HEADER_ID}"\nmsgstr`);
  return parsePo(`msgid ""\nmsgstr ""\n\n${body}`).items.filter(({ msgid }) => msgid !== HEADER_ID);
}

/** The lines that can be used, and the mistakes of the rest. An empty or a fuzzy line is simply missing. */
export function readLines(text: string, file: string): { lines: Lines; mistakes: Problem[] } {
  const lines = new Map<string, string>();
  const mistakes: Problem[] = [];
  for (const { msgid, msgstr, flags } of entriesOf(text, file)) {
    if (!msgstr[0]?.trim() || flags.fuzzy) continue;
    const mistake = mistakeIn(msgstr[0], msgid);
    if (mistake) mistakes.push({ where: file, message: `The line for ${quote(msgid)} is left out. ${mistake}` });
    else lines.set(msgid, msgstr[0]);
  }
  return { lines, mistakes };
}

function placeholdersOf(nodes: IcuNode[]): string[] {
  return nodes.flatMap((node) => {
    if (node.type === "literal" || node.type === "pound") return [];
    if (node.type === "tag") return [`<${node.value}>`, ...placeholdersOf(node.children)];
    const forms = "options" in node ? Object.values(node.options) : [];
    return [`{${node.value}}`, ...forms.flatMap(({ value }) => placeholdersOf(value))];
  });
}

function mistakeIn(translation: string, english: string): string | undefined {
  if (Math.max(translation.length, english.length) > MAX_LINE_LENGTH) {
    return `A line has at most ${MAX_LINE_LENGTH} characters.`;
  }
  const [source, { ast, errors }] = [parseIcu(english).ast, parseIcu(translation)];
  // A host's own name for a boss need not be a valid message, and is shown as it is.
  if (!source) return undefined;
  if (!ast) return `Its braces or tags are wrong: ${errors[0].message}.`;
  const [wanted, found] = [source, ast].map((nodes) => [...new Set(placeholdersOf(nodes))].sort().join(" ") || "none");
  if (wanted === found) return undefined;
  const hint = /'[{<]/.test(translation) ? " Before a placeholder, write an apostrophe as ’." : "";
  return `Its placeholders must be ${wanted}, and are ${found}.${hint}`;
}
