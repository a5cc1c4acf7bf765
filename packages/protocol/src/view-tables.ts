/** The parts of a `RaidView` as tables of fields, from the simulation's `FIELDS`. The wire and replays are built on it. */
import { FIELDS, type RaidView } from "@matchblade/sim";

export type TableName = keyof typeof FIELDS;

/** One row of a table, such as a fighter or the turn. */
export type Entity = Record<string, unknown>;

export interface SeenField {
  name: string;
  type: string;
  scale: number;
  initial: unknown;
  predicted: boolean;
}

export type ListName = { [Name in keyof RaidView]: RaidView[Name] extends object[] ? Name : never }[keyof RaidView];

/** The tables with any number of rows. Each of the others has exactly one. */
export const LISTS = Object.keys({
  fighters: true,
  minions: true,
  bombs: true,
  items: true,
  warnings: true,
  decorations: true,
} satisfies Record<ListName, true>) as ListName[];

export const TABLES = Object.keys(FIELDS) as TableName[];

/** The wire and replays each have a compact form of their own for these fields of the board. */
export const TILE_FIELDS = ["gems", "tiers", "tumorHp"];

export function isList(table: TableName): table is ListName {
  return LISTS.includes(table as ListName);
}

export function byTable<Value>(make: (table: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLES.map((table) => [table, make(table)])) as Record<TableName, Value>;
}

export const SEEN = byTable((table): SeenField[] =>
  Object.entries<Omit<SeenField, "name"> & { seen: boolean }>(FIELDS[table])
    .filter(([, field]) => field.seen)
    .map(([name, field]) => ({ ...field, name })),
);

/** A row of each table in which every seen field has its initial value. */
export const INITIAL = byTable(
  (table): Readonly<Entity> =>
    Object.fromEntries(SEEN[table].map(({ name, initial }) => [name, structuredClone(initial)])),
);

export function rowsOf(view: RaidView, table: TableName): readonly Entity[] {
  const part = table === "raid" ? view : view[table];
  return (Array.isArray(part) ? part : [part]) as unknown as Entity[];
}
