import { Control, loadRaid, type Raid, SIM_VERSION, saveRaid } from "@matchblade/sim";
import { causeOf } from "../storage/storage-error.ts";
import { DamagedRecord, unseal } from "./record-codec.ts";

const CHECKPOINT_VERSION = 1;

export const SIM_VERSION_TEXT = String(SIM_VERSION);

/** What decides a raid's league, and is not in the simulation's state. */
export interface Standing {
  /** Judged when the raid began, since an upgrade may change the defaults. */
  customRules: boolean;
  /** One for each tick of each fighter that no person was playing. */
  botTicks: number;
}

export interface Checkpoint {
  simVersion: string;
  standing: Standing;
  raid: Raid;
}

export function countBotTicks(standing: Standing, { fighters }: Raid): void {
  for (let seat = 0; seat < fighters.length; seat++) if (fighters[seat].control !== Control.Human) standing.botTicks++;
}

/** The saved raid carries its own rules. */
export function writeCheckpoint(raid: Raid, standing: Standing): string {
  return JSON.stringify({ version: CHECKPOINT_VERSION, simVersion: SIM_VERSION_TEXT, standing, raid: saveRaid(raid) });
}

export function readCheckpoint(sealed: Uint8Array | null): Checkpoint {
  const text = unseal(sealed, "checkpoint").toString();
  try {
    const { version, simVersion, standing, raid } = JSON.parse(text);
    if (version !== CHECKPOINT_VERSION) throw new Error(`it has format ${version}, from a newer release`);
    return { simVersion, standing, raid: loadRaid(raid) };
  } catch (error) {
    throw new DamagedRecord(`its checkpoint cannot be loaded: ${causeOf(error)}`);
  }
}
