import { closeSync, openSync, writeSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

/** Zeroes one page of a table or index of a SQLite file that is not in use: its middle leaf. */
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

/** For `serve`'s `under`. No file may grow at all, which is what a full disk comes to. */
export const ON_A_FULL_DISK = ["sh", "-c", 'ulimit -S -f 0 && exec "$@"', "sh"];

/** For `serve`'s `under`. Root may write to a read-only file, so a server that root starts gives up that right. */
export const OBEYING_PERMISSIONS = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
