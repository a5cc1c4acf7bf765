import { Control } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Picture } from "../content/codex-pictures.tsx";
import { t } from "../language/text.ts";
import type { LiveRaid } from "../play/live-raid.ts";
import { Switch } from "../widgets/choice.tsx";
import { type Tip, TipReader } from "./tip-reader.ts";
import { changeTips, tips } from "./tip-store.ts";

/** One line on an attack that is new to the player. */
export function TipLine({ raid, seat }: { raid: LiveRaid; seat: number }): JSX.Element {
  const shown = useSignal<Tip | undefined>(undefined);
  const slot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const reader = new TipReader(raid.rules);
    return raid.watch(({ view }) => {
      const isLooking =
        !document.hidden && !document.querySelector("dialog[open]") && view.fighters[seat].control === Control.Human;
      // On a phone, a more pressing message takes the tip's place.
      const hasRoom = (): boolean => slot.current !== null && getComputedStyle(slot.current).visibility === "visible";
      shown.value = isLooking && tips.peek().enabled && hasRoom() ? reader.advance(view) : undefined;
    });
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
  return (
    <Switch label={t("Tips in raids")} value={tips.value.enabled} onChange={(enabled) => changeTips({ enabled })} />
  );
}
