/** The host's events. */
import type { HostEvent } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { usePolled } from "../api/polled.ts";
import { bossPortrait, relicIcon } from "../content/icons.ts";
import { dateText, t, translated } from "../language/text.ts";
import { Card } from "./event-card.tsx";
import { MODE_NAMES, timeLeftText } from "./mode-words.ts";

/** By the server's clock, since the player's may be wrong. Negative once it has begun. */
function msToStart({ startMs, endMs, msLeft }: HostEvent): number {
  return msLeft - (endMs - startMs);
}

export function isOpen(event: HostEvent): boolean {
  return msToStart(event) <= 0 && event.msLeft > 0;
}

/** The events that are under way, about to begin, or just over. */
export function useEvents(): HostEvent[] {
  const untilChange = ({ events }: { events: HostEvent[] }): number =>
    Math.min(...events.flatMap((event) => [msToStart(event), event.msLeft]).filter((ms) => ms > 0));
  return usePolled("api/events", untilChange)?.events ?? [];
}

function whenText(event: HostEvent): string {
  if (event.msLeft <= 0) return t("Ended");
  if (isOpen(event)) return timeLeftText(event.msLeft);
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return t("Starts {time}", { time: dateText(event.startMs, style) });
}

export function EventCards(): JSX.Element {
  return (
    <>
      {useEvents().map((event) => {
        const { id, gauntlet } = event;
        const name = translated(event.name);
        return (
          <Card
            key={id}
            card={gauntlet ? { ...event, bossName: MODE_NAMES.gauntlet } : event}
            title={name}
            when={whenText(event)}
            picture={gauntlet ? relicIcon("hourglass") : bossPortrait(event.appearance)}
            play={isOpen(event) ? { href: `#/event/${id}`, label: t("Play {name}", { name }) } : undefined}
            board={{
              label: t("Best victories"),
              name: t("All parties"),
              empty: isOpen(event) ? t("Nobody has won this one yet. Be the first.") : undefined,
            }}
          />
        );
      })}
    </>
  );
}
