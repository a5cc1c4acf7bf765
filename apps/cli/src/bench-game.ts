import { hostServer } from "@matchblade/loadtest/hosting";
import { startDedicated } from "./dedicated.ts";

// The benchmark's game server: what `serve` starts, with default settings.
hostServer((folder) => {
  // An empty working folder and no variables keep the operator's own settings out.
  process.chdir(folder);
  return startDedicated({ port: 0, host: "127.0.0.1", dataDir: folder }, {});
});
