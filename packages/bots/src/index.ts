export { BALANCE_ROWS, winPercent } from "./balance.ts";
export { type Brain, createBrain } from "./brain.ts";
export { IDLE_SECONDS, IdleWatch, isAttempt } from "./idle-watch.ts";
export type { BrainSetup } from "./mind.ts";
export { type BotRaid, playRaid } from "./play.ts";
export { checkPlay, type PlayCheck, PlayCounts } from "./play-counts.ts";
export { SKILLS, type Skill } from "./skills.ts";
export { STRATEGIES, type Strategy } from "./strategies.ts";
export { type Cell, type PlayedRaid, playSeed, type Tally, tally } from "./survey.ts";
