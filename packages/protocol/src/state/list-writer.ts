import type { ArraySchema, Schema } from "@colyseus/schema";
import type { Column } from "./columns.ts";
import { rowWriter, type WriteRow } from "./row.ts";

/**
 * The encoder keeps ten bytes for every row that it has ever seen, and a spare row takes six hundred. So a list lets this
 * many go, and reuses its rows from then on.
 */
const ROWS_TO_DISCARD = 100;

/** Keeps a schema array in step with a list. It sends least for a list whose new entries come last. */
export class ListWriter<Wire extends Schema = Schema> {
  /** The ids and the rows of the array, whose own accessors are slow. */
  private ids: number[] = [];
  private rows: Wire[] = [];
  private readonly spare: Wire[] = [];
  private discarded = 0;
  private readonly array: ArraySchema<Wire>;
  private readonly WireClass: new () => Wire;
  private readonly writeRow: WriteRow;

  constructor(array: ArraySchema<Wire>, WireClass: new () => Wire, columns: readonly Column[]) {
    this.array = array;
    this.WireClass = WireClass;
    this.writeRow = rowWriter(new WireClass(), columns);
  }

  write(entries: readonly { id: number }[]): void {
    if (!this.holds(entries)) this.rearrange(entries);
    for (let index = 0; index < entries.length; index++) this.writeRow(entries[index], this.rows[index]);
  }

  private holds(entries: readonly { id: number }[]): boolean {
    if (entries.length !== this.ids.length) return false;
    for (let index = 0; index < entries.length; index++) if (entries[index].id !== this.ids[index]) return false;
    return true;
  }

  private rearrange(entries: readonly { id: number }[]): void {
    const { array } = this;
    const removed: Wire[] = [];
    let kept = 0;
    for (const id of this.ids) {
      if (id === entries[kept]?.id) kept++;
      else removed.push(array.splice(kept, 1)[0]);
    }
    for (; kept < entries.length; kept++) array.push(this.spare.pop() ?? new this.WireClass());
    if (this.discarded < ROWS_TO_DISCARD) this.discarded += removed.length;
    else this.spare.push(...removed);
    this.ids = entries.map(({ id }) => id);
    this.rows = entries.map((_, index) => array[index]);
  }
}
