/** Keeps words apart from logic, so that translating the client changes only its text. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";

/** Ids start in lower case and have no spaces. */
const ENGLISH = /^[A-Z][a-z]|[A-Za-z] [A-Za-z]/;
/** The browser's names for keys, such as "Escape", are ids too. */
const KEY_NAME = /\b(key|code)($|\.)/;
const SEARCHES = ["includes", "startsWith", "endsWith", "indexOf", "replace", "replaceAll"];

function selectorFaults(css: string): string[] {
  const onText = /\[(aria-label|title|alt|placeholder|value)\b[^\]]*\]|\[[\w-]+[~|^$*]?="([A-Z]|[^"]* )[^"]*"\]/g;
  return [...css.matchAll(onText), ...css.matchAll(/(?<![\w-])content:\s*"[^"]*[A-Za-z]{2}.*/g)].map(([text]) => text);
}

/** The texts that an expression chooses between, if it is written as a choice. */
function choicesOf(node: any): string[] {
  if (node?.type === "JSXExpressionContainer" || node?.type === "ParenthesizedExpression")
    return choicesOf(node.expression);
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(textsOf);
  return node?.type === "LogicalExpression" ? textsOf(node.right) : [];
}

function textsOf(node: any): string[] {
  return typeof node?.value === "string" ? [node.value] : choicesOf(node);
}

/** Whether a choice of words continues, or is continued by, the text beside it within one sentence. */
function isSpliced(before: string, choice: unknown, after: string): boolean {
  return choicesOf(choice).some(
    (text) =>
      /[A-Za-z]/.test(text) && (/[A-Za-z,]\s*$/.test(before) || (/\w$/.test(text) && /^\s*[A-Za-z,.!?]/.test(after))),
  );
}

function codeFaults(source: string, name = "sample.tsx"): string[] {
  const faults: string[] = [];
  const code = (node: any) => source.slice(node.start, node.end);
  const isEnglish = (node: any) => typeof node?.value === "string" && ENGLISH.test(node.value);
  const compares = (subject: any, text: any) => isEnglish(text) && !KEY_NAME.test(code(subject));

  function isFault(node: any): boolean {
    switch (node.type) {
      case "BinaryExpression":
        if (node.operator === "+") return [node.left, node.right].some((side) => isEnglish(side) || side.value === "s");
        return compares(node.left, node.right) || compares(node.right, node.left);
      case "SwitchStatement":
        return node.cases.some((each: any) => compares(node.discriminant, each.test));
      case "CallExpression":
        return SEARCHES.includes(node.callee.property?.name) && compares(node.callee.object, node.arguments[0]);
      case "ConditionalExpression":
        return (
          choicesOf(node).some((text) => /^e?s$/.test(text)) ||
          (/(!==|===|>) 1$/.test(code(node.test)) &&
            [node.consequent, node.alternate].some((side) => /^["`].* /.test(code(side))))
        );
      case "TemplateLiteral":
        return node.expressions.some((hole: any, at: number) => {
          const [before, after] = [node.quasis[at].value.raw, node.quasis[at + 1].value.raw];
          return /^e?s\b/.test(after) || isSpliced(before, hole, after);
        });
      case "JSXElement":
      case "JSXFragment": {
        const text = (child: any) => (child?.type === "JSXText" ? child.value : "");
        return node.children.some((child: any, at: number, all: any[]) =>
          isSpliced(text(all[at - 1]), child, text(all[at + 1])),
        );
      }
      case "Literal":
        return typeof node.value === "string" && selectorFaults(node.value).length > 0;
      default:
        return false;
    }
  }

  function visit(node: any): void {
    if (typeof node !== "object" || node === null) return;
    if (node.type === "JSXAttribute" && node.name.name === "class") return;
    if (isFault(node)) faults.push(code(node));
    for (const child of Object.values(node)) visit(child);
  }
  const { program, errors } = parseSync(name, source);
  expect(errors).toEqual([]);
  visit(program);
  return faults;
}

test.each([
  'count + " bomb" + (count === 1 ? "" : "s")',
  `\`\${noun}s\``,
  'count === 1 ? "One bomb due" : "Bombs due"',
  'status === "Ready"',
  'switch (label) { case "Has swap": }',
  'error.message.includes("was not it")',
  '<p>{pinned ? "Pinned" : "Impaled"} by a spike</p>',
  '<p>Waiting for {name || "the party"}</p>',
  "document.querySelector('[aria-label=Chat]')",
])("the check finds %s", (source) => {
  expect(codeFaults(source)).not.toEqual([]);
});

test.each(['[data-status="Has swap"] {}', '[data-status="Down"] {}', '[title="x"] {}', 'b::after { content: "new"; }'])(
  "the check finds %s",
  (css) => expect(selectorFaults(css)).not.toEqual([]),
);

test("no style selects on English, and no code compares it, splices it or adds an s for a plural", () => {
  const faults = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|css)$/.test(path) && !path.includes(".test."))
    .flatMap((path) => {
      const source = readFileSync(join(import.meta.dirname, path), "utf8");
      return (path.endsWith(".css") ? selectorFaults(source) : codeFaults(source, path)).map(
        (fault) => `${path}: ${fault}`,
      );
    });
  expect(faults).toEqual([]);
});
