import { FIELDS } from "@matchblade/sim";

const ROUNDED_UP = ["health", "maxHealth", "heart", "maxHeart"];
const ROUNDED_DOWN = ["shards", "toughness", "soulfire", "form", "maxShards", "maxToughness", "maxSoulfire"];

/** Every field of a raid that `fields` marks as seen, each passed through `show`. */
export function seenPart(raid: any, fields: any, show: (value: any, field: any, path: string[]) => unknown): any {
  const row = (table: string, entity: any) =>
    Object.fromEntries(
      Object.entries<any>(fields[table])
        .filter(([, field]) => field.seen)
        .map(([name, field]) => [name, show(entity[name], field, [table, name])]),
    );
  const { raid: _, ...tables } = fields;
  const parts = Object.keys(tables).map((table) => [
    table,
    Array.isArray(raid[table]) ? raid[table].map((entity) => row(table, entity)) : row(table, raid[table]),
  ]);
  return { ...row("raid", raid), ...Object.fromEntries(parts) };
}

/** What docs/protocol.md promises that a client sees of a raid. */
export function asSent(raid: any, fields: any = FIELDS): any {
  return seenPart(raid, fields, (value, { type, scale }, [table, name]) => {
    if (type !== "number") return structuredClone(value);
    if (ROUNDED_UP.includes(name)) return Math.ceil(value);
    if (ROUNDED_DOWN.includes(name) && `${table}.${name}` !== "fighters.form") return Math.floor(value);
    return Math.round(value * scale) / scale + 0;
  });
}
