export { buildClient } from "../apps/cli/launcher/build.js";
export { freshCheckout } from "./checkout.ts";
export { launchChromium } from "./chromium.ts";
export {
  journalCatchesUp,
  type Running,
  runMatchblade,
  type Served,
  serve,
  start,
  startMatchblade,
} from "./command.ts";
export { launchFirefox } from "./firefox.ts";
export { findProgram } from "./programs.ts";
export { freePort, repositoryRoot, tempFolder } from "./scratch.ts";
export { RAID_SEED } from "./seed.ts";
export { waitFor } from "./wait.ts";
export { launchWebKit, type WebDriverSession } from "./webkit.ts";
