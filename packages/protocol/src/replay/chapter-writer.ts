import { CODES, EVENT_FIELDS, MAX_FIGHTERS, type RaidEvent, type RaidView, type StepInputs } from "@matchblade/sim";
import { type Entity, rowsOf } from "../view-tables.ts";
import { joinBytes, pushCount } from "./bytes.ts";
import type { ChapterLegend } from "./chapter-reader.ts";
import { CHAPTER_TICKS, packBlock } from "./container.ts";
import { INPUT_COLUMNS, STORED_TABLES, type StoredList, TILE_COLUMNS } from "./layout.ts";
import { type Columns, TableWriter } from "./table.ts";

/** Far enough under a reader's limits on size and events for one more tick to fit, even if nothing deflates. */
const FULL_BYTES = 192 * 1024;

const EVENT_CODES = new Map(Object.keys(EVENT_FIELDS).map((kind, code) => [kind, code]));

function entriesOf(rows: readonly Entity[], { field, rowColumn, valueColumn }: StoredList): object[] {
  const entries: object[] = [];
  for (let row = 0; row < rows.length; row++) {
    for (const value of rows[row][field] as number[]) entries.push({ [rowColumn]: row, [valueColumn]: value });
  }
  return entries;
}

/** Records up to `CHAPTER_TICKS` ticks: the inputs of each, and what was shown after it. */
export class ChapterWriter {
  private readonly fromTick: number;
  private readonly inputs = Array.from({ length: MAX_FIGHTERS }, () => new TableWriter(INPUT_COLUMNS));
  private readonly commands: ChapterLegend["commands"] = [];
  private readonly shown: Record<string, TableWriter> = {};
  private readonly events: number[] = [];
  private eventFrame = 0;
  private boardRevision: number | undefined;
  ticks = 0;

  constructor(fromTick: number) {
    this.fromTick = fromTick;
  }

  /** Whether to close it before the next tick. Only a very crowded raid fills one before `CHAPTER_TICKS`. */
  get isFull(): boolean {
    const tables = [...this.inputs, ...Object.values(this.shown)];
    const bytes = tables.reduce((total, table) => total + table.bytes, this.events.length);
    return this.ticks >= CHAPTER_TICKS || (this.ticks > 0 && bytes > FULL_BYTES);
  }

  /** Begins the next tick. */
  play({ commands, fighters }: StepInputs): void {
    const frame = ++this.ticks;
    for (const command of commands) this.commands.push([frame, { ...command }]);
    for (let seat = 0; seat < MAX_FIGHTERS; seat++) this.inputs[seat].note(frame, fighters[seat] ?? []);
  }

  /** Call once for the opening state and after each `play`. */
  show(view: RaidView, events: readonly RaidEvent[]): void {
    const frame = this.ticks;
    for (const { table, columns, lists } of STORED_TABLES) {
      const rows = rowsOf(view, table);
      this.shownTable(table, columns).note(frame, rows);
      for (const list of lists) this.shownTable(list.name, list.columns).note(frame, entriesOf(rows, list));
    }
    const { board } = view;
    if (board.revision !== this.boardRevision) {
      this.boardRevision = board.revision;
      this.shownTable("tiles", TILE_COLUMNS).note(
        frame,
        board.gems.map((gem, tile) => ({ gem, tier: board.tiers[tile], tumorHp: board.tumorHp[tile] })),
      );
    }
    for (const event of events) this.noteEvent(event);
  }

  private shownTable(name: string, columns: Columns): TableWriter {
    this.shown[name] ??= new TableWriter(columns);
    return this.shown[name];
  }

  private noteEvent(event: RaidEvent): void {
    pushCount(this.events, (EVENT_CODES.get(event.kind) ?? 0) + 1);
    pushCount(this.events, this.ticks - this.eventFrame);
    this.eventFrame = this.ticks;
    const values = event as unknown as Record<string, number>;
    for (const field of EVENT_FIELDS[event.kind]) pushCount(this.events, Math.max(0, Math.round(values[field]) || 0));
  }

  /** The chapter as a block of a replay file. */
  close(): Uint8Array {
    const tables = this.inputs.map((table, seat): [string, TableWriter] => [`inputs${seat}`, table]);
    tables.push(...Object.entries(this.shown));
    const legend = new TextEncoder().encode(
      JSON.stringify({
        tables: tables.map(([name, table]) => ({ name, ...table.legend() })),
        events: Object.entries(EVENT_FIELDS),
        codes: CODES,
        commands: this.commands,
      }),
    );
    const legendLength: number[] = [];
    pushCount(legendLength, legend.length);
    const content = joinBytes([
      legendLength,
      legend,
      ...tables.flatMap(([, table]) => table.pieces()),
      this.events,
      [0],
    ]);
    return packBlock({ kind: "shown", fromTick: this.fromTick, ticks: this.ticks }, content);
  }
}
