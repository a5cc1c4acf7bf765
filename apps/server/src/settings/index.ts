export { LiveSettings, type Reloaded, reloader } from "./live.ts";
export { chooseFile, type Loaded, loadSettings, resolveServerSettings, type Sources } from "./load.ts";
export { printableSettings, settingsAsYaml, settingsJsonSchema } from "./print.ts";
export { SettingsError } from "./problems.ts";
export type { ServerSettings, Settings } from "./table.ts";
export type { Flags } from "./variables.ts";
export { initSettingsFile, upgradeSettingsFile } from "./write.ts";
