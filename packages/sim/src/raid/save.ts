import { z } from "zod";
import { type Rules, rulesSchema } from "../rules/rules.ts";
import { createRoster } from "./roster.ts";
import type { Raid, RaidState } from "./state.ts";

/** Raise it whenever the same seed, rules and inputs could give another raid. */
export const SIM_VERSION = 1;

/** Raise it whenever `RaidState` changes shape, and teach `loadRaid` to bring the older formats forward. */
export const SAVE_FORMAT = 1;

/** Plain data for JSON. Keep it as text: the order of keys is part of it. */
export interface SavedRaid {
  format: number;
  simVersion: number;
  hash: string;
  rules: Rules;
  state: RaidState;
}

function stateOf({ rules: _rules, roster: _roster, events: _events, ...state }: Raid): RaidState {
  return state;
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

export function stateHash(raid: Raid): string {
  return hashText(JSON.stringify(stateOf(raid)));
}

/** A copy that later steps do not change. */
export function saveRaid(raid: Raid): SavedRaid {
  const text = JSON.stringify(stateOf(raid));
  return {
    format: SAVE_FORMAT,
    simVersion: SIM_VERSION,
    hash: hashText(text),
    rules: raid.rules,
    state: JSON.parse(text),
  };
}

const envelope = z.object({ format: z.number(), hash: z.string(), rules: z.unknown(), state: z.unknown() });

/** Throws, with the cause, if this is not a whole saved raid in a known format. */
export function loadRaid(saved: unknown): Raid {
  const parsed = envelope.safeParse(saved);
  if (!parsed.success) throw new Error("This is not a saved raid.");
  const { format, hash } = parsed.data;
  if (format !== SAVE_FORMAT)
    throw new Error(`This raid is saved in format ${format}; this version reads ${SAVE_FORMAT}.`);
  const text = JSON.stringify(parsed.data.state ?? null);
  if (hashText(text) !== hash) throw new Error("This saved raid is damaged: its state does not match its hash.");
  const rules = rulesSchema.safeParse(parsed.data.rules ?? null);
  if (!rules.success) throw new Error(`This saved raid's rules are damaged: ${z.prettifyError(rules.error)}`);
  const state: RaidState = JSON.parse(text);
  return { ...state, rules: rules.data, roster: createRoster(state.setup, rules.data), events: [] };
}
