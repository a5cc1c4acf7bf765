import { Console } from "node:console";

/** Sends what libraries print through `console` to standard error, so that standard output holds one document. */
export function reserveStandardOutput(): void {
  globalThis.console = new Console(process.stderr) as typeof console;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
