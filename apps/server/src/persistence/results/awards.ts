/** A guest's badges, bests and colours. Only the colour being worn is stored; the rest is worked out from their victories. */
import {
  type Awards,
  type Badge,
  type Colour,
  hasEarned,
  type RoleBests,
  type StoredSummary,
  timeOf,
} from "@matchblade/protocol/records";
import { DIFFICULTIES, dayNumber, ROLES, utcDate } from "@matchblade/sim";
import { sql } from "kysely";
import type { Database } from "../database/tables.ts";
import { noFeats } from "./credits.ts";
import { streakOf } from "./dailies.ts";
import { fightsTried, starCount, veteranUntilMs } from "./journey-progress.ts";
import { profile } from "./queries.ts";
import { rowOf } from "./rows.ts";
import { partsOf, victoriesAmong } from "./victories.ts";

const TOTAL_VERSION = 1;
/** A total is stored once this many victories have had to be read. */
const VICTORIES_WORTH_STORING = 100;
const FEATS = ["heartDamage", "guardDamage", "bestMatch", "bestCombo", "tumorLayers", "revives"] as const;

/** What a guest earned in their raids up to a time. It is stored, so that a veteran's victories are read only once. */
interface Total {
  version: number;
  untilMs: number;
  raids: number;
  victories: number;
  badges: Badge[];
  roles: RoleBests[];
  hardWon: { wonGauntlet: number; heat: number };
}

/** The name of a guest's row in `totals`. */
export function awardsTotalName(guestId: string): string {
  return `awards ${guestId}`;
}

function addBadge(badges: Badge[], { mode, bossId, bossName, heat = 0, difficulty, endedAtMs }: StoredSummary): void {
  const boss = mode === "gauntlet" ? { bossId: null, bossName: "" } : { bossId, bossName };
  const held = badges.find((badge) => badge.bossId === boss.bossId && badge.heat === heat);
  if (!held) badges.push({ ...boss, heat, difficulty, earnedAtMs: endedAtMs });
  else if (DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(held.difficulty)) held.difficulty = difficulty;
}

function addBests(roles: RoleBests[], summary: StoredSummary, row: number): void {
  const own = rowOf(summary, row);
  const bests = roles.find(({ role }) => role === own.role);
  if (!bests) return;
  bests.victories++;
  if ((summary.fights?.length ?? 1) > 1) return;
  bests.fastestTicks = Math.min(bests.fastestTicks ?? Number.POSITIVE_INFINITY, timeOf(summary));
  for (const feat of FEATS) bests[feat] = Math.max(bests[feat], own[feat]);
}

/** A stored total no longer holds if one of its victories was struck, or an earlier result arrived late. */
async function storedTotal({ queries }: Database, guestId: string): Promise<Total | undefined> {
  const name = awardsTotalName(guestId);
  const row = await queries.selectFrom("totals").select("total").where("name", "=", name).executeTakeFirst();
  const total: Total | undefined = row && JSON.parse(row.total);
  if (total?.version !== TOTAL_VERSION) return undefined;
  const { raids, victories } = await queries
    .selectFrom("result_fighters")
    .select([sql<number>`count(*)`.as("raids"), sql<number>`sum(victory)`.as("victories")])
    .where("guest_id", "=", guestId)
    .where("ended_at_ms", "<=", total.untilMs)
    .executeTakeFirstOrThrow();
  return raids === total.raids && victories === total.victories ? total : undefined;
}

async function currentTotal(database: Database, guestId: string): Promise<Total> {
  const { queries } = database;
  const total = (await storedTotal(database, guestId)) ?? {
    version: TOTAL_VERSION,
    untilMs: -1,
    raids: 0,
    victories: 0,
    badges: [],
    roles: ROLES.map((role): RoleBests => ({ role, victories: 0, fastestTicks: null, ...noFeats() })),
    hardWon: { wonGauntlet: 0, heat: 0 },
  };
  const { badges, roles, hardWon } = total;
  const easyCountsUntilMs = (await veteranUntilMs(database, guestId)) ?? 0;
  const parts = await partsOf(queries, guestId, total.untilMs);
  for await (const [summary, row] of victoriesAmong(queries, parts)) {
    addBadge(badges, summary);
    addBests(roles, summary, row);
    // Easy counted for these before there was a journey, and what it earned then is kept.
    if (summary.difficulty === "easy" && summary.endedAtMs > easyCountsUntilMs) continue;
    hardWon.heat = Math.max(hardWon.heat, summary.heat ?? 0);
    if (summary.mode === "gauntlet") hardWon.wonGauntlet = 1;
  }
  const won = parts.filter(({ victory }) => victory).length;
  if (won < VICTORIES_WORTH_STORING) return total;

  total.untilMs = parts[parts.length - 1].ended_at_ms;
  total.raids += parts.length;
  total.victories += won;
  const change = { total: JSON.stringify(total) };
  await queries
    .insertInto("totals")
    .values({ name: awardsTotalName(guestId), ...change })
    .onConflict((conflict) => conflict.column("name").doUpdateSet(change))
    .execute()
    // Awards can be read from a database that takes no writes.
    .catch(() => {});
  return total;
}

export async function colourOf({ queries }: Database, guestId: string): Promise<Colour | null> {
  const row = await queries
    .selectFrom("guest_colours")
    .select("colour")
    .where("guest_id", "=", guestId)
    .executeTakeFirst();
  return (row?.colour as Colour | undefined) ?? null;
}

/** `today` is the daily raid's date. */
export async function awardsOf(
  database: Database,
  guestId: string,
  today: string = utcDate(Date.now()),
): Promise<Awards> {
  const { badges, roles, hardWon } = await currentTotal(database, guestId);
  const { victories, bestMatch, revives } = await profile(database, guestId);
  const streak = await streakOf(database, guestId, dayNumber(today));
  return {
    badges: badges.sort((one, other) => one.heat - other.heat),
    roles,
    streak,
    progress: {
      ...{ victories, bestMatch, revives },
      rolesWon: roles.filter((bests) => bests.victories > 0).length,
      wonHard: Number(badges.some(({ difficulty }) => difficulty === "hard")),
      ...hardWon,
      longestStreak: streak.longest,
      stars: starCount(await fightsTried(database, guestId)),
    },
    colour: await colourOf(database, guestId),
  };
}

/** Sets the colour that a guest wears, or removes it for null. Returns undefined if they have not earned it. */
export async function wearColour(
  database: Database,
  guestId: string,
  colour: Colour | null,
  today?: string,
): Promise<Awards | undefined> {
  const { queries } = database;
  const awards = await awardsOf(database, guestId, today);
  if (colour === null) await queries.deleteFrom("guest_colours").where("guest_id", "=", guestId).execute();
  else if (!hasEarned(awards, colour)) return undefined;
  else {
    await queries
      .insertInto("guest_colours")
      .values({ guest_id: guestId, colour })
      .onConflict((conflict) => conflict.column("guest_id").doUpdateSet({ colour }))
      .execute();
  }
  return { ...awards, colour };
}
