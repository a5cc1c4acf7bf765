import { readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type FighterSummary, participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import {
  ChapterReader,
  ChapterWriter,
  checkReplaySize,
  type Replay,
  ReplayError,
  readBlocks,
  readReplay,
} from "@matchblade/protocol/replay";
import { createRaid, type Raid, rulesSchema, stateHash, step } from "@matchblade/sim";
import { ZodError } from "zod";
import { pictureIdOf } from "../../settings/index.ts";
import { causeOf } from "../database/storage-error.ts";
import { MODE_KEYS, summarisePlay } from "../results/summary.ts";
import { SIM_VERSION_TEXT } from "../running-raids/checkpoint.ts";

export interface Verdict {
  verified: boolean;
  ticks: number;
  /** Why it is not verified. */
  problem?: "versions differ" | "incomplete" | "altered";
  message: string;
  simVersion: string;
  recordedSimVersions: string[];
  summary: RaidSummary;
}

/** Refuses a file that is too large before reading any of it. Throws `ReplayError`. */
export function readReplayFile(path: string): Replay {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new ReplayError("There is no such file.");
  if (!found.isFile()) throw new ReplayError("This is not a file.");
  checkReplaySize(found.size);
  return readReplay(readFileSync(path));
}

/** Plays one chapter. The new frames are stored and read back before they are compared, so both are rounded alike. */
function compareFrames(replay: Replay, raid: Raid): string | undefined {
  const fromTick = raid.tick;
  const writer = new ChapterWriter(fromTick);
  writer.show(raid, []);
  for (let tick = fromTick + 1; tick <= replay.ticks && !writer.isFull; tick++) {
    const inputs = replay.inputsAt(tick);
    if (!inputs) return `tick ${tick} has no inputs`;
    writer.play(inputs);
    writer.show(raid, step(raid, inputs));
    if (raid.tick !== tick) return `its inputs end the raid at tick ${raid.tick}`;
  }
  const rerun = new ChapterReader(readBlocks(writer.close())[0]);
  for (let tick = fromTick === 0 ? 0 : fromTick + 1; tick <= raid.tick; tick++) {
    if (!isDeepStrictEqual(rerun.frameAt(tick, raid.setup, raid.rules), replay.frameAt(tick))) {
      return `what it shows at tick ${tick} does not follow from its inputs`;
    }
  }
  return undefined;
}

type Played = Omit<FighterSummary, "name" | "bot">;

/**
 * What a replay can prove about the party. Inputs do not name their sender, so that is each seat's loadout and the
 * totals.
 */
function partyFacts(seats: Played[], rows: Played[]): object {
  const sums = (["heartDamage", "guardDamage", "tumorLayers", "revives"] as const).map((feat) =>
    rows.reduce((sum, row) => sum + row[feat], 0),
  );
  const bests = (["bestMatch", "bestCombo"] as const).map((feat) => Math.max(...rows.map((row) => row[feat])));
  return { loadouts: seats.map(({ weapon, role, relics }) => [weapon, role, relics]), sums, bests };
}

function findAlteration(replay: Replay): string | undefined {
  const { setup, summary } = replay.header;
  if ([...replay.pictures].some(([id, bytes]) => pictureIdOf(bytes) !== id)) {
    return "a picture is not the one that its rules name";
  }
  const raid = createRaid(setup, rulesSchema.parse(replay.header.rules));
  do {
    const difference = compareFrames(replay, raid);
    if (difference) return difference;
  } while (raid.tick < replay.ticks);

  const played = summarisePlay(raid);
  const plain = Object.fromEntries(MODE_KEYS.map((key) => [key, undefined]));
  const claimed = { ...plain, ...summary, fighters: partyFacts(summary.fighters, participantsOf(summary)) };
  if (
    !isDeepStrictEqual(claimed, {
      ...claimed,
      ...plain,
      ...played,
      fighters: partyFacts(played.fighters, played.fighters),
    })
  ) {
    return "its result is not the one that its inputs give";
  }
  return stateHash(raid) === replay.header.stateHash ? undefined : "its last state is not the one that its inputs give";
}

/** Runs the raid again from its seed, rules and inputs, and compares every frame and the result. */
export function verifyReplay(replay: Replay): Verdict {
  const { simVersions, summary } = replay.header;
  const verdict = (message: string, problem?: Verdict["problem"]): Verdict => ({
    verified: problem === undefined,
    ticks: replay.ticks,
    problem,
    message,
    simVersion: SIM_VERSION_TEXT,
    recordedSimVersions: simVersions,
    summary,
  });

  if (simVersions.some((version) => version !== SIM_VERSION_TEXT)) {
    const recorded = simVersions.map((version) => JSON.stringify(version)).join(" and then ");
    return verdict(
      `The versions differ: simulation ${recorded} played this raid, and this is "${SIM_VERSION_TEXT}". It can be watched, but not run again.`,
      "versions differ",
    );
  }
  if (!replay.complete)
    return verdict("Part of this raid is missing from the file, so it cannot be run again.", "incomplete");

  let alteration: string | undefined;
  try {
    alteration = findAlteration(replay);
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    alteration = error instanceof ZodError ? "its rules are not valid" : `it cannot be played (${causeOf(error)})`;
  }
  if (alteration) return verdict(`This replay was altered: ${alteration}.`, "altered");
  return verdict(
    `Verified: running its ${replay.ticks} ticks again gives the same frames and result (${summary.ending}).`,
  );
}
