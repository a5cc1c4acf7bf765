/** What each type of post says. */
import { clockText, participantsOf, playedEnough, type RaidSummary, timeOf } from "@matchblade/protocol/records";
import { raidsWithCode } from "../matchmaking/listings.ts";
import type { HostSettings } from "../persistence/results/schedule.ts";
import type { Post } from "../persistence/results/webhook-posts.ts";
import type { Store } from "../persistence/store/index.ts";
import type { RaidListing } from "../room/listing.ts";
import { takesNewcomers } from "../room/room-index.ts";

/** Makes a name safe for the markup of the receiver. */
type Quote = (name: string) => string;

export interface News {
  /** For programs. */
  data: object;
  /** For people. */
  text(quote: Quote): string;
  /** Where it leads, relative to the game's address. */
  path: string;
}

const LEAGUE_NAMES = { standard: "players only", bots: "with bots", custom: "changed rules" };

export function isOpenToAll(listing: RaidListing | undefined): listing is RaidListing {
  return listing?.offered === true && !listing.loadTest && takesNewcomers(listing);
}

function teamAndTime(win: RaidSummary, quote: Quote): string {
  const team = participantsOf(win).filter((each) => !each.bot && playedEnough(each, win));
  const names = team.map(({ name, automated }) => quote(name) + (automated ? " (bot)" : ""));
  return `${names.join(", ")} in ${clockText(timeOf(win))}`;
}

function partyOf({ fighters, league }: RaidSummary): string {
  return `party of ${fighters.length}, ${LEAGUE_NAMES[league]}`;
}

type Fight = Pick<RaidListing, "mode" | "eventName" | "difficulty" | "heat"> & { bossName: string };

function fightText({ mode, eventName, bossName, difficulty, heat }: Fight, quote: Quote): string {
  const occasion = eventName ? quote(eventName) : mode === "daily" && "the daily raid";
  const foe = mode === "gauntlet" ? "the gauntlet" : quote(bossName);
  return [occasion, `${foe} on ${difficulty}`, heat && `heat ${heat}`].filter(Boolean).join(", ");
}

function raidNews(listing: RaidListing, { rules }: HostSettings): News {
  const { raidId, leaderName, bossId, mode, eventName, difficulty, heat, freeSeats } = listing;
  const fight = { mode, eventName, bossId, bossName: rules.bosses[bossId]?.name ?? bossId, difficulty, heat };
  return {
    data: { raidId, leaderName, freeSeats, ...fight },
    text: (quote) => `${quote(leaderName)} has a raid open: ${fightText(fight, quote)}. Its code is ${raidId}.`,
    path: `raid/${raidId}`,
  };
}

function recordNews(raid: RaidSummary): News {
  const fight = { mode: "raid" as const, heat: 0, ...raid, eventName: raid.event?.name };
  return {
    data: { raid },
    text: (quote) => `New record for ${fightText(fight, quote)} (${partyOf(raid)}): ${teamAndTime(raid, quote)}.`,
    path: `replay/${raid.id}`,
  };
}

function dailyNews(date: string, winners: RaidSummary[]): News {
  return {
    data: { date, winners },
    text: (quote) =>
      [
        `The daily raid of ${date} is over. Fastest against ${quote(winners[0].bossName)}:`,
        ...winners.map((win) => `${teamAndTime(win, quote)} (${partyOf(win)})`),
      ].join("\n"),
    path: `#/leaderboards?mode=daily&date=${date}&party=${winners[0].fighters.length}&league=${winners[0].league}`,
  };
}

/** Undefined if there is no longer anything to tell, as of a raid that has filled or a record that has been struck. */
export async function newsOf(
  { type, subject }: Pick<Post, "type" | "subject">,
  store: Pick<Store, "ask">,
  settings: HostSettings,
): Promise<News | undefined> {
  switch (type) {
    case "raid.opened": {
      const listing = (await raidsWithCode(subject))[0]?.metadata;
      return isOpenToAll(listing) ? raidNews(listing, settings) : undefined;
    }
    case "record.set": {
      const raid = await store.ask("recordNews", subject);
      return raid && recordNews(raid);
    }
    case "daily.won": {
      const winners = await store.ask("dailyWinners", subject);
      return winners.length > 0 ? dailyNews(subject, winners) : undefined;
    }
    case "report.filed": {
      // The whole group may read this channel, so the post names nobody.
      const text = (): string => "A new report is waiting for a moderator.";
      return (await store.ask("isReportOpen", subject))
        ? { data: { reportId: subject }, text, path: "admin/" }
        : undefined;
    }
  }
}
