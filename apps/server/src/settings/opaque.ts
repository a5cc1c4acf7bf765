import { pictureType } from "@matchblade/protocol/replay";
import { PNG } from "pngjs";

const PNG_INTERLACE_AT = 28;
/** By the name of a WebP file's first chunk: the byte whose bit 4 says that it has transparency. */
const WEBP_ALPHA_AT: Record<string, number> = { VP8X: 20, VP8L: 24 };

/** Whether a PNG or WebP picture is known to have no transparent pixel. */
export function isOpaque(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (pictureType(bytes) === "webp") return !(file[WEBP_ALPHA_AT[file.toString("latin1", 12, 16)]] & 0x10);
  // The library sets no bound on what an interlaced file inflates to.
  if (file[PNG_INTERLACE_AT] !== 0) return false;
  try {
    const { data } = PNG.sync.read(file);
    for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return false;
    return true;
  } catch {
    // Browsers read files that this library refuses.
    return false;
  }
}
