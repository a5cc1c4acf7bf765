import { hash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { sentence } from "@matchblade/protocol";
import express, { type RequestHandler, Router } from "express";
import { sendSentence } from "./plain-text.ts";

/**
 * The page's URLs are relative, so they break at `/games/raid` with no final slash. A proxy that strips its prefix
 * hides that from the server: only the page itself can tell.
 */
const ADD_FINAL_SLASH =
  'if(!/\\/(index\\.html)?$/.test(location.pathname))location.replace(location.origin+location.pathname+"/"+location.search+location.hash)';

export const INLINE_SCRIPT_SOURCE = `'sha256-${hash("sha256", ADD_FINAL_SLASH, "base64")}'`;

const SUFFIXES = { br: ".br", gzip: ".gz" };
/** Matches the built assets. Their names contain a hash of their contents, so they can be cached for ever. */
const ASSET = /^\/assets\/[\w-][\w.-]*$/;

/** Serves the built client. */
export function pageRoutes(clientDir: string | undefined, correctsEnglish: () => boolean): Router {
  const router = Router();
  router.get(["/", "/index.html"], async (_request, response) => {
    const page = clientDir && (await readFile(join(clientDir, "index.html"), "utf8").catch(() => undefined));
    response.set("Cache-Control", "no-cache");
    const added = `<script>${ADD_FINAL_SLASH}</script>${correctsEnglish() ? '<meta name="english-corrected">' : ""}`;
    if (page) response.type("html").send(page.replace(/<head[^>]*>/i, (head) => head + added));
    else sendSentence(response.status(503), sentence("clientNotBuilt"));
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
