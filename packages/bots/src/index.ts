export { BALANCE_ROWS, winPercent } from "./balance.ts";
export { type Brain, createBrain } from "./brain.ts";
export type { BrainSetup } from "./mind.ts";
export { type BotRaid, playRaid } from "./play.ts";
export { SKILLS, type Skill, STRATEGIES, type Strategy } from "./skills.ts";
export { type Cell, type PlayedRaid, playSeed, type Tally, tally } from "./survey.ts";
