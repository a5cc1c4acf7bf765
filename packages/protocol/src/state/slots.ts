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

  get id(): number {
    return this.written[0];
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
  private readonly rows: Row<Wire>[] = [];
  private readonly array: ArraySchema<Wire>;
  private readonly WireClass: new () => Wire;
  private readonly fill: (row: Row<Wire>, view: View) => void;

  constructor(array: ArraySchema<Wire>, WireClass: new () => Wire, fill: (row: Row<Wire>, view: View) => void) {
    this.array = array;
    this.WireClass = WireClass;
    this.fill = fill;
  }

  write(views: readonly View[]): void {
    for (const row of this.rows) {
      if (row.id !== VACANT && !includesId(views, row.id)) row.rewind().whole(VACANT);
    }
    for (const view of views) this.fill(this.rowFor(view.id).rewind(), view);
  }

  private rowFor(id: number): Row<Wire> {
    let vacant: Row<Wire> | undefined;
    for (const row of this.rows) {
      if (row.id === id) return row;
      if (row.id === VACANT) vacant ??= row;
    }
    if (vacant) return vacant;
    const row = new Row(new this.WireClass());
    this.rows.push(row);
    this.array.push(row.wire);
    return row;
  }
}

function includesId(views: readonly { id: number }[], id: number): boolean {
  for (const view of views) if (view.id === id) return true;
  return false;
}
