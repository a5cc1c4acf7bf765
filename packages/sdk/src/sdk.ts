// `matchblade/sdk`. Whatever a release exports here, every later one must.
export {
  type Brain,
  type BrainSetup,
  createBrain,
  SKILLS,
  type Skill,
  STRATEGIES,
  type Strategy,
} from "@matchblade/bots";
export {
  type ClientMessages,
  FAILURES,
  type Failure,
  NO_SEAT,
  type OpenRaid,
  PROTOCOL_VERSION,
  RaidError,
  type RoomState,
  type ServerInfo,
  type ServerMessage,
} from "@matchblade/protocol";
export {
  type Destination,
  fetchOpenRaids,
  fetchServerInfo,
} from "@matchblade/protocol/link";
export * from "@matchblade/sim";
export type { DraftChoice, Intent } from "./answers.ts";
export { joinRaid, type LinkOptions, type RaidLink } from "./joining.ts";
export { BrainError, type BrainFactory, type OwnBrain } from "./own-brain.ts";
export { type PlayOptions, playRaid } from "./play.ts";
