/** Every stored record is record: a CRC-32 of the rest (4 bytes), the format version (1), whether it is deflated (1). */
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";

const RECORD_VERSION = 1;
const HEAD_BYTES = 6;
const MAX_CONTENT_BYTES = 64 * 1024 * 1024;

/** A stored record that no further attempt can read. */
export class DamagedRecord extends Error {
  override name = "DamagedRecord";
}

export function encodeRecord(
  content: Uint8Array | string,
  { deflate }: { deflate: boolean } = { deflate: true },
): Buffer {
  const body = deflate ? deflateRawSync(content, { level: 1 }) : Buffer.from(content);
  const record = Buffer.concat([Buffer.from([0, 0, 0, 0, RECORD_VERSION, Number(deflate)]), body]);
  record.writeUInt32LE(crc32(record.subarray(4)));
  return record;
}

export function decodeRecord(stored: Uint8Array | null, what: string): Buffer {
  if (!(stored instanceof Uint8Array)) throw new DamagedRecord(`its ${what} is missing`);
  const record = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  if (record.length < HEAD_BYTES || record.readUInt32LE() !== crc32(record.subarray(4))) {
    throw new DamagedRecord(`its ${what} is torn or corrupt`);
  }
  if (record[4] !== RECORD_VERSION)
    throw new DamagedRecord(`its ${what} has format ${record[4]}, from a newer release`);
  const body = record.subarray(HEAD_BYTES);
  return record[5] ? inflateRawSync(body, { maxOutputLength: MAX_CONTENT_BYTES }) : body;
}
