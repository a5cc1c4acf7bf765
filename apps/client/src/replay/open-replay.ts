import { checkReplaySize, readReplay } from "@matchblade/protocol/replay";
import type { Arena } from "../arena/frame.ts";
import { addPictures } from "../content/pictures.ts";
import { translatedData } from "../language/text.ts";
import { Playback } from "./playback.ts";

export { Viewer } from "./viewer.tsx";

/** A module of its own, so that the file reader and the viewer are fetched only by those who watch a replay. */
export async function openReplay(file: Blob, arena: Arena): Promise<Playback> {
  checkReplaySize(file.size);
  const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
  await addPictures(replay.pictures);
  return new Playback({ ...replay, rules: translatedData(replay.rules) }, arena);
}
