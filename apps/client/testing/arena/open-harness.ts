import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { pageScript } from "./page-script.ts";

/** Playwright answers every request to this address itself, so no server is needed. */
const ORIGIN = "http://127.0.0.1";
const PAGE = '<!doctype html><link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>';

let bundling: Promise<string> | undefined;

/** Opens a page that has the global `harness`, under a policy that forbids `eval` and workers. */
export async function openHarness(
  browser: Browser,
  options: BrowserContextOptions,
): Promise<{ page: Page; errors: string[] }> {
  bundling ??= pageScript(new URL("./harness.ts", import.meta.url));
  const files: Record<string, { contentType: string; body: string }> = {
    "/": { contentType: "text/html", body: PAGE },
    "/page.css": { contentType: "text/css", body: "body { position: fixed; inset: 0; margin: 0 }" },
    "/page.js": { contentType: "text/javascript", body: await bundling },
  };
  const headers = {
    "content-security-policy": "default-src 'self'; worker-src 'none'",
    // These two headers isolate the page, which gives `performance.now` a finer resolution.
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  };
  const page = await browser.newPage(options);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    // Zod tries `eval` once and carries on without it, so that one policy error is expected.
    if (message.type() === "error" && !message.text().includes("script-src")) errors.push(message.text());
  });
  await page.route("**/*", (route) => route.fulfill({ headers, ...files[new URL(route.request().url()).pathname] }));
  await page.goto(`${ORIGIN}/`);
  while (errors.length === 0 && !(await page.evaluate(() => "harness" in globalThis))) await page.waitForTimeout(50);
  if (errors.length > 0) throw new Error(`The harness page failed to start: ${errors.join("\n")}`);
  return { page, errors };
}
