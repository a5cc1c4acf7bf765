import type { Browser } from "puppeteer-core";
import { virtualDisplay } from "./display.ts";
import { findProgram } from "./programs.ts";

/** Starts the installed Firefox with Puppeteer. Playwright can drive only its own patched build. */
export async function launchFirefox(): Promise<Browser> {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: await findProgram("firefox-esr"),
    headless: false,
    timeout: 120_000,
    defaultViewport: { width: 720, height: 400 },
    env: { ...process.env, ...(await virtualDisplay()) },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
}
