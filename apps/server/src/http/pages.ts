import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { sentence } from "@matchblade/protocol";
import express, { type RequestHandler, Router } from "express";
import type { ServerServices } from "../room/raid-room.ts";
import { INLINE_SCRIPT, previewTags } from "./page-head.ts";
import { sendSentence } from "./plain-text.ts";

const SUFFIXES = { br: ".br", gzip: ".gz" };
/** Matches the built assets. Their names contain a hash of their contents, so they can be cached for ever. */
const ASSET = /^\/assets\/[\w-][\w.-]*$/;

/** Serves the built client. */
export function pageRoutes(
  clientDir: string | undefined,
  services: ServerServices,
  correctsEnglish: () => boolean,
): Router {
  const router = Router();
  router.get(["/", "/index.html"], async (request, response) => {
    const page = clientDir && (await readFile(join(clientDir, "index.html"), "utf8").catch(() => undefined));
    response.set("Cache-Control", "no-cache");
    const added = `<script>${INLINE_SCRIPT}</script>${correctsEnglish() ? '<meta name="english-corrected">' : ""}`;
    if (!page) return sendSentence(response.status(503), sentence("clientNotBuilt"));
    const tags = previewTags(request, services, { title: services.settings.server.name });
    response
      .type("html")
      .send(page.replace(/<head[^>]*>/i, (head) => head + added).replace(/<\/head>/i, (end) => tags + end));
  });
  if (clientDir) router.use(chooseEncoding(clientDir), express.static(clientDir, { index: false, redirect: false }));
  return router;
}

/** Points a request for an asset at the compressed copy that the build left beside it. */
function chooseEncoding(clientDir: string): RequestHandler {
  const exists = (path: string): Promise<boolean> => stat(join(clientDir, path)).then(Boolean, () => false);
  return async (request, response, next) => {
    const { path, method } = request;
    if ((method !== "GET" && method !== "HEAD") || !ASSET.test(path) || !(await exists(path))) return next();
    response.set("Cache-Control", "public, max-age=31536000, immutable").vary("Accept-Encoding");
    for (const [encoding, suffix] of Object.entries(SUFFIXES)) {
      if (!request.acceptsEncodings(encoding) || !(await exists(path + suffix))) continue;
      response.set("Content-Encoding", encoding).type(extname(path));
      request.url = path + suffix;
      break;
    }
    next();
  };
}
