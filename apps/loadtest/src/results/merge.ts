import { readFile, stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { upgradeLoadRecording } from "@matchblade/formats";
import { max, min, sum } from "d3-array";
import { BadRequest } from "../errors.ts";
import { addServerLoads, GROWTHS, type Growth } from "../measure/server-load.ts";
import { tableOf } from "../measure/tally.ts";
import { addSlices, Timeline } from "../measure/timeline.ts";
import { addGroups } from "../measure/totals.ts";
import {
  RESULTS_FORMAT,
  RESULTS_VERSION,
  type Recording,
  recordingSchema,
  type StageRecord,
  stagesOf,
  worstRecovery,
} from "./results.ts";
import { checkThreshold, notReplaced } from "./thresholds.ts";

/** Ten times the size of the longest run's results. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

export interface Source {
  file: string;
  recording: Recording;
}

async function readDocument(file: string): Promise<Record<string, unknown> | null> {
  let bytes: Uint8Array;
  try {
    if ((await stat(file)).size > MAX_FILE_BYTES) throw new Error("it is larger than 64 MB");
    bytes = await readFile(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "there is no such file" : code === "EISDIR" ? "it is a folder" : message;
    throw new BadRequest(`Cannot read ${file}: ${why}.`);
  }
  // It honours a byte-order mark: Windows PowerShell's `>` writes UTF-16.
  const text = legacyHookDecode(bytes).trim();
  try {
    return JSON.parse(text);
  } catch {
    const isCut = text.startsWith("{") && text.includes(RESULTS_FORMAT);
    const what = isCut ? "cut off or damaged" : text ? "not JSON" : "empty";
    throw new BadRequest(`${file} is ${what}. It should be the output of \`matchblade bots --json\`.`);
  }
}

export async function readRecording(file: string): Promise<Source> {
  const document = await readDocument(file);
  if (document?.format !== RESULTS_FORMAT) {
    throw new BadRequest(`${file} is not the output of \`matchblade bots --json\`.`);
  }
  if (document.version !== RESULTS_VERSION) {
    throw new BadRequest(
      `${file} has results version ${document.version}, and this release reads version ${RESULTS_VERSION}. ` +
        "Use the release that wrote it.",
    );
  }
  if (document.verdict === "none" && !document.recording) {
    throw new BadRequest(`${file} is of a run that did not finish, so it has no measurements.`);
  }
  const parsed = recordingSchema.safeParse(upgradeLoadRecording(document.recording));
  if (parsed.success) return { file, recording: parsed.data };
  const [{ path, message }] = parsed.error.issues;
  throw new BadRequest(`${file} is damaged at ${["recording", ...path].join(".")}: ${message}.`);
}

function refuseMismatch(sources: readonly Source[]): void {
  const seen = new Map<string, string>();
  for (const { file, recording } of sources) {
    if (recording.capacity) {
      throw new BadRequest(`${file} is a capacity search. Its levels are its own, so it cannot be merged with others.`);
    }
    for (const id of recording.runIds) {
      if (seen.has(id)) throw new BadRequest(`${seen.get(id)} and ${file} hold the same run. Give each run once.`);
      seen.set(id, file);
    }
  }
  const startOf = ({ recording }: Source): number => Date.parse(recording.startedAt);
  const last = sources.reduce((a, b) => (startOf(b) > startOf(a) ? b : a));
  const over = sources.find((source) => startOf(source) + source.recording.seconds * 1000 < startOf(last));
  if (over) {
    throw new BadRequest(
      `${over.file} ended before ${last.file} began, so their clients were never on the server together. ` +
        "Start the runs at the same time, on machines whose clocks agree.",
    );
  }
}

/** Earliest first, and by id between equals, so that the order of the files changes nothing. */
function inOrder(recordings: readonly Recording[]): Recording[] {
  const keyOf = ({ startedAt, runIds }: Recording): string => `${new Date(startedAt).toISOString()} ${runIds}`;
  return recordings.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

function sharedThresholds(runs: readonly Recording[]): string[] {
  return runs[0].thresholds.filter((text) => runs.every(({ thresholds }) => thresholds.includes(text)));
}

/** Joins the entries that have the same name, and keeps the others apart. */
function byName<Entry extends { name: string }>(entries: Entry[], join: (same: Entry[]) => Partial<Entry>): Entry[] {
  return [...Map.groupBy(entries, ({ name }) => name).values()].map((same) => ({ ...same[0], ...join(same) }));
}

/** Each run watched the server for itself, so the fastest growth that any saw counts. */
function worstGrowth(parts: readonly { growth?: Growth }[]): Growth {
  return tableOf(GROWTHS, (name) => max(parts, ({ growth }) => growth?.[name]) ?? null);
}

function joinStages(same: StageRecord[]): Partial<StageRecord> {
  return {
    clients: sum(same, ({ clients }) => clients),
    startSeconds: min(same, ({ startSeconds }) => startSeconds),
    seconds: max(same, ({ seconds }) => seconds),
    finished: same.every(({ finished }) => finished),
    groups: addGroups(same.map(({ groups }) => groups)),
    generators: same.flatMap(({ generators }) => generators),
    server: addServerLoads(same.map(({ server }) => server)),
    lacksMetrics: same.some(({ lacksMetrics }) => lacksMetrics),
    growth: worstGrowth(same),
    recoverySeconds: worstRecovery(same),
  };
}

/**
 * Lines the runs up by the wall clock and adds them. Each run keeps its own plan and thresholds in `runs`. The sum is
 * judged too, by the thresholds that all the runs share and any that an earlier merge was given.
 */
export function mergeRecordings(sources: readonly Source[]): Recording {
  if (sources.length === 1) return sources[0].recording;
  refuseMismatch(sources);
  const recordings = inOrder(sources.map(({ recording }) => recording));
  const runs = inOrder(recordings.flatMap((each) => each.runs ?? { ...each, slices: [addSlices(each.slices)] }));
  const givenEarlier = recordings.flatMap((each) =>
    each.thresholds.filter((text) => each.runs && !sharedThresholds(each.runs).includes(text)),
  );

  const startMs = Math.min(...recordings.map(({ startedAt }) => Date.parse(startedAt)));
  const offsetOf = ({ startedAt }: Recording): number => (Date.parse(startedAt) - startMs) / 1000;
  const timeline = new Timeline(Math.max(...recordings.map(({ sliceSeconds }) => sliceSeconds)));
  for (const recording of recordings) {
    const offset = Math.round(offsetOf(recording));
    for (const [i, slice] of recording.slices.entries()) timeline.add(offset + i * recording.sliceSeconds, slice);
  }
  const plans = runs.map(({ plan }) => plan);
  const stages = runs.flatMap((run) =>
    stagesOf(run).map((stage) => ({ ...stage, startSeconds: stage.startSeconds + Math.round(offsetOf(run)) })),
  );
  const listOf = (of: (run: Recording) => string | undefined): string =>
    [...new Set(runs.flatMap((run) => of(run) ?? []))].join(", ");
  return {
    runs,
    runIds: runs.flatMap(({ runIds }) => runIds),
    serverName: listOf(({ serverName }) => serverName),
    serverVersion: listOf(({ serverVersion }) => serverVersion) || undefined,
    thresholds: [...new Set([...sharedThresholds(runs), ...givenEarlier])],
    plan: {
      ...runs[0].plan,
      url: listOf(({ plan }) => plan.url),
      clients: sum(plans, ({ clients }) => clients),
      spectators: sum(plans, ({ spectators }) => spectators),
      workers: sum(plans, ({ workers }) => workers),
      stages: byName(
        plans.flatMap((plan) => plan.stages),
        (same) => ({
          clients: sum(same, ({ clients }) => clients),
          rampSeconds: max(same, ({ rampSeconds }) => rampSeconds),
          isSpike: same.some(({ isSpike }) => isSpike),
        }),
      ),
      groups: byName(
        plans.flatMap((plan) => plan.groups),
        (same) => ({
          clients: sum(same, ({ clients }) => clients),
          spectators: sum(same, ({ spectators }) => spectators),
          misbehavingShare: max(same, ({ misbehavingShare }) => misbehavingShare),
        }),
      ),
    },
    startedAt: new Date(startMs).toISOString(),
    seconds: Math.max(...recordings.map((recording) => offsetOf(recording) + recording.seconds)),
    interrupted: recordings.some(({ interrupted }) => interrupted),
    missingBots: sum(runs, ({ missingBots }) => missingBots),
    stopped: runs.find(({ stopped }) => stopped)?.stopped,
    stages: byName(stages, joinStages),
    growth: worstGrowth(runs),
    generators: recordings.flatMap(({ generators }) => generators),
    sliceSeconds: timeline.sliceSeconds,
    slices: timeline.slices,
  };
}

/** The `given` thresholds judge the sum of the runs. Each replaces the runs' own on the same figure. */
export function withThresholds(recording: Recording, given: readonly string[], keepsOwn: boolean): Recording {
  if (recording.capacity && given.length > 0) {
    throw new BadRequest("A capacity search was judged level by level as it ran. Leave out --threshold.");
  }
  const tidy = given.map((text) => checkThreshold(text, recording.plan));
  const kept = ({ thresholds }: Recording): string[] => (keepsOwn ? notReplaced(thresholds, tidy, true) : []);
  return {
    ...recording,
    thresholds: [...new Set([...kept(recording), ...tidy])],
    runs: recording.runs?.map((run) => ({ ...run, thresholds: kept(run) })),
  };
}
