/** What needs the defaults of earlier releases. Those files are large, so the client does not import this. */
export { atDefaults, isRetiredDefault, printedDefaults, wasPlayable } from "./settings.ts";
