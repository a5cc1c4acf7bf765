import type { ArraySchema, Schema } from "@colyseus/schema";
import type { Column } from "./columns.ts";
import { VACANT } from "./raid.ts";
import { Row } from "./row.ts";

type Slot = Schema & { id: number };

/** Keeps each entry of a list in one slot of a schema array for as long as the entry lasts. */
export class Slots<Wire extends Slot = Slot> {
  /** The entries' ids and their rows, in the list's own order. */
  private ids: number[] = [];
  private rows: Row<Wire>[] = [];
  private readonly vacant: Row<Wire>[] = [];
  private readonly array: ArraySchema<Wire>;
  private readonly WireClass: new () => Wire;
  private readonly columns: readonly Column[];

  constructor(array: ArraySchema<Wire>, WireClass: new () => Wire, columns: readonly Column[]) {
    this.array = array;
    this.WireClass = WireClass;
    this.columns = columns;
  }

  write(entries: readonly { id: number }[]): void {
    if (!this.holds(entries)) this.reassign(entries);
    for (let index = 0; index < entries.length; index++) this.rows[index].write(entries[index]);
  }

  private holds(entries: readonly { id: number }[]): boolean {
    if (entries.length !== this.ids.length) return false;
    for (let index = 0; index < entries.length; index++) if (entries[index].id !== this.ids[index]) return false;
    return true;
  }

  private reassign(entries: readonly { id: number }[]): void {
    const { ids, rows } = this;
    rows.forEach((row, index) => {
      if (entries.some(({ id }) => id === ids[index])) return;
      row.wire.id = VACANT;
      this.vacant.push(row);
    });
    this.ids = entries.map(({ id }) => id);
    this.rows = this.ids.map((id) => (ids.includes(id) ? rows[ids.indexOf(id)] : (this.vacant.pop() ?? this.newRow())));
  }

  private newRow(): Row<Wire> {
    const row = new Row(new this.WireClass(), this.columns);
    this.array.push(row.wire);
    return row;
  }
}
