// Serves the client with hot reload, in front of a game server that restarts when its code changes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { buildAdmin } from "../apps/cli/launcher/build.js";
import { root } from "../apps/cli/launcher/places.js";
import { freePort } from "../testing/scratch.ts";

const { values } = parseArgs({
  options: {
    port: { type: "string", default: "5173" },
    "data-dir": { type: "string", default: join(root, ".cache/dev-data") },
    config: { type: "string" },
  },
});

await buildAdmin();

const gamePort = await freePort();
const flags = ["--host", "127.0.0.1", "--port", String(gamePort), "--data-dir", values["data-dir"]];
if (values.config) flags.push("--config", values.config);
const game = spawn(
  process.execPath,
  ["--watch", "--watch-preserve-output", join(root, "apps/cli/src/main.ts"), "serve", ...flags],
  {
    stdio: ["ignore", "inherit", "inherit"],
    // A restart checkpoints the running raids at once, and their players come back by themselves.
    env: { ...process.env, MATCHBLADE_DRAIN_SECONDS: "0" },
  },
);
process.once("exit", () => game.kill());
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.once(signal, () => process.exit());

const target = `http://127.0.0.1:${gamePort}`;
const vite = await createServer({
  configFile: join(root, "apps/client/vite.config.ts"),
  clearScreen: false,
  server: {
    port: Number(values.port),
    proxy: {
      "^/(matchmake|api|languages|admin|healthz|readyz|metrics|raid|watch|daily|replay)\\b": { target },
      // This pattern matches the address of a room's WebSocket.
      "^/[^?]+\\?(.*&)?sessionId=": { target, ws: true },
    },
  },
});
await vite.listen();
console.log(`\n  With hot reload: ${vite.resolvedUrls?.local[0]}\n`);
