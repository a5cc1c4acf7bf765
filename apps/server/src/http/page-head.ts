/** What the server writes into the head of each page that it sends to players. */
import { hash } from "node:crypto";
import type { Request } from "express";
import type { ServerServices } from "../room/raid-room.ts";
import { siteUrlFor } from "./site-url.ts";

/**
 * Goes to the address in the script's `data-to`, if it has one. Otherwise it adds a missing final slash: the game's URLs are
 * relative, so they break at `/games/raid`, and a proxy that strips its prefix hides that from the server.
 */
export const INLINE_SCRIPT =
  'if(document.currentScript.dataset.to)location.replace(document.currentScript.dataset.to);else if(!/\\/(index\\.html)?$/.test(location.pathname))location.replace(location.origin+location.pathname+"/"+location.search+location.hash)';

export const INLINE_SCRIPT_SOURCE = `'sha256-${hash("sha256", INLINE_SCRIPT, "base64")}'`;

/** What a chat app shows for a link. */
export interface Preview {
  title: string;
  description?: string;
}

const TAGLINE = "A co-op boss raid, fought on a match-3 board. It plays in your browser.";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Open Graph's tags, which chat apps read, and the one that asks some of them for a large picture. */
export function previewTags(request: Request, services: ServerServices, preview: Preview): string {
  const properties = {
    type: "website",
    site_name: services.settings.server.name,
    title: preview.title,
    description: preview.description ?? TAGLINE,
    image: `${siteUrlFor(request, services)}preview.jpg`,
    "image:width": "1200",
    "image:height": "630",
  };
  return Object.entries(properties)
    .map(([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join("\n");
}
