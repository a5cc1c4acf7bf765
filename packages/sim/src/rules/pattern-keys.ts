const HIT = ["damage", "shards", "toughness", "soulfire"] as const;
const BLOW = [...HIT, "knockback"] as const;
const COUNT = ["count", "countPerTeammate"] as const;

/** Each attack pattern's own settings. An attack that names no pattern has the first. */
export const PATTERN_KEYS = {
  slam: ["at", "size", "jumpable", "breaksTumors", ...BLOW],
  sweep: ["size", "arcDegrees", "jumpable", "breaksTumors", ...BLOW],
  wave: ["size", "width", "speed", ...BLOW],
  charge: ["size", "speed", "tier", "jumpable", ...BLOW],
  spikes: ["at", "size", "arcDegrees", "speed", "height", ...COUNT, ...HIT],
  cross: ["at", "width", "jumpable", "breaksTumors", ...BLOW],
  sow: COUNT,
  burst: ["size", "jumpable", ...BLOW],
  summon: ["minion", "clustered", ...COUNT],
  stack: ["size", ...HIT],
  spread: ["size", ...HIT],
  soak: ["size", ...HIT],
  grow: ["tier", "heal"],
  rampage: ["speed", "tier", "guardShare", ...HIT, "knockback"],
  sigil: ["size", "lastTicks", ...COUNT, "heal", "bomb", ...HIT],
  mirror: ["size", "arcDegrees", ...COUNT, "guardShare", ...HIT],
} as const;

export type Pattern = keyof typeof PATTERN_KEYS;
export const ATTACK_PATTERNS = Object.keys(PATTERN_KEYS) as readonly string[] as readonly [Pattern, ...Pattern[]];

/** The patterns that a minion can use. */
export const MINION_PATTERNS: readonly Pattern[] = ["slam", "sweep", "wave", "spikes", "cross"];
