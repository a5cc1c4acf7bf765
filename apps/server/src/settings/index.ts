export { adviceOn } from "./advice.ts";
export { withoutHiddenBosses } from "./hidden-bosses.ts";
export { loadInThread } from "./in-thread.ts";
export { allTranslations, hostTranslation } from "./languages.ts";
export { writeLastGoodPacks } from "./last-good-packs.ts";
export { LiveSettings, type Reloaded } from "./live.ts";
export {
  chooseFile,
  type LastGoodPacks,
  type Loaded,
  loadPack,
  loadSettings,
  resolveServerSettings,
  type Sources,
} from "./load.ts";
export { type CheckedFile, readCheckedFile } from "./other-files.ts";
export { creditLine } from "./pack-credits.ts";
export { pictureIdOf } from "./pack-folder.ts";
export { printableSettings, settingsAsYaml, settingsJsonSchema } from "./print.ts";
export { SettingsError } from "./problems.ts";
export type { ServerSettings, Settings } from "./table.ts";
export { readText } from "./text.ts";
export type { Flags } from "./variables.ts";
export { initSettingsFile, upgradeSettingsFile } from "./write.ts";
