/**
 * The outside of a replay file: "MBREPLAY", a 16-bit format version, then a header block, a block for each
 * picture and the chapters' blocks.
 *
 * A block is, in little-endian order: CRC-32 of all that follows in the block (4 bytes), kind (1), first tick (4),
 * ticks (2), content length (4), deflated length (4), and the deflated content.
 */
import crc32 from "crc-32";
import { deflateSync, Inflate } from "fflate";
import { sentence } from "../sentences.ts";
import { damaged, joinBytes, ReplayError } from "./bytes.ts";

/** Each format only adds to the one before: 2 has pictures, and in 3 a chapter lists its codes. */
export const REPLAY_VERSION = 3;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
export const CHAPTER_TICKS = 600;

const MAGIC = new TextEncoder().encode("MBREPLAY");
const PREAMBLE_BYTES = MAGIC.length + 2;
const BLOCK_HEAD_BYTES = 19;
const MAX_CONTENT_BYTES = 2 * 1024 * 1024;
const MAX_DEFLATED_BYTES = 512 * 1024;
/** Five hours, for a run of several fights. */
export const MAX_TICK = 360_000;
/** Enough for the longest raid with a checkpoint, and so a chapter, every second. */
const MAX_BLOCKS = 20_000;
/** Unpacked, in all. */
const MAX_TOTAL_CONTENT_BYTES = 64 * 1024 * 1024;
/** Deflate can grow a thousandfold, so a block is unpacked in slices and given up once it passes its stated length. */
const SLICE_BYTES = 2048;
const HEADER_SLACK_BYTES = 1024;
const KINDS = ["header", "shown", "unshown", "picture"] as const;

export interface BlockLabel {
  kind: (typeof KINDS)[number];
  fromTick: number;
  ticks: number;
}

export interface Block extends BlockLabel {
  contentBytes: number;
  deflated: Uint8Array;
}

export function packBlock({ kind, fromTick, ticks }: BlockLabel, content: Uint8Array): Uint8Array {
  const deflated = deflateSync(content);
  const block = joinBytes([new Uint8Array(BLOCK_HEAD_BYTES), deflated]);
  const head = new DataView(block.buffer);
  head.setUint8(4, KINDS.indexOf(kind));
  head.setUint32(5, fromTick, true);
  head.setUint16(9, ticks, true);
  head.setUint32(11, content.length, true);
  head.setUint32(15, deflated.length, true);
  head.setInt32(0, crc32.buf(block.subarray(4)), true);
  return block;
}

export function unpackBlock({ deflated, contentBytes }: Block): Uint8Array {
  const content = new Uint8Array(contentBytes);
  let filled = 0;
  const inflate = new Inflate((piece) => {
    // This throws if the piece does not fit.
    content.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < deflated.length; at += SLICE_BYTES) {
      inflate.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
    }
    return content;
  } catch {
    throw damaged("a block cannot be unpacked");
  }
}

export function joinBlocks(blocks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  return joinBytes([MAGIC, [REPLAY_VERSION % 256, REPLAY_VERSION >> 8], ...blocks]);
}

/** Call it with a file's size before reading the file. */
export function checkReplaySize(bytes: number): void {
  if (bytes <= MAX_REPLAY_BYTES) return;
  throw new ReplayError(sentence("replayTooLarge", { megabytes: MAX_REPLAY_BYTES / 1024 / 1024 }));
}

export function cutOff(): ReplayError {
  return new ReplayError(sentence("replayCutOff"));
}

export function splitBlocks(file: Uint8Array): Block[] {
  checkReplaySize(file.length);
  if (file.length === 0) throw new ReplayError(sentence("replayEmpty"));
  if (!MAGIC.every((byte, index) => index >= file.length || file[index] === byte)) {
    throw new ReplayError(sentence("notAReplay"));
  }
  if (file.length < PREAMBLE_BYTES) throw cutOff();
  const version = file[MAGIC.length] + 256 * file[MAGIC.length + 1];
  if (version < 1 || version > REPLAY_VERSION) {
    throw new ReplayError(sentence("replayTooNew", { version, newest: REPLAY_VERSION }));
  }
  const blocks = readBlocks(file.subarray(PREAMBLE_BYTES));
  if (blocks.reduce((total, block) => total + block.contentBytes, 0) > MAX_TOTAL_CONTENT_BYTES) {
    throw damaged("it unpacks to more than any raid can");
  }
  return blocks;
}

/** Splits runs of packed blocks into single ones, and keeps those that fit in a file after `before`. */
export function blocksThatFit(before: readonly Uint8Array[], runs: readonly Uint8Array[]): Uint8Array[] {
  const kept: Uint8Array[] = [];
  // The header grows a little once it counts the chapters.
  let [fileBytes, contentBytes] = [PREAMBLE_BYTES + HEADER_SLACK_BYTES, HEADER_SLACK_BYTES];
  for (const run of [...before, ...runs]) {
    let offset = 0;
    for (const block of readableBlocks(run)) {
      const length = BLOCK_HEAD_BYTES + block.deflated.length;
      fileBytes += length;
      contentBytes += block.contentBytes;
      if (fileBytes > MAX_REPLAY_BYTES || contentBytes > MAX_TOTAL_CONTENT_BYTES || kept.length === MAX_BLOCKS)
        return kept.slice(before.length);
      kept.push(run.subarray(offset, offset + length));
      offset += length;
    }
  }
  return kept.slice(before.length);
}

function readableBlocks(run: Uint8Array): Block[] {
  try {
    return readBlocks(run);
  } catch {
    return [];
  }
}

export function readBlocks(bytes: Uint8Array): Block[] {
  const blocks: Block[] = [];
  for (let offset = 0; offset < bytes.length; ) {
    if (offset + BLOCK_HEAD_BYTES > bytes.length) throw cutOff();
    const head = new DataView(bytes.buffer, bytes.byteOffset + offset, BLOCK_HEAD_BYTES);
    const deflatedBytes = head.getUint32(15, true);
    if (deflatedBytes > MAX_DEFLATED_BYTES) throw damaged("a block is too large");
    const end = offset + BLOCK_HEAD_BYTES + deflatedBytes;
    if (end > bytes.length) throw cutOff();
    if (head.getInt32(0, true) !== crc32.buf(bytes.subarray(offset + 4, end))) {
      throw damaged("its contents do not match their checksum");
    }
    const block: Block = {
      kind: KINDS[head.getUint8(4)],
      fromTick: head.getUint32(5, true),
      ticks: head.getUint16(9, true),
      contentBytes: head.getUint32(11, true),
      deflated: bytes.subarray(offset + BLOCK_HEAD_BYTES, end),
    };
    if (!block.kind) throw damaged("a block is of no known kind");
    if (block.contentBytes > MAX_CONTENT_BYTES || block.ticks > CHAPTER_TICKS) throw damaged("a block is too large");
    if (blocks.push(block) > MAX_BLOCKS || block.fromTick + block.ticks > MAX_TICK) throw damaged("it is too long");
    offset = end;
  }
  return blocks;
}
