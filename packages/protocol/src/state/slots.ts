import type { ArraySchema, Schema } from "@colyseus/schema";
import { Row } from "./fields.ts";
import { VACANT } from "./raid.ts";

/** Keeps each entry of a list in one slot of a schema array for as long as it lasts. */
export class Slots<View extends { id: number }, Wire extends Schema> {
  /** The entries' ids and their rows, in the list's own order. */
  private ids: number[] = [];
  private rows: Row<Wire>[] = [];
  private readonly vacant: Row<Wire>[] = [];
  private readonly array: ArraySchema<Wire>;
  private readonly WireClass: new () => Wire;
  private readonly fill: (row: Row<Wire>, view: View) => void;

  constructor(array: ArraySchema<Wire>, WireClass: new () => Wire, fill: (row: Row<Wire>, view: View) => void) {
    this.array = array;
    this.WireClass = WireClass;
    this.fill = fill;
  }

  write(views: readonly View[]): void {
    if (!this.holds(views)) this.reassign(views);
    for (let index = 0; index < views.length; index++) this.fill(this.rows[index].rewind(), views[index]);
  }

  /** For entries that come and go but never change. */
  writeIfOthers(views: readonly View[]): void {
    if (!this.holds(views)) this.write(views);
  }

  private holds(views: readonly View[]): boolean {
    if (views.length !== this.ids.length) return false;
    for (let index = 0; index < views.length; index++) if (views[index].id !== this.ids[index]) return false;
    return true;
  }

  private reassign(views: readonly View[]): void {
    const { ids, rows } = this;
    rows.forEach((row, index) => {
      if (views.some(({ id }) => id === ids[index])) return;
      row.rewind().whole(VACANT);
      this.vacant.push(row);
    });
    this.ids = views.map(({ id }) => id);
    this.rows = this.ids.map((id) => (ids.includes(id) ? rows[ids.indexOf(id)] : (this.vacant.pop() ?? this.newRow())));
  }

  private newRow(): Row<Wire> {
    const row = new Row(new this.WireClass());
    this.array.push(row.wire);
    return row;
  }
}
