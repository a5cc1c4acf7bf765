import { setImmediate as nextTurn } from "node:timers/promises";
import { ChapterReader, ChapterWriter, ReplayError, readBlocks } from "@matchblade/protocol/replay";
import { type Raid, step } from "@matchblade/sim";
import { readInputLog } from "../journal/input-log.ts";

/** About a millisecond of work, after which a request may have its turn. */
const TICKS_PER_TURN = 50;

/** A chapter that is past a reader's limits is left out, so that the rest of the replay can be watched. */
function closeIfReadable(chapter: ChapterWriter): Uint8Array {
  const block = chapter.close();
  try {
    new ChapterReader(readBlocks(block)[0]);
    return block;
  } catch (error) {
    if (error instanceof ReplayError) return new Uint8Array();
    throw error;
  }
}

/**
 * Runs an input log again from its checkpoint, and encodes the frames as chapters of a replay, so that live ticks need
 * not record any. Without a raid, the chapters hold the inputs alone.
 */
export async function encodeChapters(fromTick: number, inputLog: Uint8Array, raid?: Raid): Promise<Uint8Array> {
  const chapters: Uint8Array[] = [];
  const open = (tick: number): ChapterWriter => {
    const writer = new ChapterWriter(tick);
    if (raid) writer.show(raid, []);
    return writer;
  };

  let tick = fromTick;
  let chapter = open(tick);
  for (const inputs of readInputLog(inputLog)) {
    if (chapter.isFull) {
      chapters.push(closeIfReadable(chapter));
      chapter = open(tick);
    }
    chapter.play(inputs);
    if (raid) chapter.show(raid, step(raid, inputs));
    if (++tick % TICKS_PER_TURN === 0) await nextTurn();
  }
  return Buffer.concat([...chapters, closeIfReadable(chapter)]);
}
