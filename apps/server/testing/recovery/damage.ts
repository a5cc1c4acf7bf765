import { closeSync, openSync, writeSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

/** Zeroes the middle leaf page of a table or index, in a SQLite file that is not in use. */
export function zeroPageOf(file: string, name: string): void {
  const database = new DatabaseSync(file);
  database.exec("pragma wal_checkpoint(truncate)");
  const leaves = database.prepare("select pgoffset, pgsize from dbstat where name = ? and pagetype = 'leaf'").all(name);
  database.close();
  const { pgoffset, pgsize } = leaves[leaves.length >> 1];
  const descriptor = openSync(file, "r+");
  writeSync(descriptor, Buffer.alloc(Number(pgsize)), 0, Number(pgsize), Number(pgoffset));
  closeSync(descriptor);
}

/** Pass this as `serve`'s `under` to imitate a full disk: no file may grow. */
export const ON_A_FULL_DISK = ["sh", "-c", 'ulimit -S -f 0 && exec "$@"', "sh"];

/** Pass this as `serve`'s `under` to make file permissions bind the server even when root starts it. */
export const OBEYING_PERMISSIONS = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
