import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import type { Page } from "playwright-core";

export const FIRST_LOAD_BUDGET_KB = 400;

/** A response's size as gzip. Browsers accept the smaller Brotli only over HTTPS or from their own machine. */
async function gzipBytes(address: string): Promise<number> {
  const [response] = await once(get(address, { headers: { "accept-encoding": "gzip" } }), "response");
  return (await buffer(response)).length;
}

/** Records what a page fetches from a server from now on. The returned function gives the total, in KB of gzip. */
export function watchDownloads(page: Page, url: string): () => Promise<number> {
  const addresses = new Set<string>();
  page.on("request", (request) => {
    if (request.method() === "GET" && request.url().startsWith(url)) addresses.add(request.url());
  });
  return async () => (await Promise.all([...addresses].map(gzipBytes))).reduce((sum, size) => sum + size) / 1000;
}
