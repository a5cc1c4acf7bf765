import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { BanList } from "./ban-list.ts";
import { lockDataFolder } from "./data-folder.ts";
import { HealthWatch, type Log, type StorageHealth } from "./health.ts";
import type { AdminAction, AdminDeed, Sighting } from "./notes.ts";
import { Chore, doneWithin } from "./periodic-task.ts";
import { causeOf, StorageError } from "./storage-error.ts";
import { type OperationName, type ResultOf, type ValuesOf, WorkerLink } from "./worker-link.ts";

export interface StoreOptions {
  settings: { dataDir: string; cluster: { postgresUrl: string } };
  log: Log;
}

const NOTES_EVERY_MS = 1000;
const NOTES_PER_WRITE = 2000;
const MAX_PENDING_NOTES = 20_000;
const MAX_READS_AT_ONCE = 64;
const CLOSE_DEADLINE_MS = 3000;

/** A cluster's containers start together, so PostgreSQL may be a little behind. */
const POSTGRES_WAIT_MS = 15_000;

export class Store {
  /** Whether other processes may use the same database. */
  readonly shared: boolean;
  readonly bans: BanList;
  /** Signs guests' ids. */
  secret: Buffer = randomBytes(32);
  /** How many raids have writes that are waiting for the database to return. Set by their keeper. */
  raidsWaiting = 0;

  private readonly log: Log;
  private readonly link: WorkerLink;
  private readonly watch: HealthWatch;
  private readonly notes: Chore;
  private readonly unlock: (() => void) | undefined;
  private readonly sightings = new Map<string, Sighting>();
  private readonly deeds: AdminAction[] = [];
  private secretStored = false;
  private reads = 0;
  private closing: Promise<void> | undefined;

  private constructor({ settings, log }: StoreOptions) {
    const { dataDir } = settings;
    const { postgresUrl } = settings.cluster;
    this.shared = postgresUrl !== "";
    this.unlock = this.shared ? undefined : lockDataFolder(dataDir);
    this.log = log;
    this.watch = new HealthWatch(log);
    this.link = new WorkerLink({ dataDir, postgresUrl }, (message, details) => log.error(details ?? {}, message));
    this.notes = new Chore(NOTES_EVERY_MS, () => this.writeNotes());
    this.bans = new BanList(this);
  }

  /** Throws `StorageError` when the operator must act. A failing disk does not stop it: the store then retries. */
  static async open(options: StoreOptions): Promise<Store> {
    const store = new Store(options);
    try {
      await store.learnSecret();
      await store.bans.sync();
      return store;
    } catch (error) {
      await store.shut();
      throw error;
    }
  }

  private async learnSecret(): Promise<void> {
    for (const deadline = Date.now() + POSTGRES_WAIT_MS; ; await sleep(500)) {
      try {
        this.secret = Buffer.from(await this.link.call("settleSecret", this.secret.toString("hex")), "hex");
        this.secretStored = true;
        return;
      } catch (error) {
        if (error instanceof StorageError) throw error;
        if (!this.shared) return this.notes.runNow();
        if (Date.now() < deadline && /ECONN|ENOTFOUND|EAI_AGAIN|starting up|timeout|terminated/.test(causeOf(error)))
          continue;
        throw new StorageError(`PostgreSQL cannot be used (${causeOf(error)}). Check server.cluster.postgresUrl.`);
      }
    }
  }

  /** For work that the caller retries until it succeeds. Its failures count against storage's health. */
  persist<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    return this.watch.watch(name, this.link.call(name, ...values));
  }

  /** For work that nobody waits on, and that is done again later anyway. */
  attempt<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    return this.link.call(name, ...values);
  }

  /** For a visitor's question. Refused at once when too many wait, so that they cannot crowd out the journal. */
  async ask<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    if (this.reads >= MAX_READS_AT_ONCE) throw new Error("too many questions are waiting for the database");
    this.reads++;
    try {
      return await this.link.call(name, ...values);
    } finally {
      this.reads--;
    }
  }

  seeGuest(guestId: string, name: string): void {
    // A name that is dropped here is noted again at the guest's next raid.
    if (this.sightings.size < MAX_PENDING_NOTES) this.sightings.set(guestId, { guestId, name, atMs: Date.now() });
  }

  logAction(deed: AdminDeed): void {
    // Times never repeat, so that the log keeps its order.
    const atMs = Math.max(Date.now(), (this.deeds.at(-1)?.atMs ?? 0) + 1);
    if (this.deeds.length < MAX_PENDING_NOTES) this.deeds.push({ ...deed, id: randomUUID(), atMs });
    else this.log.error(deed, "An admin action could not be stored: too many are waiting.");
  }

  /** Newest first. While storage fails, only those that it has yet to take. */
  async actions(limit: number): Promise<AdminAction[]> {
    const unwritten = [...this.deeds];
    const stored = await this.ask("latestActions", limit).catch(() => []);
    const byId = new Map([...stored, ...unwritten].map((action) => [action.id, action]));
    return [...byId.values()].sort((one, other) => other.atMs - one.atMs).slice(0, limit);
  }

  health(): StorageHealth {
    const { problem, failuresTotal } = this.watch;
    const pendingWrites = this.raidsWaiting + this.sightings.size + this.deeds.length + this.bans.pendingWrites;
    return { ok: problem === undefined, problem, pendingWrites, failuresTotal };
  }

  private async writeNotes(): Promise<void> {
    if (!this.secretStored) {
      const stored = await this.persist("settleSecret", this.secret.toString("hex"));
      this.secretStored = true;
      if (stored !== this.secret.toString("hex")) {
        this.log.warn(
          {},
          "The guests' secret could not be read at start. Restart the server so that it knows them again.",
        );
      }
    }
    const sightings = [...this.sightings.values()].slice(0, NOTES_PER_WRITE);
    const deeds = this.deeds.slice(0, NOTES_PER_WRITE);
    if (sightings.length + deeds.length === 0) return;
    await this.persist("writeNotes", sightings, deeds);
    this.deeds.splice(0, deeds.length);
    for (const sighting of sightings) {
      if (this.sightings.get(sighting.guestId) === sighting) this.sightings.delete(sighting.guestId);
    }
  }

  close(): Promise<void> {
    this.closing ??= this.finishWrites().then(() => this.shut());
    return this.closing;
  }

  private async finishWrites(): Promise<void> {
    const written = Promise.all([this.notes.runNow(), this.bans.sync()]);
    await doneWithin(
      CLOSE_DEADLINE_MS,
      written.then(() => this.link.call("disconnect")),
    );
  }

  private async shut(): Promise<void> {
    this.notes.stop();
    this.bans.stop();
    await this.link.close();
    this.unlock?.();
  }
}

export function openStore(options: StoreOptions): Promise<Store> {
  return Store.open(options);
}
