import { type ArraySchema, Metadata, type Schema } from "@colyseus/schema";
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

/** Stands for "never written". It is a small integer, so that the array stays unboxed. */
const UNWRITTEN = -(2 ** 30);

/**
 * Writes a schema instance's fields one after another. A schema's accessors are slow even when nothing changes, so
 * each value is first compared with a plain copy of what was last written.
 */
export class Row<Wire extends Schema> {
  readonly wire: Wire;
  private readonly names: string[];
  private readonly written: number[];
  private next = 0;

  constructor(wire: Wire) {
    this.wire = wire;
    this.names = fieldNames(wire);
    this.written = this.names.map(() => UNWRITTEN);
  }

  rewind(): this {
    this.next = 0;
    return this;
  }

  /** Passes over one field, and says whether `mark` differs from the last one given for it. */
  changed(mark: number): boolean {
    const index = this.next++;
    if (this.written[index] === mark) return false;
    this.written[index] = mark;
    return true;
  }

  whole(value: number): void {
    if (this.changed(value | 0)) this.set(value | 0);
  }

  thousandths(value: number): void {
    this.whole(Math.round(value * 1000));
  }

  flag(value: boolean): void {
    if (this.changed(value ? 1 : 0)) this.set(value);
  }

  private set(value: number | boolean): void {
    (this.wire as Record<string, unknown>)[this.names[this.next - 1]] = value;
  }
}

/** Keeps each entry of a list in one slot of a schema array for as long as it lasts. */
export class Slots<View extends { id: number }, Wire extends Schema> {
  /** The entries' ids and their rows, in the list's own order. */
  private readonly ids: number[] = [];
  private readonly rows: Row<Wire>[] = [];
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
    const ids = this.ids.splice(0);
    const rows = this.rows.splice(0);
    rows.forEach((row, index) => {
      if (views.some(({ id }) => id === ids[index])) return;
      row.rewind().whole(VACANT);
      this.vacant.push(row);
    });
    for (const { id } of views) {
      this.ids.push(id);
      this.rows.push(ids.includes(id) ? rows[ids.indexOf(id)] : (this.vacant.pop() ?? this.newRow()));
    }
  }

  private newRow(): Row<Wire> {
    const row = new Row(new this.WireClass());
    this.array.push(row.wire);
    return row;
  }
}
