import type { Ending, FighterSummary, RaidSummary } from "@matchblade/protocol/records";
import { NO_ROLE, Outcome, type Raid, ROLES, raidResult, stateHash } from "@matchblade/sim";
import { leagueOf, type Ranking } from "./ranking.ts";
import type { FinishedRaid } from "./results.ts";

const ENDINGS: Record<Outcome, Ending> = {
  [Outcome.Running]: "abandoned",
  [Outcome.Victory]: "victory",
  [Outcome.Wiped]: "wiped",
  [Outcome.OutOfTime]: "outOfTime",
};

/** The part of a summary that follows from the simulation alone, and that verifying a replay checks. */
export interface PlayedSummary
  extends Pick<RaidSummary, "bossId" | "bossName" | "difficulty" | "ending" | "ticks" | "fights"> {
  fighters: Omit<FighterSummary, "name" | "bot">[];
}

export function summarisePlay(raid: Raid): PlayedSummary {
  const { bossId, difficulty, outcome, ticks, fights, fighters } = raidResult(raid);
  const { bosses } = raid.rules;
  const relicIds = Object.keys(raid.rules.relics);
  return {
    bossId,
    bossName: bosses[bossId].name,
    difficulty,
    ending: ENDINGS[outcome],
    ticks,
    fights: fights.map((fight) => ({
      bossId: fight.bossId,
      bossName: bosses[fight.bossId].name,
      ending: ENDINGS[fight.outcome],
      ticks: fight.ticks,
    })),
    fighters: fighters.map((fighter, seat) => {
      const { role, relics } = raid.fighters[seat];
      return {
        weapon: fighter.weapon,
        ...(role !== NO_ROLE && { role: ROLES[role] }),
        ...(relics.length > 0 && { relics: relics.map((relic) => relicIds[relic]) }),
        heartDamage: Math.round(fighter.heartDamage),
        guardDamage: Math.round(fighter.guardDamage),
        bestMatch: fighter.bestMatch,
        bestCombo: fighter.bestCombo,
        tumorLayers: fighter.tumorLayers,
        revives: fighter.revives,
      };
    }),
  };
}

export function describeResult(
  id: string,
  label: { raidId: string; loadTest: boolean },
  raid: Raid,
  ranking: Ranking,
  seats: { guestId: string | null; name: string }[],
): FinishedRaid {
  const played = summarisePlay(raid);
  const guestIds = raid.fighters.map((_, seat) => seats[seat]?.guestId ?? null);
  return {
    raidId: label.raidId,
    listed: !label.loadTest && !raid.rules.bosses[played.bossId].practice,
    ranked: !raid.setup.laterBossIds?.length,
    guestIds,
    summary: {
      id,
      ...played,
      league: leagueOf(raid, ranking),
      season: ranking.season,
      endedAtMs: Date.now(),
      fighters: played.fighters.map((stats, seat) => ({
        name: seats[seat]?.name ?? "",
        bot: guestIds[seat] === null,
        ...stats,
      })),
      hasReplay: true,
    },
    origin: JSON.stringify({ setup: raid.setup, rules: raid.rules, stateHash: stateHash(raid) }),
  };
}
