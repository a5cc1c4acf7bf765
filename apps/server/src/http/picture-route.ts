import { isPictureId, picturePath, RaidError } from "@matchblade/protocol";
import { pictureType } from "@matchblade/protocol/replay";
import { Router } from "express";
import type { Store } from "../persistence/store/store.ts";
import type { Settings } from "../room/services.ts";

/** Serves packs' pictures. It falls back on storage for a pack that was removed, or that only another node has. */
export function pictureRoute(settings: Settings, store: Store): Router {
  const stored = (id: string): Promise<Uint8Array | undefined> =>
    store.ask("storedPictures", [id]).then(
      (pictures) => pictures.get(id),
      (cause) => Promise.reject(new RaidError("serverError", undefined, { cause })),
    );
  return Router().get<string, { id: string }>(`/${picturePath(":id")}`, async (request, response, next) => {
    const { id } = request.params;
    const bytes = isPictureId(id) && (settings.pictures?.get(id) ?? (await stored(id)));
    if (!bytes) return next();
    response
      .set("Cache-Control", "private, max-age=31536000, immutable")
      .type(`image/${pictureType(bytes)}`)
      .send(Buffer.from(bytes));
  });
}
