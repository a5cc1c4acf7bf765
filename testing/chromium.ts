import type { Browser } from "playwright-core";
import { findProgram } from "./programs.ts";

/** Headless, with WebGL drawn in software and no traffic of its own. */
export async function launchChromium(args: string[] = []): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: await findProgram("chromium"),
    timeout: 120_000,
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-sync",
      ...args,
    ],
  });
}
