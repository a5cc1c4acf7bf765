import type { Schema } from "@colyseus/schema";
import { fieldNames, fieldValues } from "../colyseus-internals.ts";
import type { Column } from "./columns.ts";

type Copy = (entity: object, wire: Schema, values: readonly unknown[], lists: number[][]) => void;

const copies = new WeakMap<object, Map<readonly Column[], Copy>>();

/** Writes an entity to one schema instance. It is for the server only, because a page may not compile code. */
export class Row<Wire extends Schema = Schema> {
  readonly wire: Wire;
  private readonly values: readonly unknown[];
  /** The lists of numbers as they were last written, in the columns' order. */
  private readonly lists: number[][];
  private readonly copy: Copy;

  constructor(wire: Wire, columns: readonly Column[]) {
    this.wire = wire;
    this.values = fieldValues(wire);
    this.lists = new Array(columns.filter(({ isList }) => isList).length);
    const ofClass = copies.get(wire.constructor) ?? new Map<readonly Column[], Copy>();
    this.copy = ofClass.get(columns) ?? compileCopy(fieldNames(wire), columns);
    copies.set(wire.constructor, ofClass.set(columns, this.copy));
  }

  write(entity: object): void {
    this.copy(entity, this.wire, this.values, this.lists);
  }
}

/**
 * Builds a function with a line for each column that the class has. It runs for every entity at every tick, and V8
 * reads a property that is named in the source many times faster than one that is named by a variable. A schema's
 * accessors are slow even when nothing changes, so each line first compares with the value that the instance holds.
 */
function compileCopy(wireNames: string[], columns: readonly Column[]): Copy {
  const listColumns = columns.filter(({ isList }) => isList);
  const lines = columns.map(({ name, field, isList }, column) => {
    const index = wireNames.indexOf(name);
    if (index < 0) return "";
    const source = field ? `entity.${field}` : "entity";
    const last = `lists[${listColumns.indexOf(columns[column])}]`;
    return isList
      ? `if (!isSame(${source}, ${last})) wire.${name} = pack${column}((${last} = ${source}.slice()));`
      : `if ((packed = pack${column}(${source})) !== values[${index}]) wire.${name} = packed;`;
  });
  const source = `return (entity, wire, values, lists) => { let packed; ${lines.join("\n")} };`;
  const build = new Function("isSame", ...columns.map((_, column) => `pack${column}`), source);
  return build(isSame, ...columns.map(({ pack }) => pack));
}

function isSame(list: number[], last: number[] | undefined): boolean {
  if (list.length !== last?.length) return false;
  for (let index = 0; index < list.length; index++) if (list[index] !== last[index]) return false;
  return true;
}
