import type { ComponentChildren, JSX } from "preact";

interface MeterProps {
  label: string;
  /** The kind of meter, which picks its colour. */
  kind: string;
  value: number;
  max: number;
  children?: ComponentChildren;
}

export function Meter({ label, kind, value, max, children }: MeterProps): JSX.Element {
  const shown = Math.ceil(value);
  const scale = `${max > 0 ? Math.min(1, value / max).toFixed(3) : 0} 1`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot hold text or a trailing bar.
    <div class={`meter ${kind}`} role="meter" aria-label={label} aria-valuenow={shown} aria-valuemax={Math.ceil(max)}>
      <i class="meter-trail" style={{ scale }} />
      <i class="meter-fill" style={{ scale }} />
      {children}
    </div>
  );
}

/** A round meter around a picture. `share` is from 0 to 1. */
export function Ring({ label, share, children }: { label: string; share: number; children: JSX.Element }): JSX.Element {
  const percent = Math.round(Math.max(0, Math.min(1, share)) * 100);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be round.
    <div class="ring" role="meter" aria-label={label} aria-valuenow={percent} style={{ "--share": `${percent}%` }}>
      {children}
    </div>
  );
}
