import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { setImmediate as breathe } from "node:timers/promises";
import {
  BALANCE_ROWS,
  type BalanceRow,
  type BotRaid,
  type Cell,
  MODE_TABLES,
  type PlayCheck,
  PlayCounts,
  type PlayedRaid,
  playRaid,
  playSeed,
  type Tally,
  tally,
} from "@matchblade/bots";
import { REPLAY_EXTENSION } from "@matchblade/protocol/replay";
import { BrainError } from "@matchblade/sdk/load-brain";
import { loadPack, type Settings, SettingsError } from "@matchblade/server/settings";
import { overlay, type Rules } from "@matchblade/sim";
import { readBrain } from "../brain.ts";
import { ExitCode, Failure, UsageError } from "../exit.ts";
import { printJson } from "../output.ts";
import { findPack, printWarnings, readPack } from "../pack/find.ts";
import { createProgress } from "../progress.ts";
import { asUsage, settingsFor } from "../settings.ts";
import { chooseBosses, chooseCells, type SimulateOptions, type WasGiven } from "./cells.ts";
import { Explanation } from "./explain.ts";
import { type Judged, printBalance, printExplanation, printNamedRows, printRaidRows, type RaidRow } from "./tables.ts";

const DEFAULT_RAIDS = 20;
const BALANCE_RAIDS = 200;

/** Plays a row's raids, one for each cell, from the first seed on. */
type Play = (cells: Cell[], counts?: PlayCounts, changes?: object) => Promise<PlayedRaid[]>;

interface Job {
  raids: number;
  run(play: Play): Promise<{ rows: Judged[]; checks?: Judged[]; print(): void }>;
}

function plainJob(cells: Cell[], raids = DEFAULT_RAIDS): Job {
  return {
    raids: cells.length * raids,
    async run(play) {
      const rows: RaidRow[] = [];
      for (const cell of cells) rows.push({ ...cell, ...tally(await play(Array(raids).fill(cell))) });
      return { rows, print: () => printRaidRows(rows) };
    },
  };
}

function bossesJob(bossIds: string[], raids = BALANCE_RAIDS): Job {
  return {
    raids: bossIds.length * BALANCE_ROWS.length * raids,
    async run(play) {
      const rows: (RaidRow & { name: string })[] = [];
      const checks: (PlayCheck & { bossId: string })[] = [];
      for (const bossId of bossIds) {
        const results = new Map<BalanceRow, Tally>();
        for (const row of BALANCE_ROWS) {
          const { name, target, isMet } = row;
          const cell = { bossId, ...row.cell };
          const counts = row.checks && new PlayCounts();
          const result = tally(await play(Array(raids).fill(cell), counts, row.changes));
          rows.push({ name, ...cell, ...result, target, met: isMet?.(result, results) });
          results.set(row, result);
          if (counts) checks.push(...(row.checks?.(counts) ?? []).map((check) => ({ bossId, ...check })));
        }
      }
      return { rows, checks, print: () => printBalance(rows, checks) };
    },
  };
}

function modeJob(name: keyof typeof MODE_TABLES, { boss, raids }: SimulateOptions, rules: Rules): Job {
  if (boss !== undefined) throw new UsageError(`The ${name} table plays every boss, so --boss cannot be used.`);
  const table = MODE_TABLES[name](rules, raids);
  return {
    raids: table.rows.reduce((sum, { cells }) => sum + cells.length, 0),
    async run(play) {
      const played: PlayedRaid[][] = [];
      for (const { cells } of table.rows) played.push(await play(cells));
      const rows = table.judge(played).map(({ raids, ...verdict }) => ({ ...verdict, ...(raids && tally(raids)) }));
      return { rows, print: () => printNamedRows(rows) };
    },
  };
}

function jobOf(options: SimulateOptions, wasGiven: WasGiven, rules: Rules): Job {
  const { balance, raids } = options;
  if (!balance) return plainJob(chooseCells(options, wasGiven, rules), raids);
  return balance === "bosses" ? bossesJob(chooseBosses(options, rules), raids) : modeJob(balance, options, rules);
}

/** `--config` may name a pack too, as `config check` lets it. */
async function settingsOf(options: SimulateOptions): Promise<Settings & { packBosses?: string[] }> {
  const { pack, config } = options;
  if (pack && config) throw new UsageError("Name a pack or give --config, and not both.");
  const loaded = pack ? readPack(await findPack(pack)) : config && asUsage(SettingsError, () => loadPack(config));
  if (!loaded) return settingsFor(options);
  printWarnings(loaded);
  return { ...loaded.settings, packBosses: loaded.settings.packs[0].ids.bosses };
}

async function saveReplay(file: string, raid: BotRaid, { rules, pictures }: Settings): Promise<void> {
  // In `simulate --replay boss.zip`, the pack is taken for the replay's file.
  if (existsSync(file) && !file.toLowerCase().endsWith(REPLAY_EXTENSION))
    throw new UsageError(`${file} exists already, and was left as it is. Give --replay a ${REPLAY_EXTENSION} file.`);
  const { offlineReplay } = await import("@matchblade/server/replays");
  const bytes = await offlineReplay(
    (record) => playRaid(raid, rules, (_raid, _events, inputs) => record(inputs)),
    pictures,
  );
  await writeFile(file, bytes).catch((error) => {
    throw new UsageError(`${file} cannot be written: ${error.message}`);
  });
}

export async function simulate(options: SimulateOptions, wasGiven: WasGiven): Promise<void> {
  const settings = await settingsOf(options);
  const { rules, packBosses } = settings;
  const { seed, brain, replay } = options;
  const job = jobOf({ ...options, packBosses }, wasGiven, rules);
  const explanation = options.explain ? new Explanation() : undefined;
  const createBrain = brain === undefined ? undefined : await readBrain(brain);
  const progress = createProgress("raids", job.raids);
  const started = performance.now();
  const played: PlayedRaid[] = [];
  const { rows, checks, print } = await job.run(async (cells, counts, changes) => {
    const rowRules = overlay(rules, changes) as Rules;
    for (const [index, cell] of cells.entries()) {
      try {
        if (replay && played.length === 0) await saveReplay(replay, { ...cell, createBrain, seed }, settings);
        const watch = explanation?.watch.bind(explanation);
        played.push(playSeed({ ...cell, createBrain }, seed + index, rowRules, counts, watch));
      } catch (error) {
        if (!(error instanceof BrainError)) throw error;
        progress.finish();
        const boss = cell.gauntlet || cell.daily || cell.journey ? "" : `--boss ${cell.bossId} `;
        throw new Failure(`${error.message}\nTo play only that raid, add ${boss}--seed ${seed + index} --raids 1.`);
      }
      progress.advance();
      // Lets signals and pending output through.
      await breathe();
    }
    return played.slice(-cells.length);
  });
  progress.finish();

  const total = tally(played);
  if ([...rows, ...(checks ?? [])].some(({ met }) => met === false)) process.exitCode = ExitCode.ThresholdMissed;
  if (options.json) {
    printJson({ ...total, seed, brain, rows, checks, explain: explanation?.bosses, replay });
    return;
  }
  print();
  for (const boss of explanation?.bosses ?? []) printExplanation(boss);
  if (replay)
    console.log(`\nSaved the first raid as ${replay}. To watch it, open #/replay on any server, such as "pack try".`);
  const timesRealTime = Math.round((total.playedSeconds * 1000) / (performance.now() - started));
  console.log(
    `\n${total.raids} raids${brain ? ` by ${brain}` : ""} from seed ${seed}, at ${timesRealTime}× real time. State hash ${total.stateHash}.`,
  );
}
