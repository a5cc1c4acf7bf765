/** The thread that talks to the database, so that no query, lock or slow disk can hold up a tick. */
import { parentPort, workerData } from "node:worker_threads";
import { guestRecord, leaderboard, raidSummary } from "../records/queries.ts";
import { locateRaid, patrol, retire } from "../recovery/leases.ts";
import { writeRaids } from "../recovery/raid-writes.ts";
import { developLeftovers, developRaid, replayFile } from "../replays/library.ts";
import { pruneReplays } from "../replays/retention.ts";
import { connect, type DatabaseAddress, type Report } from "./connect.ts";
import { bansInForce, latestActions, settleSecret, writeBans, writeNotes } from "./notes.ts";
import { causeOf, StorageError } from "./storage-error.ts";
import type { Database } from "./tables.ts";

export interface Session extends Database {
  report: Report;
}

const operations = {
  settleSecret,
  writeNotes,
  latestActions,
  bansInForce,
  writeBans,
  writeRaids,
  patrol,
  retire,
  locateRaid,
  developRaid,
  developLeftovers,
  pruneReplays,
  replayFile,
  leaderboard,
  guestRecord,
  raidSummary,
  disconnect: ({ queries }: Session): Promise<void> => queries.destroy(),
};

export type Operations = typeof operations;

export interface Question {
  serial: number;
  name: keyof Operations;
  values: unknown[];
}

export type Answer =
  | { serial: number; value: unknown }
  | { serial: number; failure: string; needsOperator: boolean }
  | { report: Parameters<Report> };

function send(answer: Answer): void {
  parentPort?.postMessage(answer);
}

const report: Report = (...values) => send({ report: values });

let session: Promise<Session> | undefined;

/** A failure to open is not remembered: the next question tries again. */
function openSession(): Promise<Session> {
  session ??= connect(workerData as DatabaseAddress, report).then(
    (database) => ({ ...database, report }),
    (error: unknown) => {
      session = undefined;
      throw error;
    },
  );
  return session;
}

async function answer({ serial, name, values }: Question): Promise<void> {
  try {
    const operation = operations[name] as (session: Session, ...values: unknown[]) => Promise<unknown>;
    send({ serial, value: await operation(await openSession(), ...values) });
  } catch (error) {
    send({ serial, failure: causeOf(error), needsOperator: error instanceof StorageError });
  }
}

parentPort?.on("message", (question: Question) => void answer(question));
