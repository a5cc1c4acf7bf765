/** Wins and causes of defeat, for each boss and difficulty. A stored total spares reading any result twice. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { upgradeSummary } from "@matchblade/formats";
import { participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import { DefeatCause, DIFFICULTIES, type Difficulty } from "@matchblade/sim";
import type { Database } from "../database/tables.ts";

export interface FightCount {
  bossId: string;
  /** As of its latest fight. */
  bossName: string;
  difficulty: Difficulty;
  fights: number;
  wins: number;
  abandoned: number;
  /** By cause. A result that has no cause counts under its ending, `wiped` or `outOfTime`. */
  defeats: Record<string, number>;
}

/** The counts of every result up to and including one. A total of another version is counted afresh. */
interface Total {
  version: number;
  last: { ended_at_ms: number; id: string };
  counts: Record<string, FightCount>;
}

const VERSION = 1;
const RESULTS_PER_READ = 500;
const COUNT_FOR_MS = 3000;
/** Results are not stored in the order in which they end, so those of the last hour stay out of the stored total. */
const SETTLE_MS = 3_600_000;

const CAUSES = new Map<number | undefined, string>(
  Object.entries(DefeatCause)
    .filter(([, code]) => code !== DefeatCause.None)
    .map(([name, code]) => [code, name[0].toLowerCase() + name.slice(1)]),
);

/** A raid in which a load bot or another program held a seat says little about people. */
function add({ counts }: Total, summary: RaidSummary): void {
  const rows = participantsOf(summary);
  if (rows.some(({ automated }) => automated) || rows.every(({ bot }) => bot)) return;
  const { difficulty, fights, defeatCause } = summary;
  for (const { bossId, bossName, ending } of fights) {
    const key = `${bossId} ${DIFFICULTIES.indexOf(difficulty)}`;
    counts[key] ??= { bossId, bossName, difficulty, fights: 0, wins: 0, abandoned: 0, defeats: {} };
    const count = Object.assign(counts[key], { bossName });
    const cause = CAUSES.get(defeatCause) ?? ending;
    count.fights++;
    if (ending === "victory") count.wins++;
    else if (ending === "abandoned") count.abandoned++;
    else count.defeats[cause] = (count.defeats[cause] ?? 0) + 1;
  }
}

/** Adds results in short reads, between which other requests run. Returns false if it ran out of time. */
async function addUntil({ queries }: Database, total: Total, untilMs: number): Promise<boolean> {
  for (const deadline = performance.now() + COUNT_FOR_MS; performance.now() < deadline; await nextTurn()) {
    const { ended_at_ms, id } = total.last;
    const rows = await queries
      .selectFrom("results")
      .select(["ended_at_ms", "id", "summary"])
      .where("listed", "=", 1)
      .where(({ eb, refTuple, tuple }) => eb(refTuple("ended_at_ms", "id"), ">", tuple(ended_at_ms, id)))
      .where("ended_at_ms", "<", untilMs)
      .orderBy("ended_at_ms")
      .orderBy("id")
      .limit(RESULTS_PER_READ)
      .execute();
    for (const { summary, ...last } of rows) {
      add(total, upgradeSummary(JSON.parse(summary)));
      total.last = last;
    }
    if (rows.length < RESULTS_PER_READ) return true;
  }
  return false;
}

/** Brings the stored total nearer to the present. Nodes may overwrite each other, since each total is whole in itself. */
export async function advanceFightCounts(database: Database, nowMs: number): Promise<Total & { isCurrent: boolean }> {
  const { queries } = database;
  const row = await queries.selectFrom("totals").select("total").where("name", "=", "fights").executeTakeFirst();
  const stored: Total | undefined = row && JSON.parse(row.total);
  const total =
    stored?.version === VERSION ? stored : { version: VERSION, last: { ended_at_ms: 0, id: "" }, counts: {} };
  const before = total.last;
  const isCurrent = await addUntil(database, total, nowMs - SETTLE_MS);
  if (total.last !== before) {
    const change = { total: JSON.stringify(total) };
    await queries
      .insertInto("totals")
      .values({ name: "fights", ...change })
      .onConflict((conflict) => conflict.column("name").doUpdateSet(change))
      .execute();
  }
  return { ...total, isCurrent };
}

/** `countedUntilMs` is present only while older results are still being counted, as after an upgrade. */
export async function fightCounts(
  database: Database,
  nowMs: number,
): Promise<{ bosses: FightCount[]; countedUntilMs?: number }> {
  const total = await advanceFightCounts(database, nowMs);
  const isWhole = total.isCurrent && (await addUntil(database, total, Number.MAX_SAFE_INTEGER));
  const bosses = Object.keys(total.counts)
    .sort()
    .map((key) => total.counts[key]);
  return isWhole ? { bosses } : { bosses, countedUntilMs: total.last.ended_at_ms };
}
