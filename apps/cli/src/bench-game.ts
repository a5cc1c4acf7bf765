import { hostServer } from "@matchblade/loadtest/hosting";
import { startDedicated } from "./dedicated.ts";

// The benchmark's game server: what `serve` starts, with default settings.
hostServer(async (folder) => {
  // An empty working folder and no variables keep the operator's own settings out.
  process.chdir(folder);
  const server = await startDedicated({ port: 0, host: "127.0.0.1", dataDir: folder }, {});
  // A visitor's home screen asks this, which starts the second storage thread. Bots do not, so the thread would start
  // with the first raid's replay, and its start-up would be measured as the work of ticks.
  await (await fetch(`http://127.0.0.1:${server.port}/api/daily`)).json();
  return server;
});
