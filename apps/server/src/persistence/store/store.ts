import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pTimeout from "p-timeout";
import type { LiveSettings } from "../../settings/live.ts";
import type { SavedSettings } from "../../settings/saved.ts";
import { BackupSchedule, type BackupSettings, removeKilledBackups } from "../backups/backup-schedule.ts";
import { expireSetAsideFiles } from "../backups/set-aside-expiry.ts";
import type { Report } from "../database/connect.ts";
import { HealthWatch, type Log, type StorageHealth } from "../database/health.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import { SteadyClock } from "../database/steady-clock.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { AdminAction, NewAdminAction } from "../guests/audit-log.ts";
import type { GuestVisit } from "../guests/guests.ts";
import { BanList } from "./ban-list.ts";
import { FolderWatch } from "./folder-watch.ts";
import { type OperationName, type ResultOf, type ValuesOf, WorkerLink } from "./worker-link.ts";

export interface StoreOptions {
  settings: { dataDir: string; cluster: { postgresUrl: string }; backups?: BackupSettings };
  log: Log;
  /** Saved in the database, so that backups hold them. */
  hostSettings?: Pick<LiveSettings, "saved" | "refusalAfter">;
}

const FLUSH_EVERY_MS = 1000;
const ROWS_PER_FLUSH = 2000;
const MAX_PENDING_ROWS = 20_000;
const CLOSE_DEADLINE_MS = 3000;

/** A cluster's containers start together, so PostgreSQL may not be up yet. */
const POSTGRES_WAIT_MS = 15_000;
const NOT_UP_YET = /ECONN|ENOTFOUND|EAI_AGAIN|the database system is|server login has been failing|timeout|terminat/;

const LONG_UPKEEP = new Set<OperationName>([
  "encodeReplay",
  "encodeLeftovers",
  "pruneReplays",
  "pruneGuestEvents",
  "pruneRooms",
]);

/** A join waits for these short operations, so they must not queue behind downloads. */
const JOIN_LOOKUPS = new Set<OperationName>(["locateRaid", "claimRoom", "hasWon", "colourOf", "copySanctions"]);

export class Store {
  /** Whether other processes may use the same database. */
  readonly shared: boolean;
  readonly bans: BanList;
  /** The clock for anything that is deleted by its age. */
  readonly clock = new SteadyClock();
  /** Signs guests' ids. Undefined until the database has given it. */
  secret: Buffer | undefined;
  /** How many raids have writes that are waiting for the database to return. Set by the journal writer. */
  raidsWaiting = 0;

  private readonly log: Log;
  /** The thread for the journal and other short writes. */
  private readonly link: WorkerLink;
  /** The thread for requests, replays and retention, any of which may take seconds. It starts at its first call. */
  private readonly second: WorkerLink;
  private readonly watch: HealthWatch;
  private readonly flushing: PeriodicTask;
  private readonly backups: BackupSchedule | undefined;
  private readonly folder: FolderWatch | undefined;
  private readonly visits = new Map<string, GuestVisit>();
  private readonly unwrittenActions: AdminAction[] = [];
  private readonly expiry: PeriodicTask;
  private readonly hostSettings: StoreOptions["hostSettings"];
  private savedSettings: SavedSettings | undefined;
  private closing: Promise<void> | undefined;

  private constructor({ settings, log, hostSettings }: StoreOptions) {
    const { dataDir, backups } = settings;
    const { postgresUrl } = settings.cluster;
    this.shared = postgresUrl !== "";
    this.log = log;
    this.hostSettings = hostSettings;
    this.watch = new HealthWatch(log);
    const report: Report = (message, details) => log.error(details ?? {}, message);
    this.link = new WorkerLink({ dataDir, postgresUrl }, report);
    this.second = new WorkerLink({ dataDir, postgresUrl, isSecond: true }, report);
    if (!this.shared) {
      const onRescue = (): void => this.backups?.makeDue();
      this.folder = new FolderWatch({
        dataDir,
        link: this.link,
        second: this.second,
        watch: this.watch,
        log,
        onRescue,
      });
      removeKilledBackups(dataDir, backups, log);
    }
    this.flushing = new PeriodicTask(FLUSH_EVERY_MS, () => this.flush());
    this.bans = new BanList(this);
    this.expiry = expireSetAsideFiles(dataDir, this.clock);
    if (!this.shared && backups?.everyHours)
      this.backups = new BackupSchedule(dataDir, backups, log, () => this.secret !== undefined);
  }

  /** Throws `StorageError` when the operator must act. A failing disk does not stop it: the store then retries. */
  static async open(options: StoreOptions): Promise<Store> {
    const store = new Store(options);
    try {
      await store.loadSecret();
      store.watch.quiet = false;
      await Promise.all([store.flushing.runNow(), store.folder?.check()]);
      return store;
    } catch (error) {
      await store.shut();
      throw error;
    }
  }

  private async loadSecret(): Promise<void> {
    for (const deadline = Date.now() + POSTGRES_WAIT_MS; ; await sleep(500)) {
      try {
        return await this.admitGuests();
      } catch (error) {
        if (error instanceof StorageError) throw error;
        if (!this.shared) {
          this.log.error({ cause: causeOf(error) }, "The database cannot be read. Nobody can join until it can.");
          return;
        }
        if (Date.now() < deadline && NOT_UP_YET.test(causeOf(error))) continue;
        throw new StorageError(`PostgreSQL cannot be used: ${causeOf(error)}`);
      }
    }
  }

