import { readFile, stat } from "node:fs/promises";
import { BadRequest } from "../errors.ts";
import { Timeline } from "../measure/timeline.ts";
import { RESULTS_FORMAT, RESULTS_VERSION, type Recording, recordingSchema } from "./results.ts";

/** Ten times the size of the longest run's results. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

export interface Source {
  file: string;
  recording: Recording;
}

/** Windows PowerShell's `>` writes UTF-16. The decoder drops a byte-order mark. */
function textOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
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
  const text = textOf(bytes).trim();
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
  const parsed = recordingSchema.safeParse(document.recording);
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

/** Lines the runs up by the wall clock and adds them. The scenario and thresholds are those of the first. */
export function mergeRecordings(sources: readonly Source[]): Recording {
  const recordings = sources.map(({ recording }) => recording);
  if (recordings.length === 1) return recordings[0];
  refuseMismatch(sources);

  const startMs = Math.min(...recordings.map(({ startedAt }) => Date.parse(startedAt)));
  const offsetOf = ({ startedAt }: Recording): number => (Date.parse(startedAt) - startMs) / 1000;
  const timeline = new Timeline(Math.max(...recordings.map(({ sliceSeconds }) => sliceSeconds)));
  for (const recording of recordings) {
    const offset = Math.round(offsetOf(recording));
    for (const [i, slice] of recording.slices.entries()) timeline.add(offset + i * recording.sliceSeconds, slice);
  }
  const sum = (of: (recording: Recording) => number): number => recordings.reduce((n, each) => n + of(each), 0);
  const clients = sum(({ plan }) => plan.clients);
  return {
    ...recordings[0],
    runIds: recordings.flatMap(({ runIds }) => runIds),
    plan: {
      ...recordings[0].plan,
      url: [...new Set(recordings.map(({ plan }) => plan.url))].join(", "),
      clients,
      spectators: sum(({ plan }) => plan.spectators),
      workers: sum(({ plan }) => plan.workers),
      misbehavingShare: sum(({ plan }) => plan.misbehavingShare * plan.clients) / clients,
    },
    startedAt: new Date(startMs).toISOString(),
    seconds: Math.max(...recordings.map((recording) => offsetOf(recording) + recording.seconds)),
    interrupted: recordings.some(({ interrupted }) => interrupted),
    generators: recordings.flatMap(({ generators }) => generators),
    sliceSeconds: timeline.sliceSeconds,
    slices: timeline.slices,
  };
}
