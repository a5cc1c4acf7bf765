/** Tells what a newer release stored from what this one can use. The former is always left as it is. */
import { SAVE_FORMAT, SIM_VERSION } from "@matchblade/sim";
import { decodeRecord, isNewerRecord, RECORD_VERSION } from "../database/record-codec.ts";
import type { Tables } from "../database/tables.ts";
import { CHECKPOINT_VERSION } from "./checkpoint.ts";

export type Formats = Record<string, number>;

/** The versions that this release writes. A node's lease lists them. */
export const FORMATS: Formats = {
  record: RECORD_VERSION,
  checkpoint: CHECKPOINT_VERSION,
  save: SAVE_FORMAT,
  simulation: SIM_VERSION,
};

export function isNewer(written: Formats, reader: Formats = FORMATS): boolean {
  return Object.entries(written).some(([name, version]) => version > (reader[name] ?? 0));
}

function isNewerCheckpoint(record: Uint8Array | null): boolean {
  try {
    const { version, simVersion, raid } = JSON.parse(decodeRecord(record, "checkpoint").toString());
    return (
      isNewer({ checkpoint: version, save: raid?.format, simulation: Number(simVersion) }) ||
      raid?.simVersion > SIM_VERSION
    );
  } catch {
    // A damaged one is reported by whoever loads it.
    return false;
  }
}

export function isNewerSegment({
  sim_version,
  checkpoint,
  tape,
}: Pick<Tables["stretches"], "sim_version" | "checkpoint" | "tape">): boolean {
  return Number(sim_version) > SIM_VERSION || [checkpoint, tape].some(isNewerRecord) || isNewerCheckpoint(checkpoint);
}