  /** Nobody can join without the secret, so it is set last: after the password is checked and the bans are read. */
  private async admitGuests(): Promise<void> {
    const secret = await this.persist("ensureSecret");
    const lastRun = this.hostSettings && (await this.persist("readSavedSettings"));
    const refusal = lastRun && this.hostSettings?.refusalAfter(lastRun);
    if (refusal) {
      this.watch.failed("password", refusal);
      throw new StorageError(refusal);
    }
    this.watch.succeeded("password");
    await this.bans.sync();
    this.secret = Buffer.from(secret, "hex");
  }

  /** Runs an operation that the caller retries until it succeeds. A failure marks storage as unhealthy. */
  persist<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    return this.watch.watch(name, this.link.call(name, ...values));
  }

  /** Runs background work that will be repeated anyway. A failure does not affect storage's health. */
  async attempt<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    return (LONG_UPKEEP.has(name) ? this.secondLink() : this.link).call(name, ...values);
  }

  /** Runs an operation for an HTTP request. It is refused at once if too many are waiting. */
  async ask<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    return (JOIN_LOOKUPS.has(name) ? this.link : this.secondLink()).ask(name, ...values);
  }

  private secondLink(): WorkerLink {
    if (!this.secret) throw new Error("the database has not been opened yet");
    return this.second;
  }

  seeGuest(guestId: string, name: string): void {
    // A name that is dropped here is stored at the guest's next raid.
    if (this.visits.size < MAX_PENDING_ROWS) this.visits.set(guestId, { guestId, name, atMs: Date.now() });
  }

  logAction(action: NewAdminAction): void {
    // Times never repeat, so that the log keeps its order.
    const atMs = Math.max(Date.now(), (this.unwrittenActions.at(-1)?.atMs ?? 0) + 1);
    if (this.unwrittenActions.length < MAX_PENDING_ROWS)
      this.unwrittenActions.push({ ...action, id: randomUUID(), atMs });
    else this.log.error(action, "An admin action could not be stored: too many are waiting.");
  }

  /** The latest admin actions, newest first. While storage fails, it returns only those that are not yet stored. */
  async actions(limit: number): Promise<AdminAction[]> {
    const unwritten = [...this.unwrittenActions];
    const stored = await this.ask("latestActions", limit).catch(() => []);
    const byId = new Map([...stored, ...unwritten].map((action) => [action.id, action]));
    return [...byId.values()].sort((one, other) => other.atMs - one.atMs).slice(0, limit);
  }

  health(): StorageHealth {
    const { problem, failuresTotal } = this.watch;
    const pendingWrites = this.raidsWaiting + this.visits.size + this.unwrittenActions.length + this.bans.pendingWrites;
    const [backupProblem, damaged] = [this.backups?.problem, this.folder?.damaged ?? []];
    const ok = problem === undefined && this.secret !== undefined;
    return { ok, problem, backupProblem, damaged, pendingWrites, failuresTotal };
  }

  /** Reports why the database refuses some raids' writes, or with undefined that it takes them all again. */
  noteRefusal(cause: string | undefined): void {
    if (cause === undefined) this.watch.succeeded("refusedWrites");
    else this.watch.failed("refusedWrites", cause);
  }

  private async flush(): Promise<void> {
    if (!this.secret) await this.admitGuests();
    const saved = this.hostSettings?.saved;
    if (saved && saved !== this.savedSettings) await this.persist("writeSavedSettings", saved);
    this.savedSettings = saved;
    const visits = [...this.visits.values()].slice(0, ROWS_PER_FLUSH);
    if (visits.length > 0) await this.persist("writeGuests", visits);
    for (const visit of visits) {
      if (this.visits.get(visit.guestId) === visit) this.visits.delete(visit.guestId);
    }
    const actions = this.unwrittenActions.slice(0, ROWS_PER_FLUSH);
    if (actions.length > 0) await this.persist("writeActions", actions);
    this.unwrittenActions.splice(0, actions.length);
  }

  close(): Promise<void> {
    this.closing ??= this.finishWrites().then(() => this.shut());
    return this.closing;
  }

  private async finishWrites(): Promise<void> {
    const written = Promise.all([this.flushing.runNow(), this.bans.sync()]);
    const answered = await pTimeout(written, { milliseconds: CLOSE_DEADLINE_MS, message: false });
    // This has no deadline: a deleted database is gone for good once its connection closes.
    await this.folder?.check();
    this.watch.quiet = true;
    // The last connection to close folds the log into the database's file.
    await this.second.close();
    if (answered) await pTimeout(this.link.call("disconnect"), { milliseconds: CLOSE_DEADLINE_MS }).catch(() => {});
  }

  private async shut(): Promise<void> {
    this.watch.quiet = true;
    this.flushing.stop();
    this.bans.stop();
    this.expiry.stop();
    this.backups?.stop();
    await Promise.all([this.link.close(), this.second.close()]);
    this.folder?.close();
  }
}

export function openStore(options: StoreOptions): Promise<Store> {
  return Store.open(options);
}
