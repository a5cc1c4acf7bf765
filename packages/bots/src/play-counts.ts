import { fighterRules, NOBODY, Outcome, type Raid, type RaidEvent } from "@matchblade/sim";
import type { Brain } from "./brain.ts";

/** Counts how the time in some raids was spent, and how they were lost. */
export class PlayCounts {
  losses = 0;
  /** Losses after the enrage, wipes included. */
  clockLosses = 0;
  /** Ticks played, summed over the standing fighters. */
  fighterTicks = 0;
  /** Fighter ticks in which the boss cannot be hit and there is nothing to lob, fetch, clear or revive. */
  waitingTicks = 0;
  fullFormTicks = 0;
  /** Matches of six or more. */
  largeMatches = 0;
  largeSwaps = 0;

  /** For `playRaid` to call after each tick. */
  readonly watch = (raid: Raid, events: readonly RaidEvent[], brains: readonly Brain[]): void => {
    for (const fighter of raid.fighters) {
      if (fighter.downed) continue;
      this.fighterTicks++;
      if (brains[fighter.seat].goal() === "wait") this.waitingTicks++;
      if (fighter.form >= fighterRules(raid.rules, fighter).fighter.form.max) this.fullFormTicks++;
    }
    for (const event of events) {
      if (event.kind === "match" && event.size >= 6) {
        this.largeMatches++;
        if (event.by !== NOBODY) this.largeSwaps++;
      } else if (event.kind === "ended" && event.outcome !== Outcome.Victory) {
        this.losses++;
        if (raid.tick >= raid.enrageTick) this.clockLosses++;
      }
    }
  };
}

export interface PlayCheck {
  name: string;
  percent: number;
  target: string;
  met: boolean;
}

/** Checks that typical raids keep their players busy, and are decided by play and not by the clock. */
export function checkPlay(counts: PlayCounts): PlayCheck[] {
  const percent = (part: number, whole: number): number => Math.round((1000 * part) / Math.max(1, whole)) / 10;
  const clock = percent(counts.clockLosses, counts.losses);
  const waiting = percent(counts.waitingTicks, counts.fighterTicks);
  const fullForm = percent(counts.fullFormTicks, counts.fighterTicks);
  const swapped = percent(counts.largeSwaps, counts.largeMatches);
  return [
    { name: "Losses to the clock", percent: clock, target: "50% or less", met: clock <= 50 },
    { name: "Time spent waiting", percent: waiting, target: "under 12%", met: waiting < 12 },
    { name: "Time with form full", percent: fullForm, target: "under 50%", met: fullForm < 50 },
    { name: "X6 and X7 made by swaps", percent: swapped, target: "40% or more", met: swapped >= 40 },
  ];
}
