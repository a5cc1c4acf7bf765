#!/usr/bin/env node
import { existsSync } from "node:fs";
import { buildClient } from "./build.js";
import { LEAN_SERVER } from "./memory.js";
import { installDependencies } from "./pnpm.js";
import { launch } from "./runtime.js";
import { SetupError } from "./steps.js";

const [first] = process.argv.slice(2);
if (first === undefined || /^-(?!(h|V|-help|-version)$)/.test(first)) process.argv.splice(2, 0, "serve");
const isServer = process.argv[2] === "serve";

await launch(run, isServer ? LEAN_SERVER : undefined);

/** @returns {Promise<void>} */
async function run() {
  // An installed package has the bundle and no source.
  const source = new URL("../src/main.ts", import.meta.url);
  const isCheckout = existsSync(source);
  if (isCheckout) await installDependencies();
  if (isCheckout && isServer) await buildClient();
  const main = isCheckout ? source : new URL("../dist/main.js", import.meta.url);
  if (!existsSync(main)) {
    throw new SetupError(
      "This package was made with scripts turned off, so it was never built. Install it again with them on.",
    );
  }
  await import(main.href);
}
