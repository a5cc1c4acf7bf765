import { rulesToDraw } from "@matchblade/formats";
import type { Rules, StepInputs } from "@matchblade/sim";
import { bossIdsOf } from "@matchblade/sim";
import { sentence } from "../sentences.ts";
import { damaged, ReplayError } from "./bytes.ts";
import { ChapterReader, type ReplayFrame } from "./chapter-reader.ts";
import { type Block, blocksThatFit, cutOff, joinBlocks, splitBlocks } from "./container.ts";
import { packHeader, type ReplayHeader, readHeader } from "./header.ts";
import { type Pictures, packPicture, readPictures } from "./pictures.ts";

/** Two, so that drawing between the last frame of one chapter and the first of the next unpacks neither again. */
const OPEN_CHAPTERS = 2;

export interface Replay {
  header: ReplayHeader;
  /** For drawing. */
  rules: Rules;
  /** Those of its enemies that came from a pack. */
  pictures: Pictures;
  /** Frames run from 0 to this. */
  ticks: number;
  /** Every tick has its inputs and its picture. */
  complete: boolean;
  /** A fresh view for any tick. Where the picture is missing it gives the next frame there is, without events. */
  frameAt(tick: number): ReplayFrame;
  /** The inputs of the step that led to this tick. */
  inputsAt(tick: number): StepInputs | undefined;
}

function endOf(chapter: Block): number {
  return chapter.fromTick + chapter.ticks;
}

/** Checks the whole file and unpacks chapters as they are needed. Throws `ReplayError`, as the methods may. */
export function readReplay(file: Uint8Array): Replay {
  const [first, ...rest] = splitBlocks(file);
  const chapters = rest.filter(({ kind }) => kind !== "picture");
  if (!first) throw cutOff();
  const header = readHeader(first);
  const { ticks } = header.summary;
  if (chapters.length < header.chapters) throw cutOff();
  if (chapters.length > header.chapters) throw damaged("something was added to its end");

  let reached = 0;
  for (const chapter of chapters) {
    if (chapter.kind === "header" || chapter.fromTick < reached || endOf(chapter) > ticks) {
      throw damaged("its chapters are out of order");
    }
    reached = endOf(chapter);
  }
  const shown = chapters.filter((chapter) => chapter.kind === "shown");
  const rules = rulesToDraw(header.rules);
  if (!bossIdsOf(header.setup).every((id) => Object.hasOwn(rules.bosses, id))) {
    throw damaged("its rules do not describe its boss");
  }

  const open = new Map<Block, ChapterReader>();
  function reader(chapter: Block): ChapterReader {
    const found = open.get(chapter) ?? new ChapterReader(chapter);
    open.delete(chapter);
    open.set(chapter, found);
    if (open.size > OPEN_CHAPTERS) open.delete(open.keys().next().value as Block);
    return found;
  }

  return {
    header,
    rules,
    pictures: readPictures(rest.filter(({ kind }) => kind === "picture")),
    ticks,
    complete: shown.length > 0 && shown.reduce((total, chapter) => total + chapter.ticks, 0) === ticks,
    frameAt(wanted: number): ReplayFrame {
      const chapter = shown.find((candidate) => wanted <= endOf(candidate)) ?? shown.at(-1);
      if (!chapter) throw new ReplayError(sentence("replayUnseen"));
      const tick = Math.min(Math.max(Math.floor(wanted), chapter.fromTick), endOf(chapter));
      const frame = reader(chapter).frameAt(tick, header.setup, rules);
      return wanted >= tick + 1 ? { view: frame.view, events: [] } : frame;
    },
    inputsAt(tick: number): StepInputs | undefined {
      const chapter = chapters.find((candidate) => tick > candidate.fromTick && tick <= endOf(candidate));
      return chapter && reader(chapter).inputsAt(tick);
    },
  };
}

/** Each of `encoded` is one or more closed chapters, end to end. Any that a reader would refuse are left out. */
export function writeReplay(
  header: Omit<ReplayHeader, "chapters">,
  encoded: readonly Uint8Array[],
  pictures: Pictures = new Map(),
): Uint8Array<ArrayBuffer> {
  const pictureBlocks = [...pictures].map(([id, bytes]) => packPicture(id, bytes));
  const chapters = blocksThatFit([packHeader({ ...header, chapters: 0 }), ...pictureBlocks], encoded);
  return joinBlocks([packHeader({ ...header, chapters: chapters.length }), ...pictureBlocks, ...chapters]);
}
