/** Looks up an id that the table may lack, such as one from a host's own rules or an old replay. */
export function entryOf<Entry>(table: Readonly<Record<string, Entry>>, id: string | number): Entry | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
