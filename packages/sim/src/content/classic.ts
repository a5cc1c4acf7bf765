import type { AttackRules } from "../rules/attack-rules.ts";
import type { BossRules, MinionRules } from "../rules/enemy-rules.ts";
import { overlay } from "../rules/overlay.ts";
import type { Rules } from "../rules/rules.ts";
import { BOSSES } from "./bosses.ts";
import { MINIONS } from "./minions.ts";
import { PATTERNS } from "./patterns.ts";

/** Release 1's figures for the stock enemies, where today's differ. A test compares the result with release 1's own. */

export const CLASSIC_MINIONS = overlay(MINIONS, {
  spider: { health: 36, speed: 0.13, robsSatchels: false, feedsBoss: false, attack: { size: 0.7, damage: 15 } },
  thornling: { health: 30, attack: { cooldownTicks: 110, damage: 14, count: 1, arcDegrees: 120 } },
  whelp: { health: 30, attack: { size: 1.6, damage: 20 } },
}) as typeof MINIONS;

export const CLASSIC_BOSSES = overlay(BOSSES, {
  gardener: {
    blurb: "Overgrows the board, then bursts what it has grown. Keep the beds weeded.",
    heart: 58,
    health: 900,
    enrageTicks: 9600,
    attacks: { sow: { count: 2, countPerTeammate: 0.7 } },
  },
  charger: {
    blurb: "Charges down the board. Lead it into a tumor or a wall, and pin it there with a throw.",
    health: 900,
    enrageTicks: 9600,
    attacks: { fissures: { damage: 36 }, gore: { damage: 36 }, charge: { tier: 0, damage: 45 } },
  },
  brood: {
    blurb: "Her spiderlings steal your bombs. Cut them down to get them back, or toss them at her.",
    heart: 58,
    health: 900,
    enrageTicks: 9600,
    attacks: { venom: { damage: 32 }, barbs: { height: 0.75 } },
  },
}) as typeof BOSSES;

function without<Entry>(entries: Record<string, Entry>, unwanted: (entry: Entry) => boolean): Record<string, Entry> {
  return Object.fromEntries(Object.entries(entries).filter(([, entry]) => !unwanted(entry)));
}

/** The looks that release 1's clients can draw. */
const CLASSIC_LOOKS = [
  "gardener",
  "charger",
  "brood",
  "dummy",
  "spider",
  "thornling",
  "whelp",
  "garden",
  "foundry",
  "hollow",
  "yard",
];

/** Leaves out later looks, eggs, signatures, marks and pacts, a host's own included: release 1's clients could not draw them. */
export function withoutLaterContent(rules: Rules): Rules {
  const isLaterMinion = (minion?: MinionRules): boolean =>
    minion !== undefined && (minion.hatchTicks > 0 || !CLASSIC_LOOKS.includes(minion.look));
  const isLaterBoss = ({ look, arena }: BossRules): boolean =>
    ![look, arena.look].every((one) => CLASSIC_LOOKS.includes(one));
  const isLater = (attack: AttackRules): boolean =>
    PATTERNS[attack.pattern].added ||
    attack.form > 0 ||
    ("minion" in attack && isLaterMinion(rules.minions[attack.minion]));
  const bosses = Object.entries(without(rules.bosses, isLaterBoss)).map(([id, boss]) => {
    const isLeftOut = (id: string): boolean => Object.hasOwn(boss.attacks, id) && isLater(boss.attacks[id]);
    const phases = boss.phases.map((phase) => ({ ...phase, adds: phase.adds.filter((id) => !isLeftOut(id)) }));
    return [id, { ...boss, phases, attacks: without(boss.attacks, isLater) }];
  });
  return { ...rules, pacts: {}, minions: without(rules.minions, isLaterMinion), bosses: Object.fromEntries(bosses) };
}
