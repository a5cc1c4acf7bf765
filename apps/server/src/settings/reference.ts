import { defaultRules } from "@matchblade/sim";
import { resolveServerSettings } from "./load.ts";
import { allowed, type Shape, settingsShape, valueAt } from "./shape.ts";
import { variableName } from "./variables.ts";

interface Row {
  name: string;
  shape: Shape;
  value: unknown;
}

const MARK = "<!-- The rest of this page is written by `npm run docs:settings`. -->";

/** The reference page with its tables made anew. */
export function withReference(page: string): string {
  return `${page.split(MARK)[0]}${MARK}\n\n${tables()}\n`;
}

function tables(): string {
  const { server, rules } = settingsShape.properties as Record<string, Shape>;
  const serverRows = rowsOf(server, "", resolveServerSettings()).map((row) => [
    ...cellsOf(row),
    `\`${variableName(["server", ...row.name.split(".")])}\``,
  ]);
  const groups = Object.entries(rules.properties ?? {}).flatMap(([key, shape]) => {
    const values = valueAt(defaultRules, [key]) as object;
    const builtIn = shape.additionalProperties
      ? ` Built in: ${Object.keys(values).join(", ")}. \`config print\` shows their values; the defaults below are for a new one.`
      : "";
    return [
      `### rules.${key}`,
      `${shape.description}${builtIn}`,
      table(HEADINGS, rowsOf(shape, "", values).map(cellsOf)),
    ];
  });
  return ["## server", table([...HEADINGS, "Variable"], serverRows), "## rules", ...groups].join("\n\n");
}

const HEADINGS = ["Key", "Default", "Allowed", "Meaning"];

/** `value` is the default where the table has one; entries of lists and catalogues fall back on their own. */
function rowsOf(shape: Shape, name: string, value: unknown): Row[] {
  const below = (key: string): string => (name ? `${name}.${key}` : key);
  // A relic's changes repeat the keys of other groups, so they get one row.
  if (name === "ID.changes") return [{ name, shape, value: {} }];
  if (shape.properties) {
    return Object.entries(shape.properties).flatMap(([key, child]) => rowsOf(child, below(key), valueAt(value, [key])));
  }
  if (shape.additionalProperties) return rowsOf(shape.additionalProperties, below("ID"), undefined);
  const row = { name, shape, value: value ?? shape.default };
  return shape.items?.properties ? [row, ...rowsOf(shape.items, `${name}[]`, undefined)] : [row];
}

function cellsOf({ name, shape, value }: Row): string[] {
  const shown = shape.items?.properties ? "" : `\`${JSON.stringify(value).replaceAll(",", ", ")}\``;
  const notes = [shape.description, shape.secret && "A secret.", shape.restart && "Needs a restart."];
  return [
    `\`${name}\``,
    shown,
    allowed(shape).replace(/^a number from |^one of: /, ""),
    notes.filter(Boolean).join(" "),
  ];
}

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}
