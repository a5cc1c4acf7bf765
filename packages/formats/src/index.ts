/** The only code that knows the shapes in which earlier releases stored data. Everything else reads today's. */
export { codesSchema, recodeEvent, recodeFighter } from "./codes.ts";
export { upgradeLoadRecording } from "./load-results.ts";
export { RETIRED_RULES, retiredRule } from "./retired-rules.ts";
export { rulesToDraw, upgradeRules } from "./rules.ts";
export { loadRaid, NewerFormatError } from "./saves.ts";
export { upgradeSummary } from "./summaries.ts";
