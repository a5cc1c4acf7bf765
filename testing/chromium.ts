import type { Browser } from "playwright-core";
import { findProgram } from "./programs.ts";

/** Chromium reads only the last `--disable-features`, so this list replaces Playwright's. */
const DISABLED_FEATURES = [
  // Each new context would load the address bar's own pages, which cost more CPU than the game does.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // These make requests of their own.
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  // These change how a page loads or closes.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
];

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
      `--disable-features=${DISABLED_FEATURES.join()}`,
      ...args,
    ],
  });
}
