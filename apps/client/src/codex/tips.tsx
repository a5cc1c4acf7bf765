import { Control } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Picture } from "../content/codex-pictures.tsx";
import type { LiveRaid } from "../play/live-raid.ts";
import { Switch } from "../widgets/choice.tsx";
import { type Tip, TipQueue } from "./tip-queue.ts";
import { changeTips, tips } from "./tip-store.ts";

/** One line on something that the player is meeting for the first time. */
export function TipLine({ raid, seat }: { raid: LiveRaid; seat: number }): JSX.Element {
  const shown = useSignal<Tip | undefined>(undefined);
  const slot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const queue = new TipQueue(raid.rules);
    raid.onSnapshot = ({ view, events }) => {
      const isLooking =
        !document.hidden && !document.querySelector("dialog[open]") && view.fighters[seat].control === Control.Human;
      // On a phone, a more pressing message takes the tip's place.
      const hasRoom = (): boolean => slot.current !== null && getComputedStyle(slot.current).visibility === "visible";
      shown.value =
        isLooking && tips.peek().enabled && hasRoom() ? queue.advance(view, seat, events) : queue.interrupt();
    };
    return () => {
      raid.onSnapshot = undefined;
    };
  }, [raid, seat]);

  const tip = shown.value;
  return (
    <div class="tip-slot" role="status" ref={slot}>
      {tip && (
        <p key={tip} class="tip" data-tip={tip.id}>
          <Picture>{tip.entry.picture(tip.subject)}</Picture>
          <b>{tip.entry.title}</b>
          <span>{tip.entry.line(tip.subject)}</span>
        </p>
      )}
    </div>
  );
}

export function TipSwitch(): JSX.Element {
  return <Switch label="Tips in raids" value={tips.value.enabled} onChange={(enabled) => changeTips({ enabled })} />;
}
