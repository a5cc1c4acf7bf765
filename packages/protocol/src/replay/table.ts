/**
 * A list that changes from tick to tick, stored column by column. Each cell has a track that notes only its changes,
 * so a value that stays the same costs nothing, and steady motion gives repeated bytes that deflate removes.
 */
import { type ByteReader, damaged, pushCount, pushSigned } from "./bytes.ts";
import { CHAPTER_TICKS } from "./container.ts";

/** A column's values are stored as whole multiples of 1 / scale. Scale 0 marks a boolean. */
export type Columns = Record<string, number>;

export type Row = Record<string, number | boolean>;

/** Stored ahead of the tracks, so that any release can read them. */
export interface TableLegend {
  columns: Columns;
  /** The most rows that the list ever had. */
  slots: number;
}

/** Pairs of (ticks since the last change, difference), closed by a 0. */
class Track {
  readonly bytes: number[] = [];
  private value = 0;
  private frame = -1;

  /** Returns how many bytes that took. */
  note(frame: number, value: number): number {
    if (value === this.value) return 0;
    const before = this.bytes.length;
    pushCount(this.bytes, frame - this.frame);
    pushSigned(this.bytes, value - this.value);
    this.frame = frame;
    this.value = value;
    return this.bytes.length - before;
  }
}

export class TableWriter {
  private readonly columns: Columns;
  private readonly names: string[];
  private readonly scales: number[];
  private readonly length = new Track();
  private readonly slots: Track[][] = [];
  /** Total bytes written to this table. */
  bytes = 0;

  constructor(columns: Columns) {
    this.columns = columns;
    this.names = Object.keys(columns);
    this.scales = Object.values(columns).map((scale) => scale || 1);
  }

  /** A frame that is not noted repeats the one before. */
  note(frame: number, rows: readonly object[]): void {
    const { names, scales } = this;
    this.bytes += this.length.note(frame, rows.length);
    for (let slot = 0; slot < rows.length; slot++) {
      this.slots[slot] ??= names.map(() => new Track());
      const tracks = this.slots[slot];
      const row = rows[slot] as Record<string, number>;
      for (let column = 0; column < names.length; column++) {
        this.bytes += tracks[column].note(frame, Math.round(row[names[column]] * scales[column]) || 0);
      }
    }
  }

  legend(): TableLegend {
    return { columns: this.columns, slots: this.slots.length };
  }

  pieces(): number[][] {
    const tracks = [this.length, ...this.names.flatMap((_, column) => this.slots.map((slot) => slot[column]))];
    return tracks.flatMap((track) => [track.bytes, [0]]);
  }
}

export function trackCount({ columns, slots }: TableLegend): number {
  return 1 + Object.keys(columns).length * slots;
}

/** Shared by every track that never changes. Each costs a file one byte, so it must cost a reader no more. */
const ZEROS = new Float64Array(CHAPTER_TICKS + 1);

function readTrack(reader: ByteReader, frames: number): Float64Array {
  const firstGap = reader.count();
  if (firstGap === 0) return ZEROS;
  const values = new Float64Array(frames);
  let frame = -1;
  let value = 0;
  for (let gap = firstGap; gap !== 0; gap = reader.count()) {
    if (frame + gap >= frames) throw damaged("a track runs past its chapter");
    values.fill(value, Math.max(frame, 0), frame + gap);
    frame += gap;
    value += reader.signed();
  }
  return values.fill(value, Math.max(frame, 0));
}

export class TableReader {
  private readonly slots: number;
  private readonly length: Float64Array;
  private readonly columns = new Map<string, { scale: number; tracks: Float64Array[] }>();

  constructor(legend: TableLegend, reader: ByteReader, frames: number) {
    this.slots = legend.slots;
    this.length = readTrack(reader, frames);
    for (const [name, scale] of Object.entries(legend.columns)) {
      const tracks = Array.from({ length: legend.slots }, () => readTrack(reader, frames));
      this.columns.set(name, { scale: scale || 1, tracks });
    }
  }

  /** A wanted column that the file lacks reads as its value in `initial`, or else as 0 or false. */
  rows(frame: number, wanted: Columns, initial: Record<string, unknown> = {}): Row[] {
    const length = this.length[frame];
    if (length < 0 || length > this.slots) throw damaged("a list is longer than its table");
    const rows = Array.from({ length }, (): Row => ({}));
    for (const name in wanted) {
      const column = this.columns.get(name);
      for (let slot = 0; slot < length; slot++) {
        const value = column ? column.tracks[slot][frame] / column.scale : Number(initial[name] ?? 0);
        rows[slot][name] = wanted[name] === 0 ? value !== 0 : value;
      }
    }
    return rows;
  }
}
