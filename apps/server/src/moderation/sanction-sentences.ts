/** Builds the sentences that tell a guest why they are banned or muted, and for how long. */
import { type Sentence, sentence } from "@matchblade/protocol";
import type { Ban } from "../persistence/guests/bans.ts";
import type { Sanction } from "../persistence/guests/sanctions.ts";

const MINUTE_MS = 60_000;
/** The last minute of the year 9999. A sanction that ends later is shown as permanent. */
const LATEST_MS = 253_402_300_800_000 - MINUTE_MS;

/** Returns a sanction's end as UTC text, and as a time that a client can show in the player's time zone. */
function endOf(exactMs: number | undefined): { until: string; untilMs: number } | undefined {
  if (exactMs === undefined || exactMs >= LATEST_MS) return undefined;
  const untilMs = Math.ceil(exactMs / MINUTE_MS) * MINUTE_MS;
  return { until: `${new Date(untilMs).toISOString().slice(0, 16).replace("T", " ")} UTC`, untilMs };
}

export function banSentence({ reason, untilMs }: Ban): Sentence {
  const end = endOf(untilMs);
  if (end) return reason ? sentence("bannedUntilBecause", { reason, ...end }) : sentence("bannedUntil", end);
  return reason ? sentence("bannedWithNoEndBecause", { reason }) : sentence("bannedWithNoEnd");
}

export function muteSentence({ text: reason, untilMs }: Sanction): Sentence {
  const end = endOf(untilMs);
  if (end) return reason ? sentence("mutedUntilBecause", { reason, ...end }) : sentence("mutedUntil", end);
  return reason ? sentence("mutedBecause", { reason }) : sentence("muted");
}
