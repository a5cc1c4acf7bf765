import { type IcuNode, parseIcu } from "pofile-ts";

/** What fills a message's `{holes}`. A function wraps what its `<tag>` encloses. */
type Values = Record<string, unknown>;

export interface Formatter {
  /** The message's texts and values, in order. A message that is not valid ICU is returned whole. */
  parts(message: string, values: Values): unknown[];
  number(value: number): string;
}

/** Fills in ICU messages for one language. The library's own formatter would turn an element into a string. */
export function formatterFor(language: string): Formatter {
  const numbers = new Intl.NumberFormat(language);
  const parsed = new Map<string, IcuNode[]>();
  const plurals = {
    cardinal: new Intl.PluralRules(language),
    ordinal: new Intl.PluralRules(language, { type: "ordinal" }),
  };

  function fill(nodes: IcuNode[], values: Values, count = 0): unknown[] {
    return nodes.flatMap((node) => {
      if (node.type === "literal") return node.value;
      if (node.type === "pound") return numbers.format(count);
      const value = values[node.value];
      if (value === undefined) return `{${node.value}}`;
      if (node.type === "tag") return (value as (inside: unknown[]) => unknown)(fill(node.children, values, count));
      if (node.type === "select") return fill((node.options[String(value)] ?? node.options.other).value, values, count);
      if (node.type !== "plural") return typeof value === "number" ? numbers.format(value) : value;
      const { options, pluralType } = node;
      const form = options[`=${value}`] ?? options[plurals[pluralType].select(Number(value))] ?? options.other;
      return fill(form.value, values, Number(value));
    });
  }

  return {
    number: numbers.format,
    parts(message, values) {
      if (!parsed.has(message)) parsed.set(message, parseIcu(message).ast ?? [{ type: "literal", value: message }]);
      return fill(parsed.get(message) as IcuNode[], values);
    },
  };
}
