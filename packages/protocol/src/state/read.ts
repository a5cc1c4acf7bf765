import type { ArraySchema, DataChange, Schema } from "@colyseus/schema";
import type { BoardView, RaidView } from "@matchblade/sim";
import { fieldNames, fieldValues } from "../colyseus-internals.ts";
import { INITIAL, LISTS, type ListName, type TableName } from "../view-tables.ts";
import { COLUMNS, type Column } from "./columns.ts";
import { readMotion } from "./motion.ts";
import { BITS_PER_GEM, type BoardWire, GEMS_PER_WORD } from "./raid.ts";
import type { RoomState } from "./room.ts";
import { readStretch } from "./stretch.ts";

/**
 * Turns a room's state back into a plain `RaidView`. Both methods give `undefined` before the room's first raid.
 */
export class RaidReader {
  private readonly view = { ...INITIAL.raid } as unknown as RaidView;
  private raid: WholeRaidReader | undefined;

  /** A new view that nothing will change. Views share `board` while it is unchanged. */
  snapshot(state: RoomState): RaidView | undefined {
    const view = this.refresh(state);
    if (!view) return undefined;
    // One line for each kind of entity, because V8 copies fastest where it always meets the same shape.
    const lists: Pick<RaidView, ListName> = {
      fighters: view.fighters.map((fighter) => ({ ...fighter })),
      minions: view.minions.map((minion) => ({ ...minion })),
      bombs: view.bombs.map((bomb) => ({ ...bomb })),
      items: view.items.map((item) => ({ ...item })),
      warnings: view.warnings.map((warning) => ({ ...warning })),
      decorations: view.decorations.map((decoration) => ({ ...decoration })),
    };
    return { ...view, turn: { ...view.turn }, boss: { ...view.boss }, ...lists };
  }

  /**
   * The same view every time, brought up to date. Do not change it. A list's objects are reused, so keep only ids.
   * It is quicker if it is given the decoder's `changes`, which must be all of them since the last call.
   */
  refresh(state: RoomState, changes?: readonly DataChange[]): RaidView | undefined {
    if (!state.fightId) return undefined;
    if (!this.raid?.isFor(state)) {
      this.raid = new WholeRaidReader(state, this.view);
      this.raid.read(state);
    } else if (!changes || !this.raid.readChanges(state, changes)) this.raid.read(state);
    readMotion(state, this.view.fighters);
    readStretch(state.raid, this.view);
    return this.view;
  }

  /** Drops what is cached. A recovered raid may go back a few ticks, and so use a board revision twice. */
  forget(): void {
    this.raid = undefined;
  }
}

/** Keeps one view up to date through one raid. */
class WholeRaidReader {
  private readonly fightId: string;
  private readonly view: RaidView;
  private readonly raid: EntityReader;
  private readonly turn: EntityReader;
  private readonly boss: EntityReader;
  private readonly board: EntityReader;
  /** The reader of each schema instance whose changes can be read one at a time. */
  private readonly readersByWire = new WeakMap<object, EntityReader[]>();

  constructor({ fightId, raid }: RoomState, view: RaidView) {
    this.fightId = fightId;
    this.view = view;
    this.raid = new EntityReader("raid", raid, view);
    this.turn = new EntityReader("turn", raid);
    this.boss = new EntityReader("boss", raid.boss);
    this.board = new EntityReader("board", raid.board);
    this.readersByWire.set(raid, [this.raid, this.turn]).set(raid.boss, [this.boss]);
    Object.assign(view, INITIAL.raid, { turn: this.turn.entity, boss: this.boss.entity });
    for (const list of LISTS) view[list] = [];
  }

  isFor(state: RoomState): boolean {
    return state.fightId === this.fightId;
  }

  read({ tick, raid }: RoomState): void {
    this.view.tick = tick;
    this.raid.read(raid, tick);
    this.turn.read(raid, tick);
    this.boss.read(raid.boss, tick);
    if (this.board.read(raid.board, tick)) this.view.board = withTiles(this.board.entity as BoardView, raid.board);
    for (const list of LISTS) this.readList(list, raid[list], tick);
  }

  private readList(list: ListName, wires: Pick<ArraySchema<Schema>, "forEach">, tick: number): void {
    const entities: object[] = this.view[list];
    let count = 0;
    wires.forEach((wire) => {
      let readers = this.readersByWire.get(wire);
      if (!readers) {
        readers = [new EntityReader(list, wire)];
        this.readersByWire.set(wire, readers);
      }
      readers[0].read(wire, tick);
      entities[count++] = readers[0].entity;
    });
    if (entities.length !== count) entities.length = count;
  }

  /** Returns false if a whole `read` is needed, because the board has changed or an entity has come or gone. */
  readChanges(state: RoomState, changes: readonly DataChange[]): boolean {
    const { tick } = state;
    this.view.tick = tick;
    for (const { ref, field, value } of changes) {
      if (ref === state) continue;
      const readers = this.readersByWire.get(ref);
      if (!readers) return false;
      for (const reader of readers) reader.readField(field as string, value, tick);
    }
    return true;
  }
}

/** Keeps one entity up to date. It unpacks only the values that have changed, which at most ticks are few. */
class EntityReader {
  readonly entity: object;
  /** By field index on the wire. */
  private readonly names: string[];
  private readonly columns: (Column | undefined)[];
  private readonly lastValues: unknown[];

  constructor(table: TableName, wire: Schema, entity: object = { ...INITIAL[table] }) {
    this.entity = entity;
    this.names = fieldNames(wire);
    this.columns = this.names.map((name) => COLUMNS[table].find((column) => column.name === name));
    this.lastValues = this.columns.map(() => undefined);
  }

  /** Says whether anything changed. */
  read(wire: Schema, tick: number): boolean {
    const { columns, lastValues } = this;
    const values = fieldValues(wire);
    let changed = false;
    for (let index = 0; index < columns.length; index++) {
      const value = values[index];
      if (value === lastValues[index]) continue;
      lastValues[index] = value;
      const column = columns[index];
      if (!column) continue;
      column.unpack(value as number, this.entity, tick);
      changed = true;
    }
    return changed;
  }

  readField(name: string, value: unknown, tick: number): void {
    const index = this.names.indexOf(name);
    this.lastValues[index] = value;
    this.columns[index]?.unpack(value as number, this.entity, tick);
  }
}

function withTiles(fields: BoardView, wire: BoardWire): BoardView {
  const { width, height } = fields;
  const zeros = (): number[] => new Array<number>(width * height).fill(0);
  const board = { ...fields, gems: zeros(), tiers: zeros(), tumorHp: zeros() };
  let word = 0;
  for (let place = 0; place < width * height; place++) {
    word = place % GEMS_PER_WORD === 0 ? wire.gems[place / GEMS_PER_WORD] : word >> BITS_PER_GEM;
    board.gems[(place % height) * width + Math.floor(place / height)] = word & ((1 << BITS_PER_GEM) - 1);
  }
  const { tumors } = wire;
  for (let at = 0; at < tumors.length; at += 3) {
    board.tiers[tumors.charCodeAt(at)] = tumors.charCodeAt(at + 1);
    board.tumorHp[tumors.charCodeAt(at)] = tumors.charCodeAt(at + 2);
  }
  return board;
}
