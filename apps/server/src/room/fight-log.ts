import { isDrafting, type Raid } from "@matchblade/sim";
import type { RoomContext } from "./context.ts";
import { logFight } from "./member-events.ts";

/** Logs and counts each fight of a room's raids. A draft belongs to no fight. */
export class FightLog {
  private readonly room: RoomContext;
  private current: { fight: number; bossId: string } | undefined;

  constructor(room: RoomContext) {
    this.room = room;
  }

  /** Its fight, if one is under way, was logged as begun by the room that the raid came from. */
  resume(raid: Raid): void {
    this.current = isDrafting(raid) ? undefined : { fight: raid.fight, bossId: raid.bossId };
  }

  /** Call as a raid begins, and after each step. */
  follow(raid: Raid): void {
    if ((isDrafting(raid) ? undefined : raid.fight) === this.current?.fight) return;
    this.finish("victory");
    this.resume(raid);
    if (!this.current) return;
    this.room.services.totals.fightsBegun++;
    logFight("fightBegan", this.room, raid.bossId);
    this.room.changed();
  }

  finish(outcome: string | undefined): void {
    if (this.current) this.room.services.totals.fightsFinished++;
    this.stop(outcome);
  }

  /** For a fight that is cut short, which does not count as finished. */
  stop(reason: string | undefined): void {
    if (this.current) logFight("fightEnded", this.room, this.current.bossId, reason);
    this.current = undefined;
  }
}
