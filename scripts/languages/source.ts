// Reads one of the client's files for its messages, and for words that would reach a player untranslated.
import { parseSync } from "vite";

// biome-ignore lint/suspicious/noExplicitAny: the walk meets every kind of syntax node.
type Node = any;

export interface Message {
  id: string;
  /** The file that has it, from the repository's root. */
  file: string;
  /** A note for translators. */
  note?: string | undefined;
}

export interface Stray {
  line: number;
  text: string;
  node: Node;
  parent: Node;
}

const TRANSLATORS = ["t", "rich"];
/** An id starts in lower case and has no spaces. */
const ENGLISH = /^\W*[A-Z][a-z]+\b|[A-Za-z]{2}[,.:]? [a-z]{2,}\b|^ [a-z]{2,}\b|\b[a-z]{2,} $/;
/** Where even one lower-case word is shown. */
const SHOWN_ATTRIBUTE = /^(aria-(label|description|valuetext)|alt|title|placeholder|label|text|heading)$/;
const CODE_ATTRIBUTE = /^(class|className|kind|d|key|style|transform|rel|points|viewBox)$/;
/** Calls whose text is for the browser or a developer. */
const CODE_CALL = /^console\.|\.(querySelector(All)?|closest|matches|matchMedia|setProperty)$|^matchMedia$/;
/** Key names such as "Escape", and the game's own name. */
const NOT_WORDS = /^(Matchblade|Escape|Enter|Tab|Space|Bearer \{\})$/;

export function readSource(file: string, source: string): { messages: Message[]; strays: Stray[] } {
  const { program, comments, errors } = parseSync(file, source);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const messages: Message[] = [];
  const strays: Stray[] = [];
  const lineAt = (offset: number): number => source.slice(0, offset).split("\n").length;
  const code = (node: Node): string => source.slice(node.start, node.end);
  /** The comments that start with `label`, by the line that follows each. */
  const marks = (label: string): Map<number, string> =>
    new Map(
      comments
        .filter(({ value }) => value.trim().startsWith(label))
        .map(({ value, end }) => [lineAt(end) + 1, value.trim().slice(label.length).trim()]),
    );
  const [notes, exempt] = [marks("Translators:"), marks("Not translated:")];

  /** `isShown` means that the node's value goes straight onto the page. */
  function visit(node: Node, parent: Node, isShown: boolean): void {
    if (typeof node !== "object" || node === null || /^(Import|TSLiteralType)/.test(node.type)) return;
    if (exempt.size > 0 && node !== program && exempt.has(lineAt(node.start))) return;
    const text = textOf(node).trim();
    if (
      isShown ? /\p{L}{2}/u.test(text) && text !== "Matchblade" : ENGLISH.test(textOf(node)) && !NOT_WORDS.test(text)
    ) {
      strays.push({ line: lineAt(node.start), text, node, parent });
    }
    if (isTranslation(node)) {
      const [line, id] = [lineAt(node.start), node.arguments[0].value];
      if (typeof id === "string") messages.push({ id, file, note: notes.get(line) });
      else strays.push({ line, text: code(node), node, parent });
    }
    const { shown = [], other = [] } = childrenOf(node, isShown, code);
    for (const child of shown) visit(child, node, true);
    for (const child of other) visit(child, node, false);
  }
  visit(program, undefined, false);
  return { messages, strays };
}

function isTranslation(node: Node): boolean {
  return node.type === "CallExpression" && TRANSLATORS.includes(node.callee.name);
}

/** A string's text. In a template, a hole that words follow counts as a word. */
function textOf({ type, value, quasis }: Node): string {
  if (type !== "TemplateLiteral")
    return (type === "JSXText" || type === "Literal") && typeof value === "string" ? value : "";
  return quasis
    .map((quasi: Node) => quasi.value.raw)
    .join("{}")
    .replace(/\{\} (?=[a-z]{2})/g, "it ");
}

/** The children that could hold words, by whether their value goes straight onto the page. */
function childrenOf(node: Node, isShown: boolean, code: (node: Node) => string): { shown?: Node[]; other?: Node[] } {
  const passOn = (values: Node[], rest: Node[] = []) =>
    isShown ? { shown: values, other: rest } : { other: [...rest, ...values] };
  if (isTranslation(node)) return { shown: node.arguments[1]?.properties?.map(({ value }: Node) => value) };
  switch (node.type) {
    case "JSXElement":
    case "JSXFragment":
      if (node.openingElement && code(node.openingElement).includes("translate={false}")) return {};
      return { shown: node.children, other: [node.openingElement] };
    case "JSXAttribute":
      if (CODE_ATTRIBUTE.test(code(node.name))) return {};
      return SHOWN_ATTRIBUTE.test(code(node.name)) ? { shown: [node.value] } : { other: [node.value] };
    case "Property":
      return { other: node.computed ? [node.key, node.value] : [node.value] };
    case "TemplateLiteral":
      return passOn(node.expressions);
    case "JSXExpressionContainer":
    case "ParenthesizedExpression":
      return passOn([node.expression]);
    case "ConditionalExpression":
      return passOn([node.consequent, node.alternate], [node.test]);
    case "LogicalExpression":
      return passOn([node.right], [node.left]);
    case "CallExpression":
      if (CODE_CALL.test(code(node.callee))) return {};
  }
  return { other: Object.values(node).flat() };
}
