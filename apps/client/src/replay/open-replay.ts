import { checkReplaySize, readReplay } from "@matchblade/protocol/replay";
import { refreshServerInfo, serverInfo } from "../api/server.ts";
import type { Arena } from "../arena/frame.ts";
import { addPictures } from "../content/pictures.ts";
import { translatedData } from "../language/text.ts";
import { Playback } from "./playback.ts";

export { Viewer } from "./viewer.tsx";

/** A module of its own, so that the file reader and the viewer are fetched only by those who watch a replay. */
export async function openReplay(file: Blob, arena: Arena): Promise<Playback> {
  checkReplaySize(file.size);
  const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
  // The server's info brings the translations of its own names.
  await Promise.all([addPictures(replay.pictures), serverInfo.peek() ?? refreshServerInfo().catch(() => {})]);
  return new Playback({ ...replay, rules: translatedData(replay.rules) }, arena);
}
