import type { Sentence, TextValues } from "../text.ts";

/** A file that cannot be read as a replay. The message is fit to show to a player. */
export class ReplayError extends Error {
  override name = "ReplayError";
  readonly textCode: string | undefined;
  readonly values: TextValues | undefined;

  constructor(said: string | Sentence) {
    const { text, textCode, values }: Sentence = typeof said === "string" ? { text: said } : said;
    super(text);
    this.textCode = textCode;
    this.values = values;
  }
}

/** The command shows the detail, and a player is spared it. */
export function damaged(detail: string): ReplayError {
  return new ReplayError({ text: `This replay is damaged: ${detail}.`, textCode: "replayDamaged" });
}

/** Appends a whole number of up to 53 bits, seven bits to a byte. */
export function pushCount(bytes: number[], count: number): void {
  let rest = count;
  while (rest >= 128) {
    bytes.push((rest % 128) + 128);
    rest = Math.floor(rest / 128);
  }
  bytes.push(rest);
}

export function pushSigned(bytes: number[], value: number): void {
  pushCount(bytes, value < 0 ? -2 * value - 1 : 2 * value);
}

export function joinBytes(pieces: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("a description in it cannot be read");
  }
}

export class ByteReader {
  private readonly bytes: Uint8Array;
  private offset = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  count(): number {
    let value = 0;
    for (let weight = 1; weight < 2 ** 53; weight *= 128) {
      if (this.offset >= this.bytes.length) break;
      const byte = this.bytes[this.offset++];
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
    throw damaged("a number in it does not end");
  }

  signed(): number {
    const folded = this.count();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  take(length: number): Uint8Array {
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }
}
