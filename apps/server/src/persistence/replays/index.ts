export { ReplayError, readReplay } from "@matchblade/protocol/replay";
export { offlineReplay } from "./offline-replay.ts";
export { readReplayFile, type Verdict, verifyReplay } from "./verify.ts";
