import { $values, type ArraySchema, Metadata, type Schema } from "@colyseus/schema";
import { VACANT } from "./raid.ts";

const namesByClass = new Map<unknown, string[]>();

/** A schema instance's field names, in the order of their declaration. */
export function fieldNames(wire: Schema): string[] {
  let names = namesByClass.get(wire.constructor);
  if (!names) {
    names = Object.keys(Metadata.getFields(wire.constructor));
    namesByClass.set(wire.constructor, names);
  }
  return names;
}

/**
 * Writes a schema instance's fields one after another. A schema's accessors are slow even when nothing changes, so
 * each value is first compared with the array in which the instance keeps them.
 */
export class Row<Wire extends Schema> {
  readonly wire: Wire;
  private readonly names: string[];
  private readonly values: unknown[];
  private next = 0;
  private mark = -1;

  constructor(wire: Wire) {
    this.wire = wire;
    this.names = fieldNames(wire);
    this.values = wire[$values];
  }

  rewind(): this {
    this.next = 0;
    return this;
  }

  /** For one field whose value is costly to make: says whether `mark` differs from the last one given. */
  changed(mark: number): boolean {
    if (this.mark === mark) return false;
    this.mark = mark;
    return true;
  }

  whole(value: number): void {
    if (this.values[this.next++] !== (value | 0)) this.set(value | 0);
  }

  thousandths(value: number): void {
    this.whole(Math.round(value * 1000));
  }

  flag(value: boolean): void {
    if (this.values[this.next++] !== value) this.set(value);
  }

  private set(value: number | boolean): void {
    (this.wire as Record<string, unknown>)[this.names[this.next - 1]] = value;
  }
}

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
