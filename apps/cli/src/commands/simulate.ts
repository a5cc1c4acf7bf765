import { STRATEGIES } from "@matchblade/bots";
import { ROLES, RULESETS, WEAPONS } from "@matchblade/sim";
import { type Command, Option } from "commander";
import { configOption, jsonOption, oneOf, wholeNumber } from "../options.ts";
import type { SimulateOptions } from "../simulation.ts";

const MAX_RAIDS = 100_000;
const MAX_SEED = 0xffff_ffff;

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("play raids with bots and no network, and print how they went")
    .option("--boss <id>", 'a boss of the rules, or "all" (default: the first; all with --balance)')
    .option("--difficulty <level>", "easy, normal or hard", oneOf(["easy", "normal", "hard"]), "normal")
    .option("--party <size>", "bots in the party", wholeNumber(1, 4), 4)
    .option("--skill <skill>", "novice, average or expert", oneOf(["novice", "average", "expert"]), "average")
    .option("--strategy <strategy>", `how the bots play: ${STRATEGIES.join(", ")}`, oneOf(STRATEGIES), "both")
    .option("--weapon <weapon>", `${WEAPONS.join(" or ")} for everyone (default: they alternate)`, oneOf(WEAPONS))
    .option("--roles <list>", `by seat, repeated if too few: ${ROLES.join(", ")} (default: one of each)`, (text) =>
      text.split(",").map(oneOf(ROLES)),
    )
    .option("--relics <list>", "relics of the rules that every fighter holds", (text) => [
      ...new Set(text.split(",").map((id) => id.trim().toLowerCase())),
    ])
    .option("--ruleset <ruleset>", `${RULESETS.join(" or ")} (default: that of the settings)`, oneOf(RULESETS))
    .option("--seed <number>", "the first raid's seed; each later raid takes the next", wholeNumber(0, MAX_SEED), 1)
    .option("--raids <count>", "raids for each row (default: 20; 200 with --balance)", wholeNumber(1, MAX_RAIDS))
    .addOption(
      new Option("--balance", "play every row of the balance table, and exit 99 if one misses its target").conflicts([
        "difficulty",
        "party",
        "skill",
        "strategy",
        "weapon",
        "roles",
        "relics",
      ]),
    )
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (options: SimulateOptions) => {
      const { simulate } = await import("../simulation.ts");
      await simulate(options);
    });
}
