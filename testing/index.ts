export { freshCheckout } from "./checkout.ts";
export { launchChromium } from "./chromium.ts";
export { buildClient } from "./client.ts";
export { type Running, runMatchblade, type Served, serve, start, startMatchblade } from "./command.ts";
export { findProgram } from "./programs.ts";
export { release1 } from "./release-1.ts";
export { freePort, repositoryRoot, tempFolder } from "./scratch.ts";
export { RAID_SEED } from "./seed.ts";
export { waitFor } from "./wait.ts";
