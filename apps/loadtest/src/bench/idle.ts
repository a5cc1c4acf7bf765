import { setTimeout as sleep } from "node:timers/promises";
import { RaidError } from "@matchblade/protocol";
import { joinRaid, type RaidLink } from "@matchblade/protocol/link";
import { CannotRun } from "../errors.ts";
import { checkFileLimit } from "../target/file-limit.ts";
import { withServer } from "./hosted.ts";
import { type Spread, spreadOf } from "./summary.ts";
import type { TrialOptions } from "./trial.ts";

export interface Idle {
  lobbies: number;
  /** The server's use of one core, over the rounds. */
  cpuPercent: Spread;
  void?: string;
}

/** Long enough for the work of the joins to end: their writes, their garbage and their compiling. */
const MAX_SETTLE_SECONDS = 15;
const JOIN_PAUSE_MS = 5;
const MAX_REFUSALS = 300;

/** What the game server spends on private lobbies in each of which one player is connected and does nothing. */
export function runIdle(
  lobbies: number,
  rounds: number,
  { game, seconds, warmUpSeconds, interrupt }: TrialOptions,
): Promise<Idle> {
  checkFileLimit(lobbies, 1);
  return withServer("game", game, async (hosted) => {
    const wait = (ms: number): Promise<void> =>
      Promise.race([sleep(ms, undefined, { signal: interrupt }), hosted.died]);
    const links: RaidLink[] = [];
    try {
      for (let refusals = 0; links.length < lobbies; ) {
        try {
          links.push(await joinRaid({ create: "private" }, { url: hosted.url, rejoinForMs: 0 }));
        } catch (error) {
          // The joins themselves can keep the server busy enough to refuse more.
          if ((error as RaidError).reason !== "overloaded" || ++refusals > MAX_REFUSALS) throw error;
          await wait(1000);
        }
        await wait(JOIN_PAUSE_MS);
      }
      await wait(1000 * Math.min(warmUpSeconds, MAX_SETTLE_SECONDS));
      const percents: number[] = [];
      while (percents.length < rounds) {
        const before = await hosted.ask("usage");
        await wait(1000 * seconds);
        const after = await hosted.ask("usage");
        const cpuMicros = after.userMicros + after.systemMicros - before.userMicros - before.systemMicros;
        percents.push(cpuMicros / (after.atMs - before.atMs) / 10);
      }
      const lost = links.filter(({ status }) => status !== "connected").length;
      return { lobbies, cpuPercent: spreadOf(percents), void: lost > 0 ? `${lost} lobbies were lost` : undefined };
    } catch (error) {
      if (!(error instanceof RaidError)) throw error;
      throw new CannotRun(`Only ${links.length} of ${lobbies} idle lobbies could be opened. ${error.message}`);
    } finally {
      for (const link of links) link.abandon();
    }
  });
}
