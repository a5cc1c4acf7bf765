import { MODE_TABLES, STRATEGIES } from "@matchblade/bots";
import { MODES, ROLES, WEAPONS } from "@matchblade/sim";
import { type Command, Option } from "commander";
import { brainOption, configOption, idList, jsonOption, oneOf, wholeNumber } from "../options.ts";
import type { SimulateOptions } from "../simulation/cells.ts";

const MAX_RAIDS = 100_000;
const MAX_SEED = 0xffff_ffff;
const TABLES = ["bosses", ...Object.keys(MODE_TABLES)];

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("play raids with bots and no network, and print how they went")
    .option("--boss <id>", 'a boss of the rules, or "all" (default: the first; all with --balance)')
    .option("--difficulty <level>", "easy, normal or hard", oneOf(["easy", "normal", "hard"]), "normal")
    .option("--party <size>", "bots in the party", wholeNumber(1, 4), 4)
    .option("--skill <skill>", "novice, average or expert", oneOf(["novice", "average", "expert"]), "average")
    .option("--strategy <strategy>", `how the bots play: ${STRATEGIES.join(", ")}`, oneOf(STRATEGIES), "both")
    .addOption(brainOption().conflicts("balance"))
    .option("--weapon <weapon>", `${WEAPONS.join(" or ")} for everyone (default: they alternate)`, oneOf(WEAPONS))
    .option("--roles <list>", `by seat, repeated if too few: ${ROLES.join(", ")} (default: one of each)`, (text) =>
      text.split(",").map(oneOf(ROLES)),
    )
    .option("--relics <list>", "relics of the rules that every fighter holds", idList)
    .option("--pacts <list>", "pacts of the rules that the party takes", idList)
    .option("--mode <mode>", `${MODES.join(", ")} (default: raid)`, oneOf(MODES))
    .option("--daily <date>", "play the daily raid of this UTC day, YYYY-MM-DD (default with --mode daily: today)")
    .option("--seed <number>", "the first raid's seed; each later raid takes the next", wholeNumber(0, MAX_SEED), 1)
    .option("--raids <count>", "raids for each row (default: 20; more with --balance)", wholeNumber(1, MAX_RAIDS))
    .addOption(
      new Option(
        "--balance [table]",
        `play every row of a balance table, and exit 99 if one misses its target: ${TABLES.join(", ")}`,
      )
        .preset("bosses")
        .argParser(oneOf(TABLES))
        .conflicts(["difficulty", "party", "skill", "strategy", "weapon", "roles", "relics", "pacts", "mode", "daily"]),
    )
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (options: SimulateOptions, command: Command) => {
      const { simulate } = await import("../simulation/simulate.ts");
      await simulate(options, (name) => command.getOptionValueSource(name) === "cli");
    });
}
