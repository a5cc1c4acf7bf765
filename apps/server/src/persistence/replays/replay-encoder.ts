import { setImmediate as nextTurn } from "node:timers/promises";
import { CHAPTER_TICKS, ChapterReader, ChapterWriter, ReplayError, readBlocks } from "@matchblade/protocol/replay";
import { type Raid, step } from "@matchblade/sim";
import { readInputLog } from "../running-raids/input-log.ts";

/** The encoder yields to requests after this many ticks, which take about a millisecond. */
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

function openChapter(raid: Raid, fromTick: number = raid.tick): ChapterWriter {
  const writer = new ChapterWriter(fromTick);
  writer.show(raid, []);
  return writer;
}

/** Runs an input log again from its checkpoint and encodes the frames, so that live ticks need not record any. */
export async function encodeChapters(raid: Raid, inputLog: Uint8Array): Promise<Uint8Array> {
  const chapters: Uint8Array[] = [];
  let chapter = openChapter(raid);
  for (const inputs of readInputLog(inputLog)) {
    if (chapter.isFull) {
      chapters.push(closeIfReadable(chapter));
      chapter = openChapter(raid);
    }
    chapter.play(inputs);
    chapter.show(raid, step(raid, inputs));
    if (raid.tick % TICKS_PER_TURN === 0) await nextTurn();
  }
  return Buffer.concat([...chapters, closeIfReadable(chapter)]);
}

/** Shows the checkpoint as a still picture for a number of ticks. Another simulation's inputs cannot be run again. */
export function encodeStill(raid: Raid, ticks: number): Uint8Array {
  const chapters: Uint8Array[] = [];
  for (let done = 0; done < ticks; done += CHAPTER_TICKS) {
    const chapter = openChapter(raid, raid.tick + done);
    chapter.ticks = Math.min(CHAPTER_TICKS, ticks - done);
    chapters.push(closeIfReadable(chapter));
  }
  return Buffer.concat(chapters);
}
