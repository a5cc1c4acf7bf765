/** The pictures of packs' enemies, from the server or from a replay. */
import { isPictureId, picturePath } from "@matchblade/protocol";
import { signal } from "@preact/signals";
import { fetchFile } from "../api/server.ts";

const RETRY_MS = 10_000;

/** Replaced when a picture arrives, so that whatever showed a stand-in is drawn again. */
export const loadedPictures = signal<ReadonlyMap<string, ImageBitmap>>(new Map());
const asked = new Set<string>();

/** A file that the browser cannot decode stays missing. */
async function decode(id: string, file: Blob): Promise<void> {
  const image = await createImageBitmap(file).catch(() => undefined);
  if (image) loadedPictures.value = new Map(loadedPictures.peek()).set(id, image);
}

async function download(id: string): Promise<void> {
  const response = await fetchFile(picturePath(id));
  if (response.ok) await decode(id, await response.blob());
  else if (response.status !== 404) throw new Error(`HTTP ${response.status}`);
}

/** A pack's picture, or undefined until it has arrived. The first call starts the download. */
export function pictureOf(id: string | undefined): ImageBitmap | undefined {
  if (!isPictureId(id)) return undefined;
  const image = loadedPictures.value.get(id);
  if (!image && !asked.has(id)) {
    asked.add(id);
    download(id).catch(() => setTimeout(() => asked.delete(id), RETRY_MS));
  }
  return image;
}

export async function addPictures(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const fresh = [...files].filter(([id]) => !loadedPictures.peek().has(id));
  await Promise.all(fresh.map(([id, bytes]) => decode(id, new Blob([bytes.slice()]))));
}
