import { step } from "@matchblade/sim";
import type { Log } from "../storage/health.ts";
import { countBotTicks, readCheckpoint, SIM_VERSION_TEXT } from "./checkpoint.ts";
import type { Party } from "./holder.ts";
import type { ClaimedRaid } from "./leases.ts";
import { DamagedRecord, unseal } from "./record-codec.ts";
import type { Recording } from "./recorder.ts";
import { playTape } from "./tape.ts";

function readParty(text: string): Party {
  try {
    const party: Party = JSON.parse(text);
    if (Array.isArray(party.seats)) return party;
  } catch {}
  throw new DamagedRecord("its list of seats is corrupt");
}

function tapeToFollow({ id, tape }: ClaimedRaid, simVersion: string, log: Log): Uint8Array {
  if (tape === null) return new Uint8Array();
  if (simVersion !== SIM_VERSION_TEXT) {
    log.warn(
      { id, simVersion },
      "A raid was journalled by another simulation version. It resumes from its checkpoint.",
    );
    return new Uint8Array();
  }
  try {
    return unseal(tape, "tape");
  } catch {
    log.error({ id }, "A raid's journal is corrupt. It resumes from its checkpoint.");
    return new Uint8Array();
  }
}

/** Loads a claimed raid's checkpoint and plays its journal on top. Throws `DamagedRecord` if it never can. */
export function rebuild(claimed: ClaimedRaid, log: Log): { recording: Recording; party: Party } {
  const { id, epoch, raidId, loadTest } = claimed;
  const party = readParty(claimed.party);
  const { raid, standing, simVersion } = readCheckpoint(claimed.checkpoint);
  const fromTick = raid.tick;
  const tape = tapeToFollow(claimed, simVersion, log);
  for (const inputs of playTape(tape)) {
    step(raid, inputs);
    countBotTicks(standing, raid);
  }
  const caughtUp = { fromTick, ticks: raid.tick - fromTick, tape };
  return { recording: { id, epoch, label: { raidId, loadTest }, raid, standing, caughtUp }, party };
}
