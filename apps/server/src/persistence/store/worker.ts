/** A thread that talks to the database, so that no query, lock or slow disk can hold up a tick. */
import { parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { identifyFiles, writeBack } from "../backups/rescue.ts";
import { explain } from "../database/advice.ts";
import { connect, connectAgain, type DatabaseAddress, type Report, type Session } from "../database/connect.ts";
import { damagedDatabases } from "../database/data-folder.ts";
import { readSavedSettings, writeSavedSettings } from "../database/saved-settings.ts";
import { StorageError } from "../database/storage-error.ts";
import { latestActions, writeActions } from "../guests/audit-log.ts";
import { bansInForce, writeBans } from "../guests/bans.ts";
import { latestGuestEvents, pruneGuestEvents, writeGuestEvents } from "../guests/guest-events.ts";
import { ensureSecret, writeGuests } from "../guests/guests.ts";
import { pruneReplays } from "../replays/retention.ts";
import { keepPictures, storedPictures } from "../replays/stored-pictures.ts";
import { awardsOf, colourOf, wearColour } from "../results/awards.ts";
import { announceDaily, dailyLeaderboard, dailyStandings } from "../results/dailies.ts";
import { advanceFightCounts, fightCounts } from "../results/fight-counts.ts";
import { guestCounts } from "../results/guest-counts.ts";
import { journeyProgress } from "../results/journey-progress.ts";
import { dailyWinners, isReportOpen, lastDaily, recordNews } from "../results/news.ts";
import { boardNames } from "../results/past-boards.ts";
import { guestRecord, hasWon, leaderboard, raidSummary } from "../results/queries.ts";
import { claimPost, prunePosts, queuePosts, settlePost } from "../results/webhook-posts.ts";
import { claimRaids } from "../running-raids/claims.ts";
import { hasSuccessor, releaseLease } from "../running-raids/leases.ts";
import { locateRaid } from "../running-raids/live-raids.ts";
import { writeRaids } from "../running-raids/raid-writes.ts";
import { claimRoom, ownedRooms, pruneRooms, releaseRooms, writeRooms } from "../running-raids/stored-rooms.ts";
import * as moderation from "./moderation-operations.ts";

const { isSecond, ...address } = workerData as WorkerOptions;
/** Replays need the simulation and the rules' schema, which would double the heap of the journal's thread. */
const replays = isSecond ? await import("../replays/stored-replays.ts") : undefined;

const operations = {
  ...moderation,
  ...(replays as NonNullable<typeof replays>),
  ensureSecret,
  readSavedSettings,
  writeSavedSettings,
  writeGuests,
  writeGuestEvents,
  latestGuestEvents,
  pruneGuestEvents,
  writeActions,
  latestActions,
  bansInForce,
  writeBans,
  writeRaids,
  claimRaids,
  releaseLease,
  hasSuccessor,
  locateRaid,
  writeRooms,
  claimRoom,
  ownedRooms,
  releaseRooms,
  pruneRooms,
  pruneReplays,
  keepPictures,
  storedPictures,
  leaderboard,
  boardNames,
  guestRecord,
  hasWon,
  awardsOf,
  journeyProgress,
  colourOf,
  wearColour,
  announceDaily,
  dailyLeaderboard,
  dailyStandings,
  raidSummary,
  recordNews,
  dailyWinners,
  lastDaily,
  isReportOpen,
  queuePosts,
  claimPost,
  settlePost,
  prunePosts,
  advanceFightCounts,
  fightCounts,
  guestCounts,
  inspectDataFolder,
  rescueDatabase,
  disconnect: ({ queries }: Session): Promise<void> => queries.destroy(),
};

export type Operations = typeof operations;

export interface WorkerOptions extends DatabaseAddress {
  /** Another thread has already opened the database. */
  isSecond?: boolean;
}

/** What an operation throws. An `Error` would lose its class between threads. */
export interface Failure {
  message: string;
  needsOperator: boolean;
}

let session: Promise<Session> | undefined;
let openFiles = "";

async function connectSession(): Promise<Session> {
  const database = await (isSecond ? connectAgain(address) : connect(address, report));
  if (database.kind === "sqlite") openFiles = identifyFiles(address.dataDir);
  return { ...database, dataDir: address.dataDir, report };
}

/** A failure to open is not remembered: the next request tries again. */
function openSession(): Promise<Session> {
  session ??= connectSession().catch((error: unknown) => {
    session = undefined;
    throw error;
  });
  return session;
}

function inspectDataFolder({ dataDir }: Session): { isGone: boolean; damaged: string[] } {
  return { isGone: identifyFiles(dataDir) !== openFiles, damaged: damagedDatabases(dataDir) };
}

/** SQLite's queries never wait, so no write can come between the copy and the change of connection. */
async function rescueDatabase(former: Session): Promise<void> {
  await writeBack(former);
  session = undefined;
  await openSession()
    .then(ensureSecret)
    .finally(() => former.queries.destroy());
}

async function run(name: keyof Operations, ...values: unknown[]): Promise<unknown> {
  try {
    const operation = operations[name] as (session: Session, ...values: unknown[]) => Promise<unknown>;
    return await operation(await openSession(), ...values);
  } catch (error) {
    const message = explain(error, address.postgresUrl ? "postgres" : "sqlite");
    throw { message, needsOperator: error instanceof StorageError } satisfies Failure;
  }
}

export type WorkerFunctions = { run: typeof run };

const { report } = createBirpc<{ report: Report }, WorkerFunctions>(
  { run },
  {
    // A reply's `r` is its result. A replay's file is handed over, and not copied.
    post: (data) => parentPort?.postMessage(data, data.r?.constructor === Uint8Array ? [data.r.buffer] : []),
    on: (listener) => void parentPort?.on("message", listener),
    eventNames: ["report"],
  },
);
