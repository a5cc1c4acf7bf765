/** Which season and league a raid is in. */
import type { EventLabel, League, Placing } from "@matchblade/protocol/records";
import { Control, type Raid, type Rules } from "@matchblade/sim";
import { wasDraftTick } from "./credits.ts";
import { areStockPacts, isStockFight, seasonOf } from "./seasons.ts";

/** What decides a raid's leaderboard and is not in the simulation's state. Checkpoints carry it. */
export interface Ranking {
  season: string;
  event?: EventLabel;
  /** Changed rules or a fixed seed. Judged when the raid began, since an upgrade may change the defaults. */
  custom: boolean;
  /** Whether a load bot or another program has ever held a seat. The simulation cannot tell one from a person. */
  hadLoadBot: boolean;
  /** The ticks of fighting that the server's bots played, summed over all seats. */
  botTicks: number;
  /** It began under another release, so it goes on no leaderboard. */
  upgraded?: boolean;
}

/** Stand-ins may play this share of a raid, as for a refresh or a lost connection, before it counts as one with bots. */
const MAX_STAND_IN_SHARE = 0.1;

/** Ranks a raid as it begins. `rules` are the host's rules before the raid's pacts were applied. */
export function rankingOf(raid: Raid, fixedSeed = false, rules: Rules = raid.rules, event?: EventLabel): Ranking {
  const { fighters, seed, ...choices } = raid.setup;
  const fight = {
    ...choices,
    event,
    party: fighters.length,
    relics: fighters.map(({ relics = [] }) => [...relics]),
    seed: fixedSeed && !choices.daily && !event ? seed : 0,
  };
  const season = seasonOf(rules, fight);
  const isStock = isStockFight(rules, fight) && areStockPacts(rules, choices.pacts ?? []);
  return { season, ...(event && { event }), custom: !isStock, hadLoadBot: false, botTicks: 0 };
}

/** Call after every step. */
export function countBotTicks(ranking: Ranking, raid: Raid): void {
  if (wasDraftTick(raid)) return;
  const { fighters } = raid;
  for (let seat = 0; seat < fighters.length; seat++) if (fighters[seat].control !== Control.Human) ranking.botTicks++;
}

const LEAGUE_OF = {
  changedRules: "custom",
  withBots: "bots",
  standIns: "bots",
  standard: "standard",
} as const satisfies Partial<Record<Placing, League>>;

export function leagueReason(raid: Raid, { custom, hadLoadBot, botTicks }: Ranking): keyof typeof LEAGUE_OF {
  if (custom) return "changedRules";
  if (hadLoadBot || raid.setup.fighters.some(({ control }) => control === Control.Bot)) return "withBots";
  const partyTicks = (raid.tick - raid.draftTicks) * raid.fighters.length;
  return botTicks > partyTicks * MAX_STAND_IN_SHARE ? "standIns" : "standard";
}

export function leagueOf(raid: Raid, ranking: Ranking): League {
  return LEAGUE_OF[leagueReason(raid, ranking)];
}
