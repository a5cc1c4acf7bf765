import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import type { Catalogue, OfferedLanguage } from "@matchblade/protocol";
import type { Page } from "playwright-core";

export const FIRST_LOAD_BUDGET_KB = 400;

/** A response's size as gzip. Browsers accept the smaller Brotli only over HTTPS or from their own machine. */
async function gzipBytes(address: string): Promise<number> {
  const [response] = await once(get(address, { headers: { "accept-encoding": "gzip" } }), "response");
  return (await buffer(response)).length;
}

/** Runs in the page. Lays a text out at both weights, so that the browser fetches the parts of the font that it needs. */
async function loadLetters(text: string): Promise<void> {
  const lines = ["span", "b"].map((tag) => Object.assign(document.createElement(tag), { textContent: text }));
  document.body.append(...lines);
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  for (const line of lines) line.remove();
}

/**
 * Records what an English page fetches from a server from now on. The returned function, called while the page is open,
 * gives the total in KB of gzip for the heaviest language: it adds the largest catalogue, and every language's letters.
 */
export function watchDownloads(page: Page, url: string): () => Promise<number> {
  const addresses = new Set<string>();
  page.on("request", (request) => {
    if (request.method() === "GET" && request.url().startsWith(url)) addresses.add(request.url());
  });
  return async () => {
    const { languages }: { languages: OfferedLanguage[] } = await (await fetch(`${url}/languages/offered.json`)).json();
    const catalogues = languages.map(({ language }) => `${url}/languages/catalogue.json?wanted=${language}`);
    for (const address of catalogues) {
      const { messages }: Catalogue = await (await fetch(address)).json();
      await page.evaluate(loadLetters, [...new Set(Object.values(messages).join())].join(""));
    }
    const largest = Math.max(...(await Promise.all(catalogues.map(gzipBytes))));
    return (await Promise.all([...addresses].map(gzipBytes))).reduce((sum, size) => sum + size, largest) / 1000;
  };
}
