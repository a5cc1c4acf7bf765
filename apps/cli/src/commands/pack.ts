import { type Command, Option } from "commander";
import { oneOf, wholeNumber } from "../options.ts";
import type { TryOptions } from "../pack/try.ts";

export function addPackCommand(program: Command): void {
  const pack = program.command("pack").description("start a boss pack, or play one as you edit it");

  pack
    .command("new")
    .description("write a pack with one boss that works, and exit 2 if it exists")
    .argument("<name>", "its name in the packs folder, or the path of a new folder")
    .action(async (name: string) => (await import("../pack/new.ts")).newPack(name));

  pack
    .command("try")
    .description("serve one pack to this machine alone, and start its fight again whenever you save")
    .argument("[pack]", "its name in the packs folder, or the path of its folder or zip", ".")
    .option("--boss <id>", "which of its bosses (default: the first)")
    .option("--phase <number>", "the phase to begin in", wholeNumber(1), 1)
    .addOption(
      new Option("--difficulty <level>", "easy, normal or hard")
        .argParser(oneOf(["easy", "normal", "hard"]))
        .default("normal"),
    )
    .option("-p, --port <number>", "port to listen on; 0 picks a free one", wholeNumber(0, 65_535), 2570)
    .action(async (name: string, options: TryOptions) => (await import("../pack/try.ts")).tryPack(name, options));
}
