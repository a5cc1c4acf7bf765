/** The only code that knows the shapes in which earlier releases stored data. Everything else reads today's. */
export { codesSchema, recodeEvent, recodeFighter } from "./codes.ts";
export { upgradeFrame } from "./frames.ts";
export { upgradeLoadRecording } from "./load-results.ts";
export { upgradePactId } from "./retired-content.ts";
export { RETIRED_SETTINGS, retiredSetting, retiredVariable } from "./retired-settings.ts";
export { rulesToDraw, upgradeRules } from "./rules.ts";
export { loadRaid, NewerFormatError } from "./saves.ts";
export { upgradeSummary } from "./summaries.ts";
