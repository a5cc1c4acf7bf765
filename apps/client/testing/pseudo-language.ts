import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@matchblade/testing";
import { type IcuNode, parseIcu, parsePo, stringifyPo } from "pofile-ts";

const ACCENTED: Record<string, string> = { a: "ä", e: "é", i: "î", o: "ö", u: "ü" };

/** Doubles every vowel, which makes English a third longer, and leaves no plain one. */
function stretched(words: string): string {
  return words.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel].repeat(2));
}

function print(nodes: IcuNode[]): string {
  const parts = nodes.map((node) => {
    if (node.type === "literal") return stretched(node.value);
    if (node.type === "pound") return "#";
    if (node.type === "tag") return `<${node.value}>${print(node.children)}</${node.value}>`;
    if (!("options" in node)) return `{${node.value}}`;
    const forms = Object.entries(node.options).map(([form, { value }]) => `${form} {${print(value)}}`);
    return `{${node.value}, ${node.type}, ${forms.join(" ")}}`;
  });
  return parts.join("");
}

/** The text of a `.po` file with every line of the template stretched. */
export function pseudoLanguage(): string {
  const po = parsePo(readFileSync(join(repositoryRoot, "translations/template.pot"), "utf8"));
  for (const item of po.items) item.msgstr = [print(parseIcu(item.msgid).ast ?? [])];
  return stringifyPo(po);
}
