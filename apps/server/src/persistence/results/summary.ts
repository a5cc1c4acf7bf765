import {
  type Ending,
  type FighterSummary,
  type Handover,
  type Placing,
  participantsOf,
  playedEnough,
  type RaidSummary,
} from "@matchblade/protocol/records";
import {
  NO_ROLE,
  Outcome,
  type Raid,
  ROLES,
  raidBossIds,
  raidResult,
  starsOf,
  stateHash,
  turnsTaken,
} from "@matchblade/sim";
import { type Credits, type Share, sharesInRowOrder } from "./credits.ts";
import { leagueOf, leagueReason, type Ranking } from "./ranking.ts";
import type { FinishedRaid } from "./results.ts";

const ENDINGS: Record<Outcome, Ending> = {
  [Outcome.Running]: "abandoned",
  [Outcome.Victory]: "victory",
  [Outcome.Wiped]: "wiped",
  [Outcome.OutOfTime]: "outOfTime",
};

/** The keys that a summary has only for a gauntlet, a daily raid, a journey fight, a raid with pacts or a defeat. */
export const MODE_KEYS = ["mode", "daily", "pacts", "heat", "fightTicks", "journey", "defeatCause"] as const;

/** The part of a summary that follows from the simulation alone, and that verifying a replay checks. */
export interface PlayedSummary
  extends Pick<
    RaidSummary,
    "bossId" | "bossName" | "difficulty" | "ending" | "ticks" | "fights" | (typeof MODE_KEYS)[number]
  > {
  fighters: Omit<FighterSummary, "name" | "bot">[];
}

export function summarisePlay(raid: Raid): PlayedSummary {
  const { bossId, difficulty, outcome, ticks, fights, fighters, mode, daily, pacts, heat, fightTicks } =
    raidResult(raid);
  const { journeyId, featCount, featGoal, defeatCause } = raid;
  const { bosses } = raid.rules;
  const relicIds = Object.keys(raid.rules.relics);
  return {
    bossId,
    bossName: bosses[bossId].name,
    difficulty,
    ending: ENDINGS[outcome],
    ticks,
    ...(mode === "gauntlet" && { mode, fightTicks }),
    ...(mode === "daily" && { mode, daily }),
    ...(pacts.length > 0 && { pacts, heat }),
    ...(journeyId && {
      journey: { id: journeyId, stars: starsOf(raid, raid.rules), turns: turnsTaken(raid), featCount, featGoal },
    }),
    ...(defeatCause > 0 && { defeatCause }),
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

function placingOf(raid: Raid, ranking: Ranking, loadTest: boolean, summary: RaidSummary): Placing {
  if (loadTest) return "loadTest";
  if (raid.journeyId) return "journey";
  if (raid.rules.bosses[raidBossIds(raid)[0]].practice) return "practice";
  if (raid.setup.laterBossIds?.length) return "severalFights";
  if (raid.outcome !== Outcome.Victory) return "notWon";
  if (!participantsOf(summary).some((each) => !each.bot && playedEnough(each, summary))) return "nobodyEarned";
  if (summary.upgraded) return "upgraded";
  return summary.unpublished ? "unpublished" : leagueReason(raid, ranking);
}

function handoversOf({ shares, handovers = [] }: Credits, rows: Share[]): Handover[] {
  return handovers.flatMap(({ tick, seat, by }) =>
    rows.includes(shares[by]) ? { tick, seat, row: rows.indexOf(shares[by]) } : [],
  );
}

export function describeResult(
  id: string,
  label: { raidId: string; loadTest: boolean; unpublished?: boolean; isPrivate?: boolean },
  raid: Raid,
  ranking: Ranking,
  credits: Credits,
): FinishedRaid {
  const played = summarisePlay(raid);
  const shares = sharesInRowOrder(credits);
  const rows = shares.map(({ guestId, automated, ...share }) => ({
    ...played.fighters[share.seat],
    ...share,
    bot: !guestId,
    ...(automated && { automated }),
  }));
  const handovers = handoversOf(credits, shares);
  const party = raid.fighters.length;
  const summary: RaidSummary = {
    id,
    ...played,
    ...(ranking.event && { event: ranking.event }),
    league: leagueOf(raid, ranking),
    season: ranking.season,
    endedAtMs: Date.now(),
    fighters: rows.slice(0, party).map(({ seat: _seat, ...fighter }) => fighter),
    ...(rows.length > party && { others: rows.slice(party) }),
    ...(handovers.some(({ seat, row }) => row !== seat) && { handovers }),
    ...(label.unpublished ? { unpublished: true } : label.isPrivate && { private: true }),
    ...(ranking.upgraded && { upgraded: true }),
    hasReplay: true,
  };
  return {
    raidId: label.raidId,
    listed: !label.loadTest && !raid.journeyId && !raid.rules.bosses[played.bossId].practice,
    placing: placingOf(raid, ranking, label.loadTest, summary),
    guestIds: shares.map(({ guestId }) => guestId),
    summary,
    origin: JSON.stringify({ setup: raid.setup, rules: raid.rules, stateHash: stateHash(raid) }),
  };
}
