import type { ArraySchema, Schema } from "@colyseus/schema";
import type { Column } from "./columns.ts";
import { VACANT } from "./raid.ts";
import { rowWriter, type WriteRow } from "./row.ts";

type Slot = Schema & { id: number };

/** Keeps each entry of a list in one slot of a schema array for as long as the entry lasts. */
export class Slots<Wire extends Slot = Slot> {
  /** The entries' ids and their rows, in the list's own order. */
  private ids: number[] = [];
  private rows: Wire[] = [];
  private vacant: Wire[] = [];
  private readonly array: ArraySchema<Wire>;
  private readonly WireClass: new () => Wire;
  private readonly writeRow: WriteRow;

  constructor(array: ArraySchema<Wire>, WireClass: new () => Wire, columns: readonly Column[]) {
    this.array = array;
    this.WireClass = WireClass;
    this.writeRow = rowWriter(new WireClass(), columns);
  }

  write(entries: readonly { id: number }[]): void {
    if (!this.holds(entries)) this.reassign(entries);
    for (let index = 0; index < entries.length; index++) this.writeRow(entries[index], this.rows[index]);
  }

  private holds(entries: readonly { id: number }[]): boolean {
    if (entries.length !== this.ids.length) return false;
    for (let index = 0; index < entries.length; index++) if (entries[index].id !== this.ids[index]) return false;
    return true;
  }

  private reassign(entries: readonly { id: number }[]): void {
    const { ids, rows } = this;
    const freed = rows.filter((_, index) => !entries.some(({ id }) => id === ids[index]));
    for (const row of freed) row.id = VACANT;
    // `push` would leave spare capacity in the array, and every raid has eight of these.
    this.vacant = this.vacant.concat(freed);
    this.ids = entries.map(({ id }) => id);
    this.rows = this.ids.map((id) => (ids.includes(id) ? rows[ids.indexOf(id)] : (this.vacant.pop() ?? this.newRow())));
  }

  private newRow(): Wire {
    const row = new this.WireClass();
    this.array.push(row);
    return row;
  }
}
