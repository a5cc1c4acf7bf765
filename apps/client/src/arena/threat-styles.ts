import { Threat, type WarningView } from "@matchblade/sim";
import { EGG, SPROUT } from "../art/items.ts";
import type { Mark } from "../art/signs.ts";
import type { Scene, ThreatContent } from "./scene.ts";
import { showLaunch, showMarkStrike, showStrike } from "./strikes.ts";
import { TINT } from "./tints.ts";

const PLAIN_ATTACK: ThreatContent = { strike: showStrike };

/** The threats of a boss's own mechanic are in `bosses/`. */
const THREAT_CONTENT: Partial<Record<Threat, ThreatContent>> = {
  [Threat.Strike]: PLAIN_ATTACK,
  [Threat.Wave]: { strike: (scene, warning) => showLaunch(scene, warning, "wave") },
  [Threat.Charge]: { arrows: true, lingers: true, strike: (scene, warning) => showLaunch(scene, warning, "charge") },
  [Threat.Spike]: { arrows: true, strike: (scene, { x }) => scene.playSound("throw", x) },
  [Threat.Burst]: { strike: (scene, warning) => showStrike(scene, warning, TINT.growth) },
  [Threat.Sow]: { tint: TINT.growth, sign: SPROUT },
  [Threat.Summon]: { tint: TINT.summons, sign: EGG },
  [Threat.Stack]: { mark: "stack", strike: (scene, warning) => showMarkStrike(scene, warning, "stack") },
  [Threat.Spread]: { mark: "spread", strike: (scene, warning) => showMarkStrike(scene, warning, "spread") },
  [Threat.Soak]: { mark: "soak", strike: (scene, warning) => showMarkStrike(scene, warning, "soak") },
};

/** An unknown threat shows as a plain attack, so that the player still steps out of it. */
export function threatContent({ mechanics }: Scene, { threat }: WarningView): ThreatContent {
  for (const { threats } of mechanics) if (threats?.[threat]) return threats[threat];
  return THREAT_CONTENT[threat] ?? PLAIN_ATTACK;
}

export function markOf({ threat }: WarningView): Mark | undefined {
  return THREAT_CONTENT[threat]?.mark;
}
