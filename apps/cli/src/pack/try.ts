import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StartError } from "@matchblade/server";
import { createLog, startTrial } from "@matchblade/server/operations";
import { creditLine, type Loaded, type Settings } from "@matchblade/server/settings";
import type { Difficulty } from "@matchblade/sim";
import { builtFolder } from "../dedicated.ts";
import { Failure, UsageError } from "../exit.ts";
import { onSignal } from "../signals.ts";
import { findPack, printWarnings, readPack } from "./find.ts";
import { stampOf } from "./stamp.ts";

export interface TryOptions {
  boss?: string;
  phase: number;
  difficulty: Difficulty;
  port: number;
}

/** The pack's files are looked at this often. Unlike watching them, that works on every file system. */
const LOOK_EVERY_MS = 400;

/** The pack's settings, changed so that this machine alone is served and the fight begins in the chosen phase. */
function trialSettings(
  { settings }: Loaded,
  { boss, phase, port }: TryOptions,
  dataDir: string,
): Settings & { bossId?: string } {
  const { server, rules, packs } = settings;
  const { bosses } = packs[0].ids;
  const bossId: string | undefined = boss?.trim().toLowerCase() ?? bosses[0];
  if (bossId !== undefined && !bosses.includes(bossId)) {
    throw new UsageError(`This pack has no boss ${JSON.stringify(boss)}. It has: ${bosses.join(", ") || "none"}.`);
  }
  const phases = bossId === undefined ? phase : rules.bosses[bossId].phases.length;
  if (phase > phases) throw new UsageError(`--phase is ${phase}, and the last phase of ${bossId} is ${phases}.`);
  return {
    ...settings,
    bossId,
    server: {
      ...server,
      host: "127.0.0.1",
      port,
      dataDir,
      countdownSeconds: 1,
      backups: { ...server.backups, everyHours: 0 },
    },
    rules: { ...rules, bossFight: { ...rules.bossFight, firstPhase: phase } },
  };
}

/** Serves a pack until a signal. It uses none of the host's settings or data. */
export async function tryPack(name: string, options: TryOptions): Promise<void> {
  const path = await findPack(name);
  const dataDir = mkdtempSync(join(tmpdir(), "matchblade-try-"));
  process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  const stopped = new Promise((resolve) => onSignal(["SIGINT", "SIGTERM", "SIGHUP"], resolve));
  const first = readPack(path);
  const settings = Object.assign(trialSettings(first, options, dataDir), { difficulty: options.difficulty });
  printWarnings(first);
  const log = createLog({ level: "warn", format: "text" });
  const trial = await startTrial({ settings, log, clientDir: builtFolder("client") }).catch((error) => {
    throw error instanceof StartError ? new Failure(error.message) : error;
  });

  const url = `http://127.0.0.1:${trial.port}/`;
  console.log(`${creditLine(first.settings.packs[0].credits)}
Play:    ${url}#/private
Replays: ${url}#/replay
Save the pack to start the fight again. Ctrl-C stops.`);

  const contentOf = ({ settings }: Loaded): string => JSON.stringify(settings.packs[0].copy);
  let last = contentOf(first);
  /** Reading a large pack holds up the fight, so a good one is read again only once its stamp has changed. */
  let goodStamp = "";
  const reading = setInterval(() => {
    const before = last;
    try {
      const stamp = stampOf(settings.packs[0]);
      if (stamp === goodStamp) return;
      goodStamp = "";
      const loaded = readPack(path);
      const next = trialSettings(loaded, options, dataDir);
      goodStamp = stamp;
      last = contentOf(loaded);
      if (last === before) return;
      printWarnings(loaded);
      Object.assign(settings, next);
      trial.restartFights();
      console.log("Reloaded.");
    } catch (error) {
      last = (error as Error).message;
      if (last !== before) console.error(`matchblade: ${last}\nThe last good version stays in play.`);
    }
  }, LOOK_EVERY_MS);
  await stopped;
  clearInterval(reading);
  await trial.close();
}
