export { ReplayError } from "./bytes.ts";
export { ChapterReader, type ReplayFrame } from "./chapter-reader.ts";
export { ChapterWriter } from "./chapter-writer.ts";
export {
  CHAPTER_TICKS,
  checkReplaySize,
  MAX_REPLAY_BYTES,
  REPLAY_VERSION,
  readBlocks,
} from "./container.ts";
export { REPLAY_EXTENSION } from "./extension.ts";
export type { ReplayHeader } from "./header.ts";
export { MAX_PICTURES, type Pictures, pictureIdsOf, pictureMistake, pictureType } from "./pictures.ts";
export { type Replay, readReplay, writeReplay } from "./replay.ts";
