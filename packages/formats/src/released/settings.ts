/** Recognises the settings files of formats 1 and 2. */
import { isDeepStrictEqual } from "node:util";
import { overlay, rulesSchema } from "@matchblade/sim";
import { withoutRetired } from "../retired-settings.ts";
import { upgradeRules } from "../rules.ts";
import { RULES_OF_0_3, SERVER_OF_0_3, SETTINGS_OF_0_1 } from "./defaults.ts";

type Path = readonly (string | number)[];

/** A value of a settings file. A list counts as one. */
interface Leaf {
  path: string[];
  value: unknown;
}

/** The header of 0.1.0's print, or its wording of a range. */
const FIRST_COMMENT = /^\s*# (Matchblade settings\. Keep only what you change|.*A (whole )?number from -?\d)/m;
/** The header of the print of 0.2.0 and 0.3.0. */
const SECOND_COMMENT = /^# The Matchblade settings in force\. Used as a settings file/m;
/** More defaults than anyone writes out by hand. */
const MANY_DEFAULTS = 16;
/** A group of at least this many keys, with none left out and most at their defaults, was not typed by hand. */
const LARGE_GROUP = 6;
/** A file with this many of the default rules is a copy of the whole table. */
const WHOLE_TABLE = 200;

function valueAt(table: unknown, path: Path): unknown {
  return path.reduce((group, key) => (group as Record<string, unknown> | undefined)?.[key], table);
}

/** The values that equal a release's defaults. A file's retired keys have been taken out, so they are not compared. */
export function atDefaults(leaves: Leaf[], defaults: object): Leaf[] {
  return leaves.filter(({ path, value }) => isDeepStrictEqual(value, withoutRetired(valueAt(defaults, path), path)));
}

/** 0.1.0 told hosts to start from its print, so such a file may have lost its comments or most of its lines. */
function wasPrintedByFirst(text: string, leaves: Leaf[]): boolean {
  const defaults = atDefaults(leaves, SETTINGS_OF_0_1);
  if (defaults.length >= MANY_DEFAULTS || (defaults.length > 0 && FIRST_COMMENT.test(text))) return true;
  return [...Map.groupBy(defaults, ({ path }) => path.slice(0, -1).join(".")).values()].some((members) => {
    const group = members[0].path.slice(0, -1);
    const keys = Object.keys(withoutRetired(valueAt(SETTINGS_OF_0_1, group), group) as object);
    const isWritten = (key: string): boolean =>
      leaves.some(({ path }) => [...group, key].every((part, at) => part === path[at]));
    return keys.length >= LARGE_GROUP && keys.every(isWritten) && members.length > keys.length / 2;
  });
}

/** The defaults that `config print` wrote into this file, if it began as a print of an earlier release. */
export function printedDefaults(text: string, version: unknown, leaves: Leaf[]): object | undefined {
  if (version === 1) return wasPrintedByFirst(text, leaves) ? SETTINGS_OF_0_1 : undefined;
  if (version !== 2) return undefined;
  const [current, classic] = [RULES_OF_0_3.current, RULES_OF_0_3.classic].map((rules) => {
    const defaults = { server: SERVER_OF_0_3, rules };
    return { defaults, count: atDefaults(leaves, defaults).length };
  });
  if (classic.count > Math.max(current.count, WHOLE_TABLE)) return classic.defaults;
  if (current.count > WHOLE_TABLE) return current.defaults;
  // A print that was cut down to a few lines is known by its header.
  if (!SECOND_COMMENT.test(text)) return undefined;
  return (/^\s*ruleset:\s*"?classic/m.test(text) ? classic : current).defaults;
}

/** Whether a retired setting or group was written with the value that it had by default, so that losing it changes nothing. */
export function isRetiredDefault(path: Path, written: unknown, printed?: object): boolean {
  if (typeof written === "object" && written !== null) {
    return Object.entries(written).every(([key, value]) => isRetiredDefault([...path, key], value, printed));
  }
  // Choosing the other ruleset is an edit, even in a print of it.
  const defaults = path.at(-1) === "ruleset" || !printed ? { rules: RULES_OF_0_3.current } : printed;
  const [value, text] = [valueAt(defaults, path), String(written ?? "").toLowerCase()];
  // A heading with nothing under it sets nothing.
  return typeof value === "object" ? text === "" : String(value).toLowerCase() === text;
}

/** Whether a file of this format could be played with these changes to the rules, under the classic defaults. */
export function wasPlayable(version: unknown, changes: unknown): boolean {
  return (
    (version === 1 || version === 2) &&
    rulesSchema.safeParse(overlay(upgradeRules(RULES_OF_0_3.classic), changes)).success
  );
}
