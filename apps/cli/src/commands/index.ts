import type { Command } from "commander";
import { addConfigCommand } from "./config.ts";

/** In the order of the help text. Each loads its heavy code only when it runs. */
export const commands: ((program: Command) => void)[] = [addConfigCommand];
