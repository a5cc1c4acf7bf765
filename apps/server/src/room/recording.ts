import type { Failure } from "@matchblade/protocol";
import type { Raid } from "@matchblade/sim";
import type { Party } from "../party/party.ts";
import { type LastResult, lastResultOf } from "../party/results.ts";
import { playerCount } from "../party/seats.ts";
import type { RaidHolder, RaidRecorder, ResumedRaid, RoomRecorder } from "../persistence/recovery/holder.ts";
import type { RoomEnding } from "../persistence/running-raids/stored-rooms.ts";
import type { Services } from "./services.ts";

/** Stores a party and its raids, so that they outlast this process. */
export class Recording {
  /** Of the raid under way. */
  raid: RaidRecorder | undefined;
  private room: RoomRecorder | undefined;
  private readonly party: Party;
  private readonly services: Services;
  private readonly holder: RaidHolder;

  constructor(party: Party, services: Services, holder: RaidHolder) {
    this.party = party;
    this.services = services;
    this.holder = holder;
  }

  /** Begins to store the party. A new one is not stored until somebody has connected. */
  keepParty(): void {
    this.room ??= this.services.recovery.keepRoom(this.party.raidId, this.holder);
  }

  partyChanged(): void {
    this.raid?.partyChanged();
    this.room?.changed();
  }

  beginRaid(raid: Raid): void {
    const { party, services } = this;
    const label = {
      raidId: party.raidId,
      loadTest: party.loadTest || party.players.every((player) => !player || player.ticket.loadTest),
      fixedSeed: services.settings.server.seed !== 0,
      hostRules: party.offeredRules,
      event: party.scheduled?.event,
    };
    this.raid = services.recovery.begin(raid, label, this.holder);
  }

  resumeRaid(resumed: ResumedRaid): void {
    this.raid = resumed.attach(this.holder);
  }

  /** Records the raid under way, if there is one, as abandoned. */
  abandonRaid(): void {
    this.raid?.finish();
    this.raid = undefined;
  }

  endRaid(raid: Raid): LastResult | undefined {
    const finished = this.raid?.finish();
    this.raid = undefined;
    this.room?.raidEnded(raid);
    return finished && lastResultOf(finished);
  }

  /** Call while the party is still whole. */
  close(reason: Failure): void {
    this.room?.close(endingOf(this.party, reason));
  }
}

/** What those who come later are told. A party that only leaves this process has no ending. */
function endingOf(party: Party, reason: Failure): RoomEnding | undefined {
  if (reason === "moving" || reason === "shutDown") return undefined;
  if (reason !== "expired") return reason === "crashed" ? reason : "closed";
  if (playerCount(party) > 0) return "expired";
  return party.stage === "results" ? "ended" : party.stage === "waiting" ? "lapsed" : "deserted";
}
