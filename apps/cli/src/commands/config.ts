import type { Command } from "commander";
import { UsageError } from "../exit.ts";
import { configOption, jsonOption } from "../options.ts";
import { printJson } from "../output.ts";
import { asUsage, loadedFor, type SettingOptions, settingsReader } from "../settings.ts";
import { addServerOptions } from "./serve.ts";

type Options = SettingOptions & { json?: boolean };

/** The settings say which names of the host's own the file may translate. */
async function checkTranslation(file: string, { config }: Options): Promise<void> {
  const { hostTranslation } = await import("@matchblade/server/settings");
  const { warnings, mistakes } = hostTranslation(file, (await settingsReader({ config }))().settings);
  for (const warning of warnings) console.error(`matchblade: ${warning}`);
  if (mistakes) throw new UsageError(mistakes);
  console.log(`${file} is valid.`);
}

export function addConfigCommand(program: Command): void {
  const config = program.command("config").description("start, print, check or upgrade a settings file");

  config
    .command("init")
    .description("write a new settings file with the usual settings as comments, and exit 2 if it exists")
    .argument("[file]", "where to write it (default: the file that the server would read, or else matchblade.yaml)")
    .option("--all", "write every setting, the game's rules included")
    .action(async (given: string | undefined, { all }: { all?: boolean }) => {
      const { chooseFile, initSettingsFile, SettingsError } = await import("@matchblade/server/settings");
      const file = asUsage(SettingsError, () => chooseFile(given, process.env)) ?? "matchblade.yaml";
      asUsage(SettingsError, () => initSettingsFile(file, all));
      console.log(`Wrote ${file}.`);
    });

  config
    .command("upgrade")
    .description("rewrite a file of an earlier release so that it sets only your edits, and keep a backup")
    .argument("<file>")
    .action(async (file: string) => {
      const { upgradeSettingsFile, SettingsError } = await import("@matchblade/server/settings");
      const loaded = (await settingsReader({ config: file }))();
      if (!loaded.needsUpgrade) return console.log(`${file} needs no upgrade, and was left as it is.`);
      const backup = asUsage(SettingsError, () => upgradeSettingsFile(file));
      console.log(`${file} now sets only your edits. The old file, with any comments of yours, is ${backup}.`);
      await loadedFor({ config: file });
    });

  addServerOptions(config.command("print"))
    .description("print the settings in force, as a commented file that loads back unchanged")
    .argument("[pack]", "print the default settings with only this pack")
    .addOption(jsonOption())
    .action(async (pack: string | undefined, options: Options) => {
      const { findPack, readPack } = await import("../pack/find.ts");
      const { printableSettings, settingsAsYaml } = await import("@matchblade/server/settings");
      const loaded = pack ? readPack(await findPack(pack)) : await loadedFor(options);
      if (options.json) printJson(printableSettings(loaded));
      else process.stdout.write(settingsAsYaml(loaded));
    });

  config
    .command("check")
    .description(
      "check a settings file, its packs and its languages as `serve` would load them, and exit 2 on a mistake",
    )
    .argument("[file]", "the same as --config, the folder or zip of one pack, or one .po file")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (file !== undefined && /\.po$/i.test(file)) return checkTranslation(file, options);
      const { adviceOn, allTranslations, creditLine, loadPack, printableSettings, SettingsError } = await import(
        "@matchblade/server/settings"
      );
      const pack = file === undefined ? undefined : asUsage(SettingsError, () => loadPack(file));
      const loaded = pack ?? (await settingsReader({ config: file ?? options.config }))();
      const { packs, packProblems, translations } = loaded.settings;
      const problems = [...packProblems, ...allTranslations(loaded.settings).flatMap(({ mistakes }) => mistakes || [])];
      const warnings = loaded.warnings.filter((warning) => !problems.includes(warning));
      for (const warning of [...warnings, ...adviceOn(loaded)]) console.error(`matchblade: ${warning}`);
      if (problems.length > 0) throw new UsageError(problems.join("\n"));
      const checked = packs.map(({ folder, credits }) => `${folder} is valid.\n  ${creditLine(credits)}`);
      checked.push(...translations.map((each) => `${each.file} is valid.`));
      if (loaded.file && !pack) checked.unshift(`${loaded.file} is valid.`);
      if (checked.length === 0) command.error("error: name the file to check");
      if (options.json) printJson(printableSettings(loaded));
      else console.log(checked.join("\n"));
    });

  config
    .command("schema")
    .description("print the JSON Schema of the settings file, for editors")
    .addOption(jsonOption().hideHelp())
    .action(async () => printJson((await import("@matchblade/server/settings")).settingsJsonSchema()));
}
