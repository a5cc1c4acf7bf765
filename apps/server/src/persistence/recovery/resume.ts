import { step } from "@matchblade/sim";
import type { Log } from "../database/health.ts";
import { DamagedRecord, decodeRecord } from "../database/record-codec.ts";
import { creditTick, openCredits } from "../results/credits.ts";
import { countBotTicks } from "../results/ranking.ts";
import { readCheckpoint, SIM_VERSION_TEXT } from "../running-raids/checkpoint.ts";
import type { ClaimedRaid } from "../running-raids/claims.ts";
import { readInputLog } from "../running-raids/input-log.ts";
import type { SavedParty } from "./holder.ts";
import type { Recording } from "./recorder.ts";

export function readParty(text: string): SavedParty {
  try {
    const party: SavedParty = JSON.parse(text);
    if (Array.isArray(party.seats)) return party;
  } catch {}
  throw new DamagedRecord("its list of seats is corrupt");
}

function inputsToReplay({ id, inputLog }: ClaimedRaid, simVersion: string, log: Log): Uint8Array {
  if (inputLog === null) return new Uint8Array();
  if (simVersion !== SIM_VERSION_TEXT) {
    log.warn(
      { id, simVersion },
      "A raid began under another release. It resumes from its last checkpoint, and goes on no leaderboard.",
    );
    return new Uint8Array();
  }
  try {
    return decodeRecord(inputLog, "input log");
  } catch {
    log.error({ id }, "A raid's journal is corrupt. It resumes from its checkpoint.");
    return new Uint8Array();
  }
}

/** Loads a claimed raid's checkpoint and plays its journal on top. Throws `DamagedRecord` if it never can. */
export function rebuild(claimed: ClaimedRaid, log: Log): { recording: Recording; party: SavedParty } {
  const { id, epoch, raidId, loadTest } = claimed;
  const party = readParty(claimed.party);
  const { raid, ranking, simVersion } = readCheckpoint(claimed.checkpoint);
  const fromTick = raid.tick;
  const inputLog = inputsToReplay(claimed, simVersion, log);
  const stored = party.credits?.version === 1 ? party.credits : undefined;
  for (const inputs of readInputLog(inputLog)) {
    step(raid, inputs);
    countBotTicks(ranking, raid);
    if (stored) creditTick(stored, raid);
  }
  // Credits that are ahead of the raid, because its journal is lost, count play that never happened.
  const credits = stored?.tick === raid.tick ? stored : openCredits(raid, party.seats);
  const caughtUp = { fromTick, ticks: raid.tick - fromTick, inputLog };
  return { recording: { id, epoch, label: { raidId, loadTest }, raid, ranking, credits, caughtUp }, party };
}
