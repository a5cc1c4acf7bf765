import { randomUUID } from "node:crypto";
import { PeriodicTask } from "../database/periodic-task.ts";
import { parseRange, RangeMap } from "../guests/address-ranges.ts";
import type { Ban, NewBan } from "../guests/bans.ts";
import type { WorkerLink } from "./worker-link.ts";

const REFRESH_MS = 2000;
const MAX_BANS = 10_000;

/** The part of `Store` that the list uses. */
interface BanStore {
  readonly shared: boolean;
  persist: WorkerLink["call"];
}

/** The bans in force, held in memory so that a join never waits for the database. */
export class BanList {
  private readonly store: BanStore;
  private readonly refresh: PeriodicTask;
  /** Changes that are in force here and not yet stored. Null lifts a ban. */
  private readonly unwritten = new Map<string, Ban | null>();
  private bans = new Map<string, Ban>();
  /** An index of `bans`, built on demand and dropped at each change. */
  private index: BanIndex | undefined;
  private isStale = true;
  /** In a cluster, the version of the table when it was last read. */
  private version = "";

  constructor(store: BanStore) {
    this.store = store;
    this.refresh = new PeriodicTask(REFRESH_MS, () => this.writeAndReload());
  }

  get pendingWrites(): number {
    return this.unwritten.size;
  }

  /** The ban on this guest or address. If there are several, the one that ends last. */
  find(guestId?: string, address?: string): Ban | undefined {
    this.index ??= indexBans([...this.bans.values()]);
    const { byGuest, byAddress } = this.index;
    const bans = [...((guestId && byGuest.get(guestId)) || []), ...byAddress.covering(address ?? "")];
    return bans.filter(isInForce).sort((a, b) => (b.untilMs ?? Number.MAX_VALUE) - (a.untilMs ?? Number.MAX_VALUE))[0];
  }

  /** Newest first. */
  list(): Ban[] {
    return [...this.bans.values()].filter(isInForce).sort((one, other) => other.atMs - one.atMs);
  }

  /** Replaces any ban of the same guest and address. It is in force on this node at once, even while storage fails. */
  async add(wanted: NewBan): Promise<Ban> {
    if (!wanted.guestId && !wanted.address) throw new Error("A ban needs a guest or an address.");
    if (this.list().length >= MAX_BANS) throw new Error(`There are already ${MAX_BANS} bans. Lift some first.`);
    for (const { id, guestId, address } of this.bans.values()) {
      if (guestId !== wanted.guestId || address !== wanted.address) continue;
      this.bans.delete(id);
      this.unwritten.set(id, null);
    }
    const ban: Ban = { ...wanted, id: randomUUID(), atMs: Date.now() };
    this.bans.set(ban.id, ban);
    this.index = undefined;
    this.unwritten.set(ban.id, ban);
    await this.sync();
    return ban;
  }

  async remove(id: string): Promise<void> {
    if (!this.bans.delete(id)) return;
    this.index = undefined;
    this.unwritten.set(id, null);
    await this.sync();
  }

  sync(): Promise<void> {
    return this.refresh.runNow();
  }

  /** Reads the bans again, after something else has changed them in the database. */
  reload(): Promise<void> {
    this.isStale = true;
    return this.sync();
  }

  stop(): void {
    this.refresh.stop();
  }

  private async writeAndReload(): Promise<void> {
    // New bans are written first, so that a crash cannot lift a ban and lose its replacement.
    const changes = [...this.unwritten].sort(([, one], [, other]) => Number(one === null) - Number(other === null));
    if (changes.length > 0) {
      // Another node may undo a change at once, which would leave the table's version as it was.
      this.version = "";
      await this.store.persist("writeBans", changes);
    }
    for (const [id, change] of changes) if (this.unwritten.get(id) === change) this.unwritten.delete(id);
    const version = this.store.shared ? await this.store.persist("versionOfTables", ["bans"]) : "";
    if (!this.isStale && version === this.version) return;

    this.isStale = false;
    this.version = version;
    const stored = await this.store.persist("bansInForce").catch((error: unknown) => {
      this.isStale = true;
      throw error;
    });
    this.index = undefined;
    this.bans = new Map(stored.map((ban) => [ban.id, ban]));
    for (const [id, change] of this.unwritten) {
      if (change) this.bans.set(id, change);
      else this.bans.delete(id);
    }
  }
}

interface BanIndex {
  byGuest: Map<string | undefined, Ban[]>;
  byAddress: RangeMap<Ban>;
}

function indexBans(bans: Ban[]): BanIndex {
  const byAddress = new RangeMap<Ban>();
  for (const ban of bans) {
    const range = parseRange(ban.address ?? "");
    if (range) byAddress.add(range, ban);
  }
  return { byGuest: Map.groupBy(bans, (ban) => ban.guestId), byAddress };
}

function isInForce(ban: Ban): boolean {
  return ban.untilMs === undefined || ban.untilMs > Date.now();
}
