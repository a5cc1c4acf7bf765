import { type IRoomCache, LocalDriver, type MatchMakerDriver } from "@colyseus/core";
import { indexKeys, roomIdOf } from "../room-index.ts";

/** Colyseus's own drivers read every room to answer any query. These keep an index beside the list. */
export interface IndexedDriver extends MatchMakerDriver {
  /** At least the first `count` rooms of each index. A room may have changed since it was indexed. */
  firstIn(prefixes: string[], count: number): Promise<IRoomCache[]>;
}

/** A lone server's list of rooms. */
export class LocalRoomDriver extends LocalDriver implements IndexedDriver {
  private readonly sortedKeys: string[] = [];
  private readonly indexed = new Map<string, { room: IRoomCache; keys: string[] }>();

  async firstIn(prefixes: string[], count: number): Promise<IRoomCache[]> {
    return prefixes.flatMap((prefix) => {
      const first = this.placeOf(prefix);
      const keys = this.sortedKeys.slice(first, first + count).filter((key) => key.startsWith(prefix));
      return keys.flatMap((key) => this.indexed.get(roomIdOf(key))?.room ?? []);
    });
  }

  override insert(room: IRoomCache): Promise<boolean> {
    if (!this.has(room.roomId)) this.index(room);
    return super.insert(room);
  }

  override persist(room: IRoomCache, create = false): boolean {
    if (create || this.has(room.roomId)) this.index(room);
    return super.persist(room, create);
  }

  override remove(roomId: string): boolean {
    this.unindex(roomId);
    return super.remove(roomId);
  }

  private index(room: IRoomCache): void {
    this.unindex(room.roomId);
    const keys = indexKeys(room);
    for (const key of keys) this.sortedKeys.splice(this.placeOf(key), 0, key);
    this.indexed.set(room.roomId, { room, keys });
  }

  private unindex(roomId: string): void {
    for (const key of this.indexed.get(roomId)?.keys ?? []) this.sortedKeys.splice(this.placeOf(key), 1);
    this.indexed.delete(roomId);
  }

  /** Where the key is, or would be. */
  private placeOf(key: string): number {
    let [low, high] = [0, this.sortedKeys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sortedKeys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
