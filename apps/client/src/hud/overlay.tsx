import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveRaid } from "../play/live-raid.ts";
import type { Session } from "../play/session.ts";

const SAMPLE_MS = 1000;

/** Figures over the last second. The arena draws the hitboxes under the same setting. */
export function Overlay({ session, raid }: { session: Session; raid: LiveRaid }): JSX.Element {
  const pingMs = useSignal<number | undefined>(undefined);
  const figures = useSignal<Record<string, string>>({});

  useEffect(() => {
    const totals = (): Record<"atMs" | "count" | "scriptMs" | "bytesIn" | "bytesOut", number> => ({
      atMs: performance.now(),
      ...raid.frames,
      ...session.traffic,
    });
    let before = totals();
    const timer = setInterval(() => {
      const now = totals();
      const spanMs = now.atMs - before.atMs;
      const frames = Math.max(1, now.count - before.count);
      const corrections = raid.controller.peek()?.prediction.corrections ?? [];
      figures.value = {
        Frame: `${(spanMs / frames).toFixed(1)} ms`,
        Script: `${((now.scriptMs - before.scriptMs) / frames).toFixed(1)} ms`,
        "Draw calls": String(session.arena.stats().drawCalls),
        In: `${((now.bytesIn - before.bytesIn) / spanMs).toFixed(2)} kB/s`,
        Out: `${((now.bytesOut - before.bytesOut) / spanMs).toFixed(2)} kB/s`,
        Correction: `${Math.max(0, ...corrections.slice(-20)).toFixed(2)} blocks`,
      };
      before = now;
      if (session.link.status !== "connected") return;
      session.link.room.ping((ms) => {
        pingMs.value = ms;
      });
    }, SAMPLE_MS);
    return () => clearInterval(timer);
  }, [session, raid]);

  const ping = pingMs.value === undefined ? "…" : `${Math.round(pingMs.value)} ms`;
  return (
    <dl class="overlay">
      {Object.entries({ Ping: ping, ...figures.value }).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
