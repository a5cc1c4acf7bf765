/** A stored record: a CRC-32 of the rest (4 bytes), the format version (1), whether it is deflated (1), the content. */
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { FORMAT_VERSIONS } from "./format-versions.ts";

const RECORD_VERSION = FORMAT_VERSIONS.record;
const HEAD_BYTES = 6;
const MAX_CONTENT_BYTES = 64 * 1024 * 1024;
/** Each call's last chunk stays in memory until a full collection, which is rare in a storage thread. */
const DEFLATE = { level: 1, chunkSize: 4096 };

/** A stored record that no further attempt can read. */
export class DamagedRecord extends Error {
  override name = "DamagedRecord";
}

export function encodeRecord(
  content: Uint8Array | string,
  { deflate }: { deflate: boolean } = { deflate: true },
): Buffer {
  const body = deflate ? deflateRawSync(content, DEFLATE) : Buffer.from(content);
  const record = Buffer.concat([Buffer.from([0, 0, 0, 0, RECORD_VERSION, Number(deflate)]), body]);
  record.writeUInt32LE(crc32(record.subarray(4)));
  return record;
}

function isIntact(stored: Uint8Array): boolean {
  if (stored.length < HEAD_BYTES) return false;
  return new DataView(stored.buffer, stored.byteOffset).getUint32(0, true) === crc32(stored.subarray(4));
}

/** `what` names the record in the message of a `DamagedRecord`. */
export function decodeRecord(stored: Uint8Array | null, what: string): Buffer {
  if (!(stored instanceof Uint8Array)) throw new DamagedRecord(`its ${what} is missing`);
  if (!isIntact(stored)) throw new DamagedRecord(`its ${what} is torn or corrupt`);
  if (stored[4] !== RECORD_VERSION) throw new DamagedRecord(`its ${what} has the unknown format ${stored[4]}`);
  const body = Buffer.from(stored.buffer, stored.byteOffset + HEAD_BYTES, stored.length - HEAD_BYTES);
  return stored[5] ? inflateRawSync(body, { maxOutputLength: MAX_CONTENT_BYTES }) : body;
}
