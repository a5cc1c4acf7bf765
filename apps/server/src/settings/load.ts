import { existsSync } from "node:fs";
import { resolveRules } from "@matchblade/sim";
import { z } from "zod";
import { readFileLayer } from "./file.ts";
import { emptyLayer, type Layer, type Problem, SettingsError } from "./problems.ts";
import { allowed, namedSettings, type Path, pathName, setAt, shapeAt, valueAt } from "./shape.ts";
import { type ServerSettings, type Settings, serverSchema } from "./table.ts";
import { readText } from "./text.ts";
import { type Flags, readFlagLayer, readVariableLayer } from "./variables.ts";

const DEFAULT_FILES = ["matchblade.yaml", "matchblade.yml", "matchblade.json"];

export interface Sources {
  file?: string;
  env?: NodeJS.ProcessEnv;
  flags?: Flags;
}

export interface Loaded {
  settings: Settings;
  file?: string;
  /** Where each changed setting was written, by its dotted name. */
  origins: ReadonlyMap<string, string>;
  warnings: string[];
}

/** The file that `--config` names, else the one that MATCHBLADE_CONFIG names, else one in the working folder. */
export function chooseFile(flag: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  if (flag || env.MATCHBLADE_CONFIG) return flag || env.MATCHBLADE_CONFIG;
  const found = DEFAULT_FILES.filter((name) => existsSync(name));
  if (found.length < 2) return found[0];
  throw new SettingsError([
    { where: found.join(", "), message: "Only one is read. Remove the other, or name one with --config." },
  ]);
}

/** Flags beat variables, which beat the file. Throws a `SettingsError` that lists every mistake. */
export function loadSettings({ file, env = {}, flags = {} }: Sources): Loaded {
  const warnings: string[] = [];
  const layers = [
    file === undefined ? emptyLayer() : readFileLayer(readText(file), file),
    readVariableLayer(env, (warning) => warnings.push(warning)),
    readFlagLayer(flags),
  ];
  return { ...resolveLayers(layers, file ?? "settings"), file, warnings };
}

/** Settings given in code, laid over the defaults. Throws a `ZodError`. */
export function resolveServerSettings(changes: unknown = {}): ServerSettings {
  return serverSchema.parse(changes);
}

export function resolveLayers([first, ...later]: Layer[], fallback: string): Pick<Loaded, "settings" | "origins"> {
  const values = structuredClone(first.values);
  for (const { path, shape } of namedSettings()) {
    const value = later.map((layer) => valueAt(layer.values, path)).findLast((each) => each !== undefined);
    if (shape.type !== "object" && value !== undefined) setAt(values, path, value);
  }
  const origins = new Map([first, ...later].flatMap((layer) => [...layer.origins]));
  const problems = [first, ...later].flatMap((layer) => layer.problems);
  const misread = new Set(problems.map(({ path = [] }) => pathName(path)));

  const check = <Section>(name: string, parse: (changes: unknown) => Section): Section | undefined => {
    try {
      return parse(values[name] ?? {});
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      for (const issue of error.issues) {
        const path = [name, ...issue.path] as Path;
        // A check across settings could be answering a default that stands in for a value that was misread.
        if (misread.has(pathName(path)) || (issue.code === "custom" && misread.size > 0)) continue;
        problems.push(problemOf(issue, path, values, originOf(path, origins) ?? fallback));
      }
      return undefined;
    }
  };
  const server = check("server", (changes) => serverSchema.parse(changes));
  const rules = check("rules", resolveRules);
  if (values.version !== undefined && !(Number.isInteger(values.version) && Number(values.version) >= 1)) {
    problems.push({
      where: origins.get("version") ?? fallback,
      path: ["version"],
      message: "Give 1, or leave it out.",
    });
  }
  if (!server || !rules || problems.length > 0) throw new SettingsError(problems);
  return { settings: { server, rules }, origins };
}

/** The setting's own line or, when a default is at odds with what was written, the nearest line that was written. */
function originOf(path: Path, origins: ReadonlyMap<string, string>): string | undefined {
  for (let length = path.length; length > 0; length--) {
    const name = pathName(path.slice(0, length));
    if (length === path.length && origins.has(name)) return origins.get(name);
    const inside = [...origins.keys()].filter((each) => each.startsWith(`${name}.`) || each.startsWith(`${name}[`));
    const nearest = inside.find((each) => !inside.some((other) => other.startsWith(`${each}.`))) ?? name;
    if (origins.has(nearest)) return origins.get(nearest);
  }
  return undefined;
}

function problemOf(issue: z.core.$ZodIssue, path: Path, values: unknown, where: string): Problem {
  const shape = shapeAt(path);
  const value = valueAt(values, path);
  if (issue.code === "invalid_key") return { where, path, message: `${issue.issues[0].message}.` };
  if (!shape || !["too_big", "too_small", "invalid_type", "invalid_value"].includes(issue.code)) {
    return { where, path, message: `${issue.message}.` };
  }
  const found = Array.isArray(value)
    ? `This list has ${value.length} entries`
    : typeof value === "string"
      ? `This text has ${value.length} characters`
      : value === undefined
        ? "The value is missing"
        : `${value} is not allowed`;
  return { where, path, message: `${found}. Give ${allowed(shape)}.` };
}
