import { hash } from "node:crypto";
import { loadRaid } from "@matchblade/formats";
import { type Raid, saveRaid } from "@matchblade/sim";
import type { Log } from "../database/health.ts";
import { DamagedRecord, decodeRecord } from "../database/record-codec.ts";
import type { RoomClaim, RoomEnding, RoomWrite } from "../running-raids/stored-rooms.ts";
import type { Store } from "../store/store.ts";
import type { Adopter, RaidHolder, RoomRecorder } from "./holder.ts";
import { readParty } from "./resume.ts";

const WRITES_PER_ROUND = 200;
const CHECK_OWNER_EVERY_MS = 5000;
/** How many rooms' writes may wait while storage fails. Past this, the reason why a room closed is not stored. */
const MAX_WAITING_WRITES = 20_000;

export type RoomLocation = { state: "reopened" } | Exclude<RoomClaim, { state: "claimed" }>;

interface KeptRoom {
  code: string;
  holder: RaidHolder;
  /** A hash of the room as it was last stored. */
  stored?: string;
  /** The raid that the results screen shows, kept here until it is stored. */
  lastRaid?: string;
  /** Set once the room has closed here. */
  lastWrite?: RoomWrite;
}

function digestOf(saved: string | undefined): string | undefined {
  return saved && hash("sha256", saved, "base64");
}

/**
 * Stores this node's rooms when they change, and opens one that has lost its node when somebody asks for it. So an idle
 * room costs no write, and a restart opens none that its party has given up.
 */
export class RoomKeeper {
  private readonly store: Store;
  private readonly log: Log;
  private readonly node: string;
  private readonly rooms = new Map<string, KeptRoom>();
  private readonly changed = new Set<KeptRoom>();
  private readonly reopening = new Map<string, Promise<RoomLocation>>();
  private checkedAtMs = performance.now();

  constructor(store: Store, log: Log, node: string) {
    this.store = store;
    this.log = log;
    this.node = node;
  }

  get unsaved(): number {
    return this.changed.size;
  }

  keep(code: string, holder: RaidHolder): RoomRecorder {
    const former = this.rooms.get(code);
    if (former) this.lose(former);
    const room: KeptRoom = { code, holder };
    this.rooms.set(code, room);
    const isOpen = (): boolean => this.rooms.get(code) === room && !room.lastWrite;
    return {
      changed: () => void (isOpen() && this.changed.add(room)),
      raidEnded(raid: Raid): void {
        room.lastRaid = JSON.stringify(saveRaid(raid));
      },
      close: (ending) => void (isOpen() && this.close(room, ending)),
    };
  }

  /** Closes every room, for another node or the next start to open again. */
  handOver(): void {
    for (const room of this.rooms.values()) if (!room.lastWrite) room.holder.evict();
  }

  /** Reopens a stored room whose code no open room has. Rejects while the database is down. */
  reopen(code: string, adopter: Adopter | undefined): Promise<RoomLocation> {
    const room = this.rooms.get(code);
    const ending = room?.lastWrite?.ending;
    if (room) return Promise.resolve(ending ? { state: "closed", ending } : { state: "moving" });
    const reopened = this.reopening.get(code) ?? this.claim(code, adopter).finally(() => this.reopening.delete(code));
    this.reopening.set(code, reopened);
    return reopened;
  }

  /** Writes the rooms that have changed, which it reads before its first `await`. Calls must not overlap. */
  async writeRound(): Promise<void> {
    const pending = this.gatherWrites();
    if (pending.size === 0) return;
    const fenced = new Set(await this.store.persist("writeRooms", this.node, [...pending.values()]));
    for (const [room, { code, saved, lastRaid, isLast }] of pending) {
      room.stored = digestOf(saved);
      if (room.lastRaid === lastRaid) room.lastRaid = undefined;
      if (isLast || fenced.has(code)) this.lose(room);
    }
  }

  /**
   * Closes the rooms that another node took while this one was stalled. An idle room makes no write that would reveal
   * that.
   */
  async checkOwner(): Promise<void> {
    if (!this.store.shared || performance.now() - this.checkedAtMs < CHECK_OWNER_EVERY_MS) return;
    this.checkedAtMs = performance.now();
    const owned = new Set(await this.store.attempt("ownedRooms", this.node));
    for (const room of this.rooms.values()) if (room.stored && !owned.has(room.code)) this.lose(room);
    const unopened = [...owned].filter((code) => !this.rooms.has(code) && !this.reopening.has(code));
    if (unopened.length > 0) await this.store.attempt("releaseRooms", this.node, unopened.slice(0, WRITES_PER_ROUND));
  }

  private close(room: KeptRoom, ending: RoomEnding | undefined): void {
    room.lastWrite = ending ? { code: room.code, ending, isLast: true } : this.pendingWrite(room, true);
    if (ending && this.changed.size >= MAX_WAITING_WRITES) this.lose(room);
    else this.changed.add(room);
  }

  private pendingWrite({ code, holder, lastRaid }: KeptRoom, isLast: boolean): RoomWrite {
    try {
      return { code, saved: JSON.stringify(holder.party()), lastRaid, isLast };
    } catch (err) {
      this.log.error({ raidId: code, err }, "A room could not be stored, and is closed.");
      return { code, ending: "crashed", isLast: true };
    }
  }

  private lose(room: KeptRoom): void {
    if (this.rooms.get(room.code) !== room) return;
    this.rooms.delete(room.code);
    this.changed.delete(room);
    if (!room.lastWrite) room.holder.evict();
  }

  /**
   * Returns the next writes. A room counts as changed until it equals what is stored, so a failed write is tried again.
   */
  private gatherWrites(): Map<KeptRoom, RoomWrite> {
    const pending = new Map<KeptRoom, RoomWrite>();
    for (const room of this.changed) {
      if (pending.size === WRITES_PER_ROUND) break;
      const write = room.lastWrite ?? this.pendingWrite(room, false);
      if (write.isLast || digestOf(write.saved) !== room.stored || write.lastRaid) pending.set(room, write);
      else this.changed.delete(room);
    }
    // Move these rooms to the back of the queue, so that busy rooms cannot starve the others.
    for (const room of pending.keys()) if (this.changed.delete(room)) this.changed.add(room);
    return pending;
  }

  private async claim(code: string, adopter: Adopter | undefined): Promise<RoomLocation> {
    const claim = await this.store.ask("claimRoom", this.node, code, adopter?.canAdopt() ?? false);
    if (claim.state !== "claimed") return claim;
    // This node may have adopted the room's raid meanwhile.
    if (this.rooms.has(code)) return { state: "moving" };
    try {
      const stored = { raidId: code, party: readParty(claim.saved), lastRaid: this.readRaid(code, claim.lastRaid) };
      await adopter?.reopen?.(stored);
      return { state: "reopened" };
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
      this.log.error({ raidId: code, reason: error.message }, "A stored room could not be opened.");
      await this.store.attempt("writeRooms", this.node, [{ code, ending: "crashed", isLast: true }]);
      return { state: "closed", ending: "crashed" };
    }
  }

  private readRaid(raidId: string, record: Uint8Array | null): Raid | undefined {
    try {
      return record ? loadRaid(JSON.parse(decodeRecord(record, "last raid").toString())) : undefined;
    } catch (err) {
      this.log.warn({ raidId, err }, "A stored room's last raid cannot be read. The room opens at its lobby.");
      return undefined;
    }
  }
}
