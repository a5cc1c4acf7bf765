/** The rows of the journal. Each holds the newest piece of every running raid's input log, so a write costs one row. */
import { decodeRecord, encodeRecord } from "../database/record-codec.ts";

export interface LogPiece {
  /** The tick of the checkpoint that the log follows. */
  fromTick: number;
  /** Where in the log these bytes belong. */
  offset: number;
  bytes: Uint8Array;
}

export interface JournalPiece extends LogPiece {
  id: string;
  epoch: number;
}

type IndexEntry = [id: string, epoch: number, fromTick: number, offset: number, length: number];

/** A line of JSON that lists the pieces, then their bytes. */
export function packPieces(pieces: readonly JournalPiece[]): Uint8Array {
  const index = pieces.map(
    ({ id, epoch, fromTick, offset, bytes }): IndexEntry => [id, epoch, fromTick, offset, bytes.length],
  );
  const content = Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...pieces.map((piece) => piece.bytes)]);
  return encodeRecord(content, { deflate: false });
}

export function unpackPieces(row: Uint8Array): JournalPiece[] {
  const content = decodeRecord(row, "journal record");
  let end = content.indexOf("\n") + 1;
  return (JSON.parse(content.toString("utf8", 0, end)) as IndexEntry[]).map(([id, epoch, fromTick, offset, length]) => {
    end += length;
    return { id, epoch, fromTick, offset, bytes: content.subarray(end - length, end) };
  });
}

/** Joins one log's pieces, oldest first, as far as the first gap. They overlap where a write was retried. */
export function joinPieces(pieces: readonly LogPiece[]): Buffer {
  const parts: Uint8Array[] = [];
  let length = 0;
  for (const { offset, bytes } of pieces) {
    if (offset > length) break;
    parts.push(bytes.subarray(length - offset));
    length = Math.max(length, offset + bytes.length);
  }
  return Buffer.concat(parts);
}
