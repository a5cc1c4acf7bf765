import { type Document, isScalar, LineCounter, parseDocument, type YAMLError } from "yaml";
import { SettingsError } from "./problems.ts";

export interface Parsed {
  document: Document;
  /** `FILE:LINE` of an offset into the text. */
  where(offset: number): string;
}

/** Parses YAML, and so JSON too, leaving every scalar as text. Throws at the first mistake: later ones are its echoes. */
export function parseSyntax(text: string, file: string): Parsed {
  const lineCounter = new LineCounter();
  // Text pasted from a web page often has no-break spaces in its indents and after its keys.
  const spaced = text.replace(/^[ \u00a0]*(-[ \u00a0]+)?([\w-]+:[ \u00a0]+)?/gm, (start) =>
    start.replaceAll("\u00a0", " "),
  );
  const document = parseDocument(spaced, { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter });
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
  return { document, where: (offset) => `${file}:${lineAt(offset)}` };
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
