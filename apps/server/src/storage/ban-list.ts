import { randomUUID } from "node:crypto";
import type { Ban, BanOrder } from "./notes.ts";
import { Chore } from "./periodic-task.ts";
import type { Store } from "./store.ts";

const REFRESH_MS = 2000;
export const MAX_BANS = 10_000;

/** The bans in force, held in memory so that a join never waits for the database. */
export class BanList {
  private readonly store: Store;
  private readonly chore: Chore;
  /** Changes that are in force here and not yet stored. Null lifts a ban. */
  private readonly unwritten = new Map<string, Ban | null>();
  private bans = new Map<string, Ban>();
  private loaded = false;

  constructor(store: Store) {
    this.store = store;
    this.chore = new Chore(REFRESH_MS, () => this.exchange());
  }

  get pendingWrites(): number {
    return this.unwritten.size;
  }

  find(guestId?: string, address?: string): Ban | undefined {
    for (const ban of this.bans.values()) {
      if (((guestId && ban.guestId === guestId) || (address && ban.address === address)) && isInForce(ban)) return ban;
    }
    return undefined;
  }

  /** Newest first. */
  list(): Ban[] {
    return [...this.bans.values()].filter(isInForce).sort((one, other) => other.atMs - one.atMs);
  }

  /** In force on this node at once, even while storage fails. */
  async add(order: BanOrder): Promise<Ban> {
    if (!order.guestId && !order.address) throw new Error("A ban needs a guest or an address.");
    if (this.list().length >= MAX_BANS) throw new Error(`There are already ${MAX_BANS} bans. Lift some first.`);
    const ban: Ban = { ...order, id: randomUUID(), atMs: Date.now() };
    this.bans.set(ban.id, ban);
    this.unwritten.set(ban.id, ban);
    await this.sync();
    return ban;
  }

  async remove(id: string): Promise<void> {
    if (!this.bans.delete(id)) return;
    this.unwritten.set(id, null);
    await this.sync();
  }

  sync(): Promise<void> {
    return this.chore.runNow();
  }

  stop(): void {
    this.chore.stop();
  }

  private async exchange(): Promise<void> {
    const changes = [...this.unwritten];
    if (changes.length > 0) await this.store.persist("writeBans", changes);
    for (const [id, change] of changes) if (this.unwritten.get(id) === change) this.unwritten.delete(id);
    if (this.loaded && !this.store.shared) return;

    const stored = await this.store.persist("bansInForce");
    this.loaded = true;
    this.bans = new Map(stored.map((ban) => [ban.id, ban]));
    for (const [id, change] of this.unwritten) {
      if (change) this.bans.set(id, change);
      else this.bans.delete(id);
    }
  }
}

function isInForce(ban: Ban): boolean {
  return ban.untilMs === undefined || ban.untilMs > Date.now();
}
