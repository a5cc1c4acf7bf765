import { isDeepStrictEqual } from "node:util";
import type { Ending, FighterSummary, League } from "@matchblade/protocol/records";
import { Control, defaultRules, Outcome, type Raid, type Rules, raidResult, stateHash } from "@matchblade/sim";
import type { FinishedRaid } from "./results.ts";

/** What decides a raid's league, and is not in the simulation's state. */
export interface LeagueFacts {
  /** Judged when the raid began, since an upgrade may change the defaults. */
  customRules: boolean;
  /** One for each tick of each fighter that no person was playing. */
  botTicks: number;
}

/** Stand-ins may play this share of a raid, as for a refresh or a lost connection, before it counts as one with bots. */
const MAX_STAND_IN_SHARE = 0.1;

const ENDINGS: Record<Outcome, Ending> = {
  [Outcome.Running]: "abandoned",
  [Outcome.Victory]: "victory",
  [Outcome.Wiped]: "wiped",
  [Outcome.OutOfTime]: "outOfTime",
};

const judgedRules = new WeakMap<Rules, boolean>();

export function hasCustomRules(rules: Rules): boolean {
  const custom = judgedRules.get(rules) ?? !isDeepStrictEqual(rules, defaultRules);
  judgedRules.set(rules, custom);
  return custom;
}

function leagueOf(raid: Raid, { customRules, botTicks }: LeagueFacts): League {
  if (customRules) return "custom";
  const beganWithBots = raid.setup.fighters.some(({ control }) => control === Control.Bot);
  return beganWithBots || botTicks > raid.tick * raid.fighters.length * MAX_STAND_IN_SHARE ? "bots" : "standard";
}

export function endingOf(raid: Raid): Ending {
  return ENDINGS[raid.outcome];
}

/** Each fighter's weapon and figures, as they are stored. */
export function statsOf(raid: Raid): Omit<FighterSummary, "name" | "bot">[] {
  return raidResult(raid).fighters.map((fighter) => ({
    weapon: fighter.weapon,
    heartDamage: Math.round(fighter.heartDamage),
    guardDamage: Math.round(fighter.guardDamage),
    bestMatch: fighter.bestMatch,
    bestCombo: fighter.bestCombo,
    tumorLayers: fighter.tumorLayers,
    revives: fighter.revives,
  }));
}

export function describeResult(
  id: string,
  label: { raidId: string; loadTest: boolean },
  raid: Raid,
  leagueFacts: LeagueFacts,
  seats: { guestId: string | null; name: string }[],
): FinishedRaid {
  const boss = raid.rules.bosses[raid.bossId];
  const guestIds = raid.fighters.map((_, seat) => seats[seat]?.guestId ?? null);
  return {
    raidId: label.raidId,
    listed: !label.loadTest && !boss.practice,
    guestIds,
    summary: {
      id,
      bossId: raid.bossId,
      bossName: boss.name,
      difficulty: raid.difficulty,
      league: leagueOf(raid, leagueFacts),
      ending: endingOf(raid),
      ticks: raid.tick,
      endedAtMs: Date.now(),
      fighters: statsOf(raid).map((stats, seat) => ({
        name: seats[seat]?.name ?? "",
        bot: guestIds[seat] === null,
        ...stats,
      })),
      hasReplay: true,
    },
    origin: JSON.stringify({ setup: raid.setup, rules: raid.rules, stateHash: stateHash(raid) }),
  };
}
