import { z } from "zod";
import { DIFFICULTIES } from "./difficulties.ts";
import { ATTACK_PATTERNS, PATTERN_KEYS, type Pattern } from "./pattern-keys.ts";
import { blocks, choice, flag, number, points, share, speed, text, ticks, whole } from "./setting.ts";

/** Every key that an attack can have. Each pattern lists those that it uses. */
const attackShape = {
  at: choice(["target", "self", "everyone"], "Where a slam, a cross or spikes aim."),
  windupTicks: ticks(24, 1, 200, "How long the warning shows."),
  recoverTicks: ticks(12, 1, 200, "How long the attacker then stands still."),
  cooldownTicks: ticks(0, 0, 6000, "The wait before this attack is used again."),
  weight: whole(1, 1, 100, "weight", "How often it is chosen among the attacks that are ready."),
  range: blocks(40, 0, 40, "It is used only on a target this near to the attacker's body."),
  size: blocks(
    1.5,
    0.2,
    40,
    "The radius of a slam, sweep, wave, burst, sigil or mirror; the length of a charge or of spikes.",
  ),
  width: blocks(1, 0.2, 8, "The thickness of a wave or a cross."),
  arcDegrees: whole(120, 5, 360, "degrees", "The spread of a sweep, a mirror or of a fan of spikes."),
  speed: speed(0.3, 0.05, 4, "The speed of a wave, a charge or spikes."),
  count: whole(
    1,
    1,
    8,
    "things",
    "Tumors sown, minions summoned, spikes thrown, sigils drawn, or hits that shatter a mirror.",
  ),
  countPerTeammate: number(0, 0, 4, "things", "Added to the count for each fighter after the first, rounded down."),
  minion: text("", 24, "The minion that a summon brings."),
  jumpable: flag(false, "Whether a jump clears it. A wave can always be jumped."),
  breaksTumors: flag(false, "Whether a boss's slam, sweep or cross damages the tumors under it."),
  damage: points(32, 600, "Damage before armour."),
  shards: points(2, 600, "Cost in shards."),
  toughness: points(6, 600, "Cost in toughness."),
  soulfire: points(5, 600, "Cost in soulfire."),
  knockback: speed(0.4, 0, 1.5, "The push on a fighter who is hit."),
  from: choice(DIFFICULTIES, "The lowest difficulty on which a boss uses it."),
  form: points(
    0,
    600,
    "The form that it costs a boss, for each fighter. One with a cost comes as soon as it is paid for.",
  ),
  height: share(0.75, "How high spikes fly, as a share of a fighter's height. A jump clears only low ones."),
  tier: whole(
    0,
    0,
    7,
    "tier",
    "The least tier of tumor that dazes a charge (0: walls do too), or that heals as it grows.",
  ),
  heal: number(
    0,
    0,
    99,
    "points",
    "What each such tumor, or a sigil that closes, heals of the heart, for each fighter.",
  ),
  guardShare: share(0.25, "How much of the guard a boss loses on a pillar, or with its mirror."),
  clustered: flag(false, "Whether summoned minions appear side by side."),
  lastTicks: ticks(200, 0, 2400, "How long a sigil stays open after the wind-up."),
  bomb: whole(0, 0, 99, "damage", "The bomb that a broken sigil leaves."),
};

const COMMON_KEYS = ["windupTicks", "recoverTicks", "cooldownTicks", "weight", "range", "from", "form"] as const;

type AttackValues = z.output<z.ZodObject<typeof attackShape>>;
export type AttackKey = keyof AttackValues;
/** The keys that all attacks have, and some more. */
export type AttackWith<Key extends AttackKey> = Pick<AttackValues, (typeof COMMON_KEYS)[number] | Key>;

export type AttackRules = {
  [Id in Pattern]: { pattern: Id } & AttackWith<(typeof PATTERN_KEYS)[Id][number]>;
}[Pattern];

/** The keys that an attack of this pattern has. */
export function attackKeys(pattern: Pattern): string[] {
  return ["pattern", ...COMMON_KEYS, ...PATTERN_KEYS[pattern]];
}

/** An attack as a settings file may write it: with the keys of any pattern. */
const anyAttackSchema = z.strictObject({
  pattern: choice(ATTACK_PATTERNS, "What the attack does."),
  ...attackShape,
});

function withOwnKeys(attack: z.output<typeof anyAttackSchema>): z.output<typeof anyAttackSchema> {
  if (!Object.hasOwn(PATTERN_KEYS, attack.pattern)) return attack;
  const own = attackKeys(attack.pattern);
  return Object.fromEntries(Object.entries(attack).filter(([key]) => own.includes(key))) as typeof attack;
}

export const attackSchema = anyAttackSchema.overwrite(withOwnKeys) as unknown as z.ZodType<
  AttackRules,
  z.input<typeof anyAttackSchema>
>;
