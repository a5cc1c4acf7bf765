import type { Command } from "commander";

/** In the order of the help text. Each loads its heavy code only when it runs. */
export const commands: ((program: Command) => void)[] = [];
