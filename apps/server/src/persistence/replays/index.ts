export { ReplayError, readReplay } from "@matchblade/protocol/replay";
export { readReplayFile, type Verdict, verifyReplay } from "./verify.ts";
