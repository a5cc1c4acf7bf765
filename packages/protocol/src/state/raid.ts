/**
 * The schema classes of a raid on the wire, built from the fields that the simulation marks as seen. Read them through
 * `RaidReader`; `columns.ts` says how values are packed.
 */
import { type FieldsAndMethods, schema, t } from "@colyseus/schema";
import { LISTS, type ListName } from "../view-tables.ts";
import { COLUMNS, type Column } from "./columns.ts";

export const GEMS_PER_WORD = 9;
export const BITS_PER_GEM = 3;

/** A class with a field for each column. TypeScript knows only the fields in `typed`. */
function wireClass<Fields extends FieldsAndMethods>(name: string, columns: Column[], typed: Fields) {
  const fields = Object.fromEntries(columns.map((column) => [column.name, t[column.type]()]));
  return schema<Fields>({ ...fields, ...typed }, name);
}

const entityClass = (name: string, columns: Column[]) => wireClass(name, columns, { id: t.number() });

export function byList<Value>(make: (list: ListName) => Value): Record<ListName, Value> {
  return Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<ListName, Value>;
}

export const LIST_CLASSES = byList((list) => entityClass(list, COLUMNS[list]));

const BoardWire = wireClass("Board", COLUMNS.board, {
  /** Column after column, top first, nine to a word from its low bits up. A slide then changes about one word. */
  gems: t.array("uint32"),
  /** Three characters for each: its tile, its tier and its hit points. */
  tumors: t.string().default(""),
});
export type BoardWire = InstanceType<typeof BoardWire>;

export const RaidWire = wireClass("Raid", [...COLUMNS.raid, ...COLUMNS.turn], {
  outcome: t.number(),
  enrageTick: t.number().default(0),
  turnCalmEndTick: t.number().default(0),
  stretchTick: t.uint16().default(0),
  board: t.ref(BoardWire),
  boss: t.ref(entityClass("Boss", COLUMNS.boss)),
  ...byList((list) => t.array(LIST_CLASSES[list])),
});
export type RaidWire = InstanceType<typeof RaidWire>;
