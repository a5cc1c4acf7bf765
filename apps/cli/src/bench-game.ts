import { hostServer } from "@matchblade/loadtest/hosting";
import { startDedicated } from "./dedicated.ts";

// The benchmark's game server: what `serve` starts, with default settings.
hostServer(async (folder) => {
  // An empty working folder and no variables keep the operator's own settings out.
  process.chdir(folder);
  const server = await startDedicated({ port: 0, host: "127.0.0.1", dataDir: folder }, {});
  // This request starts the second storage thread, as a visitor's home screen would. Otherwise the first replay would
  // start it, in the middle of a measurement.
  await (await fetch(`http://127.0.0.1:${server.port}/api/daily`)).json();
  return server;
});
