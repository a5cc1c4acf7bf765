import { Threat, type WarningView } from "@matchblade/sim";
import { EGG, SPROUT } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import type { Mark } from "../art/signs.ts";
import { entryOf } from "../content/lookup.ts";
import type { Scene } from "./scene.ts";
import { showGlare, showLaunch, showMarkStrike, showStrike } from "./strikes.ts";
import { TINT } from "./tints.ts";

/** How a warning is drawn, besides its shape. */
interface ThreatContent {
  /** A mark is drawn and sounded by `arena/party-marks.ts`. */
  mark?: Mark;
  /** The threat has its own drawing code, so the plain warning is not drawn. */
  drawnApart?: boolean;
  /** The colour of a harmless warning. The others are red, or amber if a jump clears them. */
  tint?: number;
  /** A picture that stands on the warning and grows until it strikes. */
  sign?: Art;
  /** Arrows run along the shape. */
  arrows?: boolean;
  /** The shape stays until the warning ends, instead of fading as it strikes. */
  lingers?: boolean;
  /** Particles and sound at the strike tick. */
  strike?(scene: Scene, warning: WarningView): void;
}

const THREAT_CONTENT: Record<Threat, ThreatContent> = {
  [Threat.Strike]: { strike: showStrike },
  [Threat.Wave]: { strike: (scene, warning) => showLaunch(scene, warning, "wave") },
  [Threat.Charge]: { arrows: true, lingers: true, strike: (scene, warning) => showLaunch(scene, warning, "charge") },
  [Threat.Spike]: { arrows: true, strike: (scene, { x }) => scene.playSound("throw", x) },
  [Threat.Burst]: { strike: (scene, warning) => showStrike(scene, warning, TINT.growth) },
  [Threat.Sow]: { tint: TINT.growth, sign: SPROUT },
  [Threat.Summon]: { tint: TINT.summons, sign: EGG },
  [Threat.Stack]: { mark: "stack", strike: (scene, warning) => showMarkStrike(scene, warning, "stack") },
  [Threat.Spread]: { mark: "spread", strike: (scene, warning) => showMarkStrike(scene, warning, "spread") },
  [Threat.Soak]: { mark: "soak", strike: (scene, warning) => showMarkStrike(scene, warning, "soak") },
  [Threat.Grow]: { tint: TINT.growth },
  [Threat.Lure]: { tint: TINT.gold, arrows: true },
  [Threat.Sigil]: { drawnApart: true },
  [Threat.Mirror]: { drawnApart: true, strike: showGlare },
};

/** An unknown threat shows as a plain attack, so that the player still steps out of it. */
export function threatContent({ threat }: WarningView): ThreatContent {
  return entryOf(THREAT_CONTENT, threat) ?? THREAT_CONTENT[Threat.Strike];
}
