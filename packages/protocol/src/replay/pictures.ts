import { bossIdsOf, type RaidSetup, type Rules } from "@matchblade/sim";
import { imageDimensionsFromData } from "image-dimensions";
import { enemiesOf, isPictureId, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, PICTURE_ID_LENGTH } from "../pictures.ts";
import { damaged, joinBytes } from "./bytes.ts";
import { type Block, packBlock, unpackBlock } from "./container.ts";

/** Files by their id. */
export type Pictures = ReadonlyMap<string, Uint8Array>;

/** All that one pack can bring, so a replay holds every picture of a fight. */
export const MAX_PICTURES = 16;

/** The name and checksum of the chunk that ends every PNG file. */
const PNG_END = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];

export function pictureType(bytes: Uint8Array): string | undefined {
  return imageDimensionsFromData(bytes)?.type;
}

function isWhole(bytes: Uint8Array, type: string): boolean {
  if (type === "png") return bytes.some((_, at) => PNG_END.every((byte, index) => bytes[at + index] === byte));
  // A WebP file states how many bytes follow its first eight.
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length;
}

/** Why a file cannot be a pack's picture, as the end of a sentence about it. The pixels are not decoded. */
export function pictureMistake(bytes: Uint8Array): string | undefined {
  if (bytes.length > MAX_PICTURE_BYTES) return `is over ${MAX_PICTURE_BYTES / 1000} kB. WebP is smaller than PNG`;
  const image = imageDimensionsFromData(bytes);
  if (!image) return "is not a PNG or WebP picture";
  const { type, width, height } = image;
  if (type !== "png" && type !== "webp") return `is a ${type.toUpperCase()} picture. Save it as PNG or WebP`;
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_PICTURE_PIXELS) {
    return `is ${width} by ${height} pixels, and each side must be from 1 to ${MAX_PICTURE_PIXELS}`;
  }
  return isWhole(bytes, type) ? undefined : "is cut off. Copy it again";
}

/** The ids of the pictures that a raid can show. */
export function pictureIdsOf(rules: Rules, setup: Pick<RaidSetup, "bossId" | "laterBossIds">): string[] {
  const enemies = bossIdsOf(setup).flatMap((id) => enemiesOf(rules, id));
  return [...new Set(enemies.map(({ picture }) => picture))].filter(isPictureId).slice(0, MAX_PICTURES);
}

/** The block holds the id as text, and then the file. */
export function packPicture(id: string, bytes: Uint8Array): Uint8Array {
  return packBlock({ kind: "picture", fromTick: 0, ticks: 0 }, joinBytes([new TextEncoder().encode(id), bytes]));
}

export function readPictures(blocks: readonly Block[]): Pictures {
  if (blocks.length > MAX_PICTURES) throw damaged("it has too many pictures");
  return new Map(
    blocks.map(unpackBlock).map((content) => {
      const id = new TextDecoder().decode(content.subarray(0, PICTURE_ID_LENGTH));
      const bytes = content.subarray(PICTURE_ID_LENGTH);
      if (!isPictureId(id) || pictureMistake(bytes)) throw damaged("one of its pictures cannot be shown");
      return [id, bytes];
    }),
  );
}
