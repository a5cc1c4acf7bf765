/** A guest's badges, bests and colours. Only the colour being worn is stored; the rest is worked out from their victories. */
import { setImmediate as nextTurn } from "node:timers/promises";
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
import type { Database } from "../database/tables.ts";
import { noFeats } from "./credits.ts";
import { streakOf } from "./dailies.ts";
import { fightsTried, starCount, veteranUntilMs } from "./journey-progress.ts";
import { profile } from "./queries.ts";
import { rowOf } from "./rows.ts";

const RESULTS_PER_READ = 500;
const FEATS = ["heartDamage", "guardDamage", "bestMatch", "bestCombo", "tumorLayers", "revives"] as const;

/** Yields a guest's victories, oldest first, each with the number of their row. It reads in batches so that other requests can run. */
async function* victoriesOf({ queries }: Database, guestId: string): AsyncGenerator<[StoredSummary, number]> {
  const won = await queries
    .selectFrom("result_fighters")
    .where("guest_id", "=", guestId)
    .select(["result_id", "seat"])
    .where("victory", "=", 1)
    .orderBy("ended_at_ms")
    .execute();
  for (let first = 0; first < won.length; first += RESULTS_PER_READ) {
    const rows = new Map(won.slice(first, first + RESULTS_PER_READ).map(({ result_id, seat }) => [result_id, seat]));
    const results = queries
      .selectFrom("results")
      .select(["id", "summary"])
      .where("id", "in", [...rows.keys()]);
    for (const { id, summary } of await results.orderBy("ended_at_ms").execute()) {
      yield [JSON.parse(summary), rows.get(id) as number];
    }
    await nextTurn();
  }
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
  const badges: Badge[] = [];
  const roles = ROLES.map((role): RoleBests => ({ role, victories: 0, fastestTicks: null, ...noFeats() }));
  const untilMs = (await veteranUntilMs(database, guestId)) ?? 0;
  const hardWon = { wonGauntlet: 0, heat: 0 };
  for await (const [summary, row] of victoriesOf(database, guestId)) {
    addBadge(badges, summary);
    addBests(roles, summary, row);
    // Easy counted for these before there was a journey, and what it earned then is kept.
    if (summary.difficulty === "easy" && summary.endedAtMs > untilMs) continue;
    hardWon.heat = Math.max(hardWon.heat, summary.heat ?? 0);
    if (summary.mode === "gauntlet") hardWon.wonGauntlet = 1;
  }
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
