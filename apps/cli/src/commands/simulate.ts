import { MODE_TABLES, SKILLS, STRATEGIES } from "@matchblade/bots";
import { MODES, ROLES } from "@matchblade/sim";
import { type Command, Option } from "commander";
import { brainOption, configOption, idList, jsonOption, oneOf, shortDuration, wholeNumber } from "../options.ts";
import type { SimulateOptions } from "../simulation/cells.ts";
import { inChildProcess } from "../simulation/in-child.ts";

const MAX_RAIDS = 100_000;
const MAX_SEED = 0xffff_ffff;
const TABLES = ["bosses", ...Object.keys(MODE_TABLES)];

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("play raids with bots and no network, and print how they went")
    .argument(
      "[pack]",
      "play only this pack, under the default rules: its folder or zip, or its name in the packs folder",
    )
    .option("--boss <id>", 'a boss of the rules, or "all" (default: the first; all with --balance; a pack\'s own)')
    .option("--difficulty <level>", "easy, normal or hard", oneOf(["easy", "normal", "hard"]), "normal")
    .option("--party <size>", "players in the party", wholeNumber(1, 4), 4)
    .option("--bots <count>", "the server's own bots that help them, in the seats that are left", wholeNumber(0, 3))
    .option("--skill <skill>", `the players' skill: ${SKILLS.join(", ")}`, oneOf(SKILLS), "average")
    .option("--lag <time>", "each player's round trip, such as 100ms (default: none)", shortDuration)
    .option("--jitter <time>", "how much a round trip varies; such a line also stalls now and then", shortDuration)
    .option("--strategy <strategy>", `how they play: ${STRATEGIES.join(", ")}`, oneOf(STRATEGIES), "both")
    .addOption(brainOption().conflicts("balance"))
    .option("--roles <list>", `by seat, repeated if too few: ${ROLES.join(", ")} (default: they take turns)`, (text) =>
      text.split(",").map(oneOf(ROLES)),
    )
    .option("--relics <list>", "relics of the rules that every fighter holds", idList)
    .option("--pacts <list>", "pacts of the rules that the party takes", idList)
    .option("--mode <mode>", `${MODES.join(", ")} (default: raid)`, oneOf(MODES))
    .option("--daily <date>", "play the daily raid of this UTC day, YYYY-MM-DD (default with --mode daily: today)")
    .addOption(
      new Option("--journey <id>", "play this fight of the journey, knowing only what it has shown by then").conflicts([
        "boss",
        "difficulty",
        "bots",
        "pacts",
        "mode",
        "daily",
        "balance",
      ]),
    )
    .option("--seed <number>", "the first raid's seed; each later raid takes the next", wholeNumber(0, MAX_SEED), 1)
    .option("--raids <count>", "raids for each row (default: 20; more with --balance)", wholeNumber(1, MAX_RAIDS))
    .addOption(
      new Option(
        "--balance [table]",
        `play every row of a balance table, and exit 99 if one misses its target: ${TABLES.join(", ")}`,
      )
        .preset("bosses")
        .argParser(oneOf(TABLES))
        .conflicts([
          "difficulty",
          "party",
          "bots",
          "skill",
          "lag",
          "jitter",
          "strategy",
          "roles",
          "relics",
          "pacts",
          "mode",
          "daily",
        ]),
    )
    .addOption(
      new Option("--explain", "also show what each attack did, and the time in each phase").conflicts("balance"),
    )
    .addOption(new Option("--replay <file>", "save the first raid as a replay").conflicts("balance"))
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (pack: string | undefined, options: SimulateOptions, command: Command) => {
      const work = async (): Promise<void> => {
        const { simulate } = await import("../simulation/simulate.ts");
        const { withBrains } = await import("../brain.ts");
        await withBrains([options.brain ?? []].flat(), () =>
          simulate({ ...options, pack }, (name) => command.getOptionValueSource(name) === "cli"),
        );
      };
      await (options.brain ? inChildProcess(options.brain, work) : work());
    });
}
