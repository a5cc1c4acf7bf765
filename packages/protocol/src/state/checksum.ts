import { ArraySchema, Schema } from "@colyseus/schema";
import { fieldNames } from "../colyseus-internals.ts";
import type { RoomState } from "./room.ts";

export const CHECKSUM_EVERY_TICKS = 100;
const FNV_START = 0x811c9dc5 | 0;

/**
 * FNV-1a, a word at a time, over every field that the room sends, in wire order, except `events` and `checksum`. It is
 * never 0, which means that a patch has no checksum.
 */
export function stateChecksum(state: RoomState): number {
  return mixValue(FNV_START, state) >>> 0 || 1;
}

/** The same hash, over the rules as JSON. A client hashes its own copy, so a damaged copy never matches. */
export function rulesDigest(rules: object): number {
  return mixValue(FNV_START, JSON.stringify(rules)) >>> 0;
}

/** The same hash, over a line's English. It stands for the English in a catalogue, which is a quarter smaller for it. */
export function messageKey(english: string): string {
  return (mixValue(FNV_START, english) >>> 0).toString(36);
}

function mix(hash: number, word: number): number {
  return Math.imul(hash ^ word, 0x01000193);
}

function mixValue(start: number, value: unknown): number {
  let hash = start;
  if (typeof value === "string") {
    for (let index = 0; index < value.length; index++) hash = mix(hash, value.charCodeAt(index));
    return mix(hash, value.length);
  }
  if (typeof value !== "object") return mix(hash, Number(value ?? 0));
  if (value instanceof ArraySchema) {
    value.forEach((entry: unknown) => {
      hash = mixValue(hash, entry);
    });
  } else if (value instanceof Schema) {
    for (const name of fieldNames(value)) {
      if (name !== "events" && name !== "checksum") hash = mixValue(hash, Reflect.get(value, name));
    }
  }
  return hash;
}

/** Puts the checksum in the next patch. Change nothing between this call and that patch. */
export function publishChecksum(state: RoomState): void {
  state.checksum = stateChecksum(state);
  state.setDirty("checksum");
}

/** Whether the decoded state matches the checksum in the patch just decoded; `undefined` if it carried none. */
export function takeVerdict(state: RoomState): boolean | undefined {
  const expected = state.checksum;
  if (!expected) return undefined;
  state.checksum = 0;
  return expected === stateChecksum(state);
}
