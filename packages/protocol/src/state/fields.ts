import { $values, Metadata, type Schema } from "@colyseus/schema";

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

/** Reads what a `Row` wrote, in the same order, and past the accessors for the same reason. */
export class Fields {
  private values: unknown[] = [];
  private next = 0;

  over(wire: Schema): this {
    this.values = wire[$values];
    return this.rewind();
  }

  rewind(): this {
    this.next = 0;
    return this;
  }

  whole(): number {
    return this.values[this.next++] as number;
  }

  thousandths(): number {
    return this.whole() / 1000;
  }

  flag(): boolean {
    return this.values[this.next++] as boolean;
  }

  text(): string {
    return this.values[this.next++] as string;
  }
}
