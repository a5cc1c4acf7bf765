import type { Schema } from "@colyseus/schema";
import { FIELD_VALUES, fieldNames } from "../colyseus-internals.ts";
import type { Column } from "./columns.ts";

/** Writes an entity to one schema instance. */
export type WriteRow = (entity: object, wire: Schema) => void;

const writers = new WeakMap<object, Map<readonly Column[], WriteRow>>();

/** For every instance of `wire`'s class. It is for the server only, because a page may not compile code. */
export function rowWriter(wire: Schema, columns: readonly Column[]): WriteRow {
  const ofClass = writers.get(wire.constructor) ?? new Map<readonly Column[], WriteRow>();
  const write = ofClass.get(columns) ?? compileWriter(fieldNames(wire), columns);
  writers.set(wire.constructor, ofClass.set(columns, write));
  return write;
}

/**
 * Builds a function with a line for each column. It runs for every entity at every tick, and V8
 * reads a property that is named in the source many times faster than one that is named by a variable. A schema's
 * accessors are slow even when nothing changes, so each line first compares with the value that the instance holds.
 */
function compileWriter(wireNames: string[], columns: readonly Column[]): WriteRow {
  const lines = columns.map(({ name, field }, column) => {
    const index = wireNames.indexOf(name);
    const source = field ? `entity.${field}` : "entity";
    return `if ((packed = pack${column}(${source})) !== values[${index}]) wire.${name} = packed;`;
  });
  const source = `return (entity, wire) => { const values = wire[FIELD_VALUES]; let packed; ${lines.join("\n")} };`;
  const build = new Function("FIELD_VALUES", ...columns.map((_, column) => `pack${column}`), source);
  return build(FIELD_VALUES, ...columns.map(({ pack }) => pack));
}
