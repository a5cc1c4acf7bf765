import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGE, numberText, t } from "../language/text.ts";
import type { LiveRaid } from "../play/live-raid.ts";
import type { Session } from "../play/session.ts";

const SAMPLE_MS = 1000;

function fixed(value: number, digits: number): string {
  return value.toLocaleString(LANGUAGE, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function msText(ms: number, digits: number): string {
  return t("{time} ms", { time: fixed(ms, digits) });
}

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
        // Translators: the time that one picture takes.
        [t("Frame")]: msText(spanMs / frames, 1),
        [t("Script")]: msText((now.scriptMs - before.scriptMs) / frames, 1),
        [t("Draw calls")]: numberText(session.arena.stats().drawCalls),
        // Translators: network traffic received.
        [t("In")]: t("{rate} kB/s", { rate: fixed((now.bytesIn - before.bytesIn) / spanMs, 2) }),
        // Translators: network traffic sent.
        [t("Out")]: t("{rate} kB/s", { rate: fixed((now.bytesOut - before.bytesOut) / spanMs, 2) }),
        // Translators: how far the server moved the fighter from where this browser had predicted it.
        [t("Correction")]: t("{distance} blocks", { distance: fixed(Math.max(0, ...corrections.slice(-20)), 2) }),
      };
      before = now;
      if (session.link.status !== "connected") return;
      session.link.room.ping((ms) => {
        pingMs.value = ms;
      });
    }, SAMPLE_MS);
    return () => clearInterval(timer);
  }, [session, raid]);

  const ping = pingMs.value === undefined ? "…" : msText(pingMs.value, 0);
  return (
    <dl class="overlay">
      {Object.entries({ [t("Ping")]: ping, ...figures.value }).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
