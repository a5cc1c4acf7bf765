/** The tables of a chapter, from the simulation's `FIELDS`. A chapter names its own tables and columns. */
import { blankInput } from "@matchblade/sim";
import { SEEN, TABLES, type TableName, TILE_FIELDS } from "../view-tables.ts";
import type { Columns } from "./table.ts";

/** A field that is a list of numbers has a table of its own, with an entry for each number and the row that holds it. */
export interface StoredList {
  field: string;
  name: string;
  rowColumn: string;
  valueColumn: string;
  columns: Columns;
}

export interface StoredTable {
  table: TableName;
  columns: Columns;
  lists: StoredList[];
}

const FLAG = 0;
const WHOLE = 1;

/** A frame's position gives the tick, the header gives what the setup names, and the tiles have their own table. */
const STORED_ELSEWHERE: Partial<Record<TableName, string[]>> = {
  raid: ["tick", "bossId", "difficulty", "journeyId"],
  board: TILE_FIELDS,
};

function storedList(table: TableName, field: string, scale: number): StoredList {
  // Stored replays have these names for the satchel.
  const [name, rowColumn, valueColumn] =
    table === "fighters" && field === "satchel"
      ? ["satchels", "seat", "damage"]
      : [`${table}.${field}`, "row", "value"];
  return { field, name, rowColumn, valueColumn, columns: { [rowColumn]: WHOLE, [valueColumn]: scale } };
}

export const STORED_TABLES = TABLES.map((table): StoredTable => {
  const stored: StoredTable = { table, columns: {}, lists: [] };
  for (const { name, type, scale } of SEEN[table]) {
    if (STORED_ELSEWHERE[table]?.includes(name)) continue;
    if (type === "number") stored.columns[name] = scale;
    else if (type === "flag") stored.columns[name] = FLAG;
    else if (type === "numbers") stored.lists.push(storedList(table, name, scale));
    else throw new TypeError(`${table}.${name} is seen, but a replay cannot store its type, ${type}.`);
  }
  return stored;
});

export const TILE_COLUMNS: Columns = { gem: WHOLE, tier: WHOLE, tumorHp: WHOLE };

/** One table a seat, named `inputs0` to `inputs3`. */
export const INPUT_COLUMNS: Columns = Object.fromEntries(Object.keys(blankInput()).map((name) => [name, WHOLE]));
