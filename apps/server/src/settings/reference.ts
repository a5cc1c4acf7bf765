import { ATTACK_PATTERNS, attackKeys, defaultRules } from "@matchblade/sim";
import { resolveServerSettings } from "./load.ts";
import { allowed, pathName, type Shape, settingsShape, valueAt } from "./shape.ts";

const MARK = "<!-- The rest of this page is written by `npm run docs:settings`. -->";
const HEADINGS = ["Key", "Default", "Allowed", "Meaning"];

/** Returns docs/settings.md with its generated tables rewritten. */
export function withReference(page: string): string {
  return `${page.split(MARK)[0]}${MARK}\n\n${sections().join("\n\n")}\n`;
}

function sections(): string[] {
  const { server, rules } = settingsShape.properties as Record<string, Shape>;
  const rows = rowMaker();
  const groups = Object.entries(rules.properties ?? {});
  return [
    "## server",
    table(HEADINGS, rows(server, ["server"], 1)),
    "## rules",
    ...groups.flatMap(([key, shape]) => {
      const ids = Object.keys(valueAt(defaultRules, [key]) as object).join(", ") || "none";
      const builtIn = ` Built in: ${ids}. \`config print\` shows their values; the defaults below are for a new one.`;
      return [
        `### rules.${key}`,
        `${shape.description}${shape.additionalProperties ? builtIn : ""}`,
        table(HEADINGS, rows(shape, ["rules", key], 2)),
      ];
    }),
    ...patternSection(),
  ];
}

function patternSection(): string[] {
  const isCommon = (key: string): boolean => ATTACK_PATTERNS.every((pattern) => attackKeys(pattern).includes(key));
  const code = (keys: string[]): string => keys.map((key) => `\`${key}\``).join(", ");
  return [
    "### Attack patterns",
    `Every attack has ${code(attackKeys(ATTACK_PATTERNS[0]).filter(isCommon))}. A key of another pattern is ignored, with a warning.`,
    table(
      ["Pattern", "Its other keys"],
      ATTACK_PATTERNS.map((pattern) => [code([pattern]), code(attackKeys(pattern).filter((key) => !isCommon(key)))]),
    ),
  ];
}

/** Gives the rows for a setting, named from `depth` on. A group with the same keys as an earlier one takes one row. */
function rowMaker(): (shape: Shape, path: string[], depth: number) => string[][] {
  const defaults = { server: resolveServerSettings(), rules: defaultRules };
  const explained = new Map<string, string>();

  function defaultOf(shape: Shape, path: string[]): string {
    if (shape.items?.properties || shape.additionalProperties) return "";
    const own = shape.properties ? Object.entries(shape.properties).map(([key, child]) => [key, child.default]) : [];
    const value = valueAt(defaults, path) ?? (shape.properties ? Object.fromEntries(own) : shape.default);
    const show = (each: unknown): string =>
      `\`${JSON.stringify(each)
        .replace(/"(\w+)":/g, "$1: ")
        .replaceAll(",", ", ")}\``;
    if (value === undefined || shape.properties?.pattern) return "";
    return show(value);
  }

  return function rows(shape, path, depth): string[][] {
    const notes = [shape.description, shape.secret && "A secret.", shape.restart && "Needs a restart."];
    const row = (range: string): string[] => [
      `\`${pathName(path.slice(depth))}\``,
      defaultOf(shape, path),
      range,
      notes.filter(Boolean).join(" "),
    ];
    if (shape.additionalProperties) return rows(shape.additionalProperties, [...path, "ID"], depth);
    if (!shape.properties) {
      const entries = shape.items?.properties
        ? rows(shape.items, [...path.slice(0, -1), `${path.at(-1)}[]`], depth)
        : [];
      return [row(rangeOf(shape)), ...entries];
    }
    const children = Object.entries(shape.properties);
    // A relic's changes repeat the keys of other groups.
    if (/changes$/i.test(path.at(-1) ?? "")) return [row(`parts of ${children.map(([key]) => key).join(", ")}`)];
    const keys = JSON.stringify(children.map(([key, child]) => [key, child.description, allowed(child)]));
    const earlier = explained.get(keys);
    if (earlier) return [row(`as \`${earlier}\``)];
    explained.set(keys, pathName(path.slice(1)));
    return children.flatMap(([key, child]) => rows(child, [...path, key], depth));
  };
}

function rangeOf(shape: Shape): string {
  if (shape.type === "boolean") return "true, false";
  return allowed(shape)
    .replace(
      /a (whole )?number from (\S+) to ([^\s,]+)/,
      (_, whole, least, most) => `${least}${whole ? ".." : "–"}${most}`,
    )
    .replace(/ \((.+)\)$/, " $1")
    .replace(/text of up to (\d+) characters/, "text ≤ $1")
    .replace(/a list of (\d+) to (\d+) entries/, "$1..$2 entries")
    .replace("one of: ", "");
}

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}
