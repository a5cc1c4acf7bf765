import { Control, loadRaid, type Raid, SIM_VERSION, saveRaid } from "@matchblade/sim";
import { DamagedRecord, decodeRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";

import type { LeagueFacts } from "../records/summary.ts";

const CHECKPOINT_VERSION = 1;

export const SIM_VERSION_TEXT = String(SIM_VERSION);

export interface Checkpoint {
  simVersion: string;
  leagueFacts: LeagueFacts;
  raid: Raid;
}

export function countBotTicks(leagueFacts: LeagueFacts, { fighters }: Raid): void {
  for (let seat = 0; seat < fighters.length; seat++)
    if (fighters[seat].control !== Control.Human) leagueFacts.botTicks++;
}

/** The saved raid carries its own rules. */
export function writeCheckpoint(raid: Raid, leagueFacts: LeagueFacts): string {
  return JSON.stringify({
    version: CHECKPOINT_VERSION,
    simVersion: SIM_VERSION_TEXT,
    standing: leagueFacts,
    raid: saveRaid(raid),
  });
}

export function readCheckpoint(record: Uint8Array | null): Checkpoint {
  const text = decodeRecord(record, "checkpoint").toString();
  try {
    const { version, simVersion, standing: leagueFacts, raid } = JSON.parse(text);
    if (version !== CHECKPOINT_VERSION) throw new Error(`it has format ${version}, from a newer release`);
    return { simVersion, leagueFacts, raid: loadRaid(raid) };
  } catch (error) {
    throw new DamagedRecord(`its checkpoint cannot be loaded: ${causeOf(error)}`);
  }
}
