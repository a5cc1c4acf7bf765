import { z } from "zod";
import { ROLES, WEAPONS } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import { REFUSALS } from "../state/events.ts";
import { data, type FieldTable, listOf } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import type { Raid, RaidState } from "../state/state.ts";
import { raidFrom } from "./create.ts";
import { checkSetup } from "./setup.ts";

/** Raise it once in each release that changes what a raid does, or its fields, rules or inputs. */
export const SIM_VERSION = 4;

/** The version of `SavedRaid` itself. */
export const SAVE_FORMAT = 4;

/**
 * A field with one of these names holds a position in that list. Saves and replays store the lists, so that entries
 * can be added, moved and removed.
 */
export const CODES = { weapon: WEAPONS, role: ROLES, reason: REFUSALS };
export type Codes = Record<keyof typeof CODES, readonly string[]>;

/** Plain data for JSON. */
export interface SavedRaid {
  format: number;
  simVersion: number;
  hash: string;
  codes: Codes;
  rules: Rules;
  state: RaidState;
}

type Row = Record<string, unknown>;

const { raid: ownFields, ...parts } = FIELDS;
const SINGLE_PARTS = ["board", "turn", "boss"];
const STATE_FIELDS: FieldTable = {
  ...ownFields,
  ...Object.fromEntries(
    Object.entries<FieldTable>(parts).map(([name, table]) => [
      name,
      SINGLE_PARTS.includes(name) ? data(table) : listOf(data(table)),
    ]),
  ),
};

/** The declared fields of a record, in their declared order. */
function named(table: FieldTable, record: Row): Row {
  const picked: Row = {};
  for (const name in table) {
    const { fields, many } = table[name];
    const value = record[name];
    if (!fields || !value) picked[name] = value;
    else if (many) picked[name] = (value as Row[]).map((entry) => named(fields, entry));
    else picked[name] = named(fields, value as Row);
  }
  return picked;
}

/** Two multiply-and-shift lanes of 32 bits. It detects change and damage; it is no signature. */
function hashText(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}

export function stateHash(raid: RaidState): string {
  return hashText(JSON.stringify(named(STATE_FIELDS, raid as unknown as Row)));
}

/** A copy that later steps do not change. */
export function saveRaid(raid: Raid): SavedRaid {
  return {
    format: SAVE_FORMAT,
    simVersion: SIM_VERSION,
    hash: stateHash(raid),
    codes: CODES,
    rules: raid.rules,
    state: JSON.parse(JSON.stringify(named(STATE_FIELDS, raid as unknown as Row))),
  };
}

const LEAF_SCHEMAS = { number: z.number(), flag: z.boolean(), numbers: z.array(z.number()), text: z.string() };

/** Drops a field that is unknown, and gives a missing one its initial value. */
function schemaOf(table: FieldTable): z.ZodType {
  const shape = Object.entries(table).map(([name, { type, fields = {}, many, initial }]) => {
    const entry = type === "data" ? schemaOf(fields) : LEAF_SCHEMAS[type];
    const value: z.ZodType = many ? z.array(entry) : entry;
    if (initial === undefined) return [name, value.optional()];
    return [name, value.default(() => structuredClone(initial))];
  });
  return z.object(Object.fromEntries(shape));
}

let stateSchema: z.ZodType | undefined;

/** Makes a raid from a saved state. Throws if a field has the wrong type, or the rules lack what the setup names. */
export function restoreRaid(saved: unknown, rules: Rules): Raid {
  stateSchema ??= schemaOf(STATE_FIELDS);
  const checked = stateSchema.safeParse(saved);
  if (!checked.success) throw new Error(`This saved raid's state is damaged: ${z.prettifyError(checked.error)}`);
  // Parsing JSON lays the records out as `blank` does, which keeps the step fast.
  const state: RaidState = JSON.parse(JSON.stringify(checked.data));
  checkSetup(state.setup, rules);
  return raidFrom(state, rules);
}
