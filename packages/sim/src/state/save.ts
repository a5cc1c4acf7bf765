import { z } from "zod";
import { raidFrom } from "../raid/create.ts";
import { checkSetup } from "../raid/setup.ts";
import type { Rules } from "../rules/rules.ts";
import { upgradeRules } from "../rules/rulesets.ts";
import { data, type Field, type FieldTable, listOf } from "./field.ts";
import { FIELDS } from "./fields.ts";
import type { Raid, RaidState } from "./state.ts";

/** Rises with each release whose raids an earlier one could not play. */
export const SIM_VERSION = 3;
/** Raise it when a change gives another raid from the same seed, rules and inputs, and no setting turns it off. */
const OLDEST_RERUN_VERSION = 1;

/** Rises with each release that adds a field. A field's `since` is the format that first held it. */
export const SAVE_FORMAT = 3;

/** Whether the inputs of a raid that this version of the simulation played give the same raid here. */
export function canRerun(simVersion: number): boolean {
  return Number.isInteger(simVersion) && simVersion >= OLDEST_RERUN_VERSION && simVersion <= SIM_VERSION;
}

/** A save that is not damaged, but needs a later release. */
export class NewerFormatError extends Error {
  override name = "NewerFormatError";
}

/** Plain data for JSON. */
export interface SavedRaid {
  format: number;
  simVersion: number;
  hash: string;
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

/** The declared fields of a record, in their declared order, but for those that `skip` picks. */
function named(table: FieldTable, record: Row, skip: (field: Field, value: unknown) => boolean): Row {
  const picked: Row = {};
  for (const name in table) {
    const { fields, many } = table[name];
    const value = record[name];
    if (skip(table[name], value)) continue;
    if (!fields || !value) picked[name] = value;
    else if (many) picked[name] = (value as Row[]).map((entry) => named(fields, entry, skip));
    else picked[name] = named(fields, value as Row, skip);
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

function isUnusedAddition({ since, initial }: Field, value: unknown): boolean {
  return since > 1 && JSON.stringify(value) === JSON.stringify(initial);
}

/** A later field counts only once it leaves its initial value, so adding one changes the hash of no earlier raid. */
export function stateHash(raid: RaidState): string {
  return hashText(JSON.stringify(named(STATE_FIELDS, raid as unknown as Row, isUnusedAddition)));
}

/** A copy that later steps do not change. */
export function saveRaid(raid: Raid): SavedRaid {
  return {
    format: SAVE_FORMAT,
    simVersion: SIM_VERSION,
    hash: stateHash(raid),
    rules: raid.rules,
    state: JSON.parse(JSON.stringify(named(STATE_FIELDS, raid as unknown as Row, () => false))),
  };
}

const LEAF_SCHEMAS = { number: z.number(), flag: z.boolean(), numbers: z.array(z.number()), text: z.string() };

/** Checks a record that was saved in some format, and gives each field that came later its initial value. */
function schemaOf(table: FieldTable, format: number): z.ZodType {
  const shape = Object.entries(table).map(([name, { type, fields = {}, many, initial, since }]) => {
    const entry = type === "data" ? schemaOf(fields, format) : LEAF_SCHEMAS[type];
    const value: z.ZodType = many ? z.array(entry) : entry;
    if (initial === undefined) return [name, value.optional()];
    const schema = initial === null ? value.nullable() : value;
    return [name, since > format ? schema.default(() => structuredClone(initial)) : schema];
  });
  return z.strictObject(Object.fromEntries(shape));
}

const stateSchemas: z.ZodType[] = [];

const envelope = z.object({
  format: z.int().min(1),
  simVersion: z.number(),
  hash: z.string(),
  rules: z.unknown(),
  state: z.unknown(),
});

function readRules(stored: unknown): Rules {
  try {
    return upgradeRules(stored);
  } catch (error) {
    throw new Error(`This saved raid's rules are damaged: ${z.prettifyError(error as z.ZodError)}`);
  }
}

/** Opens a save of this or any earlier format. Throws, with the cause, if it is damaged or from a later release. */
export function loadRaid(saved: unknown): Raid {
  const { format, simVersion } =
    envelope.pick({ format: true, simVersion: true }).partial().safeParse(saved).data ?? {};
  if ((format ?? 0) > SAVE_FORMAT || (simVersion ?? 0) > SIM_VERSION) {
    throw new NewerFormatError(
      `This raid is saved in format ${format} by simulation ${simVersion}, from a newer release. This one reads up to format ${SAVE_FORMAT} and simulation ${SIM_VERSION}.`,
    );
  }
  const parsed = envelope.safeParse(saved).data;
  if (!parsed) throw new Error("This is not a saved raid.");
  stateSchemas[parsed.format] ??= schemaOf(STATE_FIELDS, parsed.format);
  const checked = stateSchemas[parsed.format].safeParse(parsed.state);
  if (!checked.success) throw new Error(`This saved raid's state is damaged: ${z.prettifyError(checked.error)}`);
  // Through text, so that its records are laid out as `blank` lays out new ones.
  const state: RaidState = JSON.parse(JSON.stringify(checked.data));
  if (stateHash(state) !== parsed.hash) {
    throw new Error("This saved raid is damaged: its state does not match its hash.");
  }
  const rules = readRules(parsed.rules);
  checkSetup(state.setup, rules);
  return raidFrom(state, rules);
}
