import { loadRaid } from "@matchblade/formats";
import { type Raid, SIM_VERSION, saveRaid } from "@matchblade/sim";
import { FORMAT_VERSIONS } from "../database/format-versions.ts";
import { DamagedRecord, decodeRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";
import { type Ranking, rankingOf } from "../results/ranking.ts";

const CHECKPOINT_VERSION = FORMAT_VERSIONS.checkpoint;

export const SIM_VERSION_TEXT = String(SIM_VERSION);

export interface Checkpoint {
  simVersion: string;
  ranking: Ranking;
  raid: Raid;
}

/** The JSON of each set of rules. It is cached because rules are most of a checkpoint, and many raids share them. */
const rulesTexts = new WeakMap<object, string>();

/** Returns a checkpoint's JSON, which includes the raid's own rules. */
export function writeCheckpoint(raid: Raid, ranking: Ranking): string {
  const rulesText = rulesTexts.get(raid.rules) ?? JSON.stringify(raid.rules);
  rulesTexts.set(raid.rules, rulesText);
  const saved = { ...saveRaid(raid), rules: undefined };
  const text = JSON.stringify({ version: CHECKPOINT_VERSION, simVersion: SIM_VERSION_TEXT, ranking, raid: saved });
  return `${text.slice(0, -"}}".length)},"rules":${rulesText}}}`;
}

/** A raid that another simulation began is played on under this one, and goes on no leaderboard. */
export function readCheckpoint(record: Uint8Array | null): Checkpoint {
  const text = decodeRecord(record, "checkpoint").toString();
  try {
    const { version, simVersion, ranking, raid: saved } = JSON.parse(text);
    if (!(version >= 1 && version <= CHECKPOINT_VERSION)) throw new Error(`it has the unknown format ${version}`);
    const raid = loadRaid(saved);
    if (simVersion === SIM_VERSION_TEXT) return { simVersion, raid, ranking };
    return { simVersion, raid, ranking: { ...rankingOf(raid), ...ranking, upgraded: true } };
  } catch (error) {
    throw new DamagedRecord(`its checkpoint cannot be loaded: ${causeOf(error)}`);
  }
}
