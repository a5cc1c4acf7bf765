import { codesSchema, recodeEvent, recodeFighter, upgradeFrame } from "@matchblade/formats";
import {
  defaultRules,
  EVENT_FIELDS,
  type EventKind,
  type FighterInput,
  MAX_FIGHTERS,
  NO_TILE,
  type RaidCommand,
  type RaidEvent,
  type RaidSetup,
  type RaidView,
  raidBossIds,
  type StepInputs,
} from "@matchblade/sim";
import { z } from "zod";
import { type Entity, INITIAL, isList } from "../view-tables.ts";
import { ByteReader, damaged, parseJson } from "./bytes.ts";
import { type Block, unpackBlock } from "./container.ts";
import { INPUT_COLUMNS, STORED_TABLES, type StoredTable, TILE_COLUMNS } from "./layout.ts";
import { TableReader, trackCount } from "./table.ts";

/** With the chapter's length, these bound an open chapter to about 50 MB. A real one takes 5. */
const MAX_TRACKS = 8192;
const MAX_EVENTS = 100_000;
const MAX_BOARD_SIDE = 24;

const legendSchema = z.object({
  tables: z
    .array(
      z.object({ name: z.string(), columns: z.record(z.string(), z.int().min(0)), slots: z.int().min(0).max(1024) }),
    )
    .max(64),
  events: z.array(z.tuple([z.string(), z.array(z.string()).max(16)])).max(256),
  codes: codesSchema,
  commands: z.array(z.tuple([z.int(), z.looseObject({ kind: z.string() })])),
});

export type ChapterLegend = z.infer<typeof legendSchema>;

export interface ReplayFrame {
  view: RaidView;
  /** What happened in the step that led to this view. */
  events: RaidEvent[];
}

export class ChapterReader {
  private readonly fromTick: number;
  private readonly codes: ChapterLegend["codes"];
  private readonly tables = new Map<string, TableReader>();
  private readonly events: RaidEvent[][] = [];
  private readonly commands: Map<number, ChapterLegend["commands"]>;

  constructor(block: Block) {
    const reader = new ByteReader(unpackBlock(block));
    const legend = legendSchema.safeParse(parseJson(reader.take(reader.count()))).data;
    if (!legend) throw damaged("a chapter's legend makes no sense");
    if (legend.tables.reduce((total, table) => total + trackCount(table), 0) > MAX_TRACKS) {
      throw damaged("a chapter holds more than any raid can");
    }
    this.fromTick = block.fromTick;
    this.codes = legend.codes;
    this.commands = new Map();
    for (const entry of legend.commands) {
      const ofFrame = this.commands.get(entry[0]) ?? [];
      this.commands.set(entry[0], ofFrame);
      ofFrame.push(entry);
    }
    for (const table of legend.tables) this.tables.set(table.name, new TableReader(table, reader, block.ticks + 1));
    this.readEvents(reader, legend.events, block.ticks);
  }

  private readEvents(reader: ByteReader, kinds: ChapterLegend["events"], ticks: number): void {
    let frame = 0;
    for (let code = reader.count(), total = 0; code !== 0; code = reader.count()) {
      frame += reader.count();
      if (code > kinds.length || frame > ticks || ++total > MAX_EVENTS) throw damaged("its events make no sense");
      const [kind, fields] = kinds[code - 1];
      const values = fields.map(() => reader.count());
      // A kind that this release does not know has no effect to play.
      if (!Object.hasOwn(EVENT_FIELDS, kind)) continue;
      const known = EVENT_FIELDS[kind as EventKind].map((field) => [
        field,
        values[fields.indexOf(field)] ?? (field === "tile" ? NO_TILE : 0),
      ]);
      const event = { kind, ...Object.fromEntries(known) };
      if (!recodeEvent(event, this.codes)) continue;
      this.events[frame] ??= [];
      this.events[frame].push(event);
    }
  }

  inputsAt(tick: number): StepInputs {
    const frame = tick - this.fromTick;
    return {
      commands: (this.commands.get(frame) ?? []).map(([, command]) => command as RaidCommand),
      fighters: Array.from(
        { length: MAX_FIGHTERS },
        (_, seat) => (this.tables.get(`inputs${seat}`)?.rows(frame, INPUT_COLUMNS) ?? []) as unknown as FighterInput[],
      ),
    };
  }

  /** A gauntlet's frame names its bosses by their places in the raid's `rules`. */
  frameAt(
    tick: number,
    setup: Pick<RaidSetup, "bossId" | "laterBossIds" | "difficulty" | "journey">,
    rules = defaultRules,
  ): ReplayFrame {
    const frame = tick - this.fromTick;
    const parts: Entity = {};
    for (const stored of STORED_TABLES) {
      const rows = this.rowsAt(frame, stored);
      if (isList(stored.table)) parts[stored.table] = rows;
      else if (rows.length > 0) parts[stored.table] = rows[0];
      else throw damaged(`a frame has no ${stored.table}`);
    }
    const { raid, ...tables } = parts;
    const { difficulty, journey: journeyId = "" } = setup;
    const view = { ...(raid as Entity), ...tables, tick, difficulty, journeyId } as RaidView;
    view.bossId = raidBossIds({ setup, route: view.route, rules })[view.fight];
    if (view.bossId === undefined) throw damaged("a frame is of a fight that the raid did not have");
    if (view.fighters.length > MAX_FIGHTERS) throw damaged("its party is too large");
    for (const fighter of view.fighters) recodeFighter(fighter, this.codes);

    const { board } = view;
    const tiles = (this.tables.get("tiles")?.rows(frame, TILE_COLUMNS) ?? []) as Record<string, number>[];
    const isSide = (side: number): boolean => Number.isInteger(side) && side > 0 && side <= MAX_BOARD_SIDE;
    if (!isSide(board.width) || !isSide(board.height) || tiles.length !== board.width * board.height) {
      throw damaged("its board is of an impossible size");
    }
    board.gems = tiles.map((tile) => tile.gem);
    board.tiers = tiles.map((tile) => tile.tier);
    board.tumorHp = tiles.map((tile) => tile.tumorHp);
    return { view, events: upgradeFrame(view, this.events[frame] ?? []) };
  }

  /** A field that the file lacks, because it came with a later release, reads as its initial value. */
  private rowsAt(frame: number, { table, columns, lists }: StoredTable): Entity[] {
    const rows: Entity[] = this.tables.get(table)?.rows(frame, columns, INITIAL[table]) ?? [];
    for (const { field, name, columns, rowColumn, valueColumn } of lists) {
      const entries = this.tables.get(name)?.rows(frame, columns);
      rows.forEach((row, index) => {
        row[field] = entries
          ? entries.filter((entry) => entry[rowColumn] === index).map((entry) => entry[valueColumn])
          : structuredClone(INITIAL[table][field]);
      });
    }
    return rows;
  }
}
