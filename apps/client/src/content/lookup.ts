/** The entry for an id that came over the wire, where a newer server may use one that this client does not have. */
export function entryOf<Entry>(table: Readonly<Record<string, Entry>>, id: string | number): Entry | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
