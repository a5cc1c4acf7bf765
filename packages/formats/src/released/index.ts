/** What needs the defaults of earlier releases. Those files are large, so the client does not import this. */
export { RULES_OF_0_3 } from "./defaults.ts";
export { HASHED_SEASON, hashedLabel } from "./seasons.ts";
export { atDefaults, isRetiredDefault, printedDefaults, wasPlayable } from "./settings.ts";
