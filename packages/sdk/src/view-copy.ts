import { FIELDS, type RaidView } from "@matchblade/sim";

type Row = Record<string, unknown>;

const { raid: RAID_FIELDS, ...PART_FIELDS } = Object.fromEntries(
  Object.entries(FIELDS).map(([table, fields]) => [
    table,
    Object.entries<{ seen: boolean }>(fields).flatMap(([name, { seen }]) => (seen ? [name] : [])),
  ]),
);

function copyRow(row: Row, names: string[]): Row {
  const copy: Row = {};
  for (const name of names) {
    const value = row[name];
    copy[name] = Array.isArray(value) ? value.slice() : value;
  }
  return copy;
}

/** Shares nothing with `view`, and leaves out what the simulation's state holds beyond a player's sight. */
export function copyView(view: RaidView): RaidView {
  const whole = view as unknown as Record<string, Row | Row[]>;
  const copy = copyRow(whole, RAID_FIELDS);
  for (const [table, names] of Object.entries(PART_FIELDS)) {
    const part = whole[table];
    copy[table] = Array.isArray(part) ? part.map((row) => copyRow(row, names)) : copyRow(part, names);
  }
  return copy as unknown as RaidView;
}
