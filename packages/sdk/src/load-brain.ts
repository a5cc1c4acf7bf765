import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import type { CreateBrain } from "@matchblade/bots";
import { shown } from "./answers.ts";
import { BrainError, type BrainFactory, checkedBrains, describeThrown } from "./own-brain.ts";

export { BrainError };

const SDK = new URL("./sdk.ts", import.meta.url);
const SHAPE = "export default (setup, rules) => ({ think(view) { return {}; } });";

/** So a brain needs nothing installed beside it, and its helpers are those of the game that it plays. */
function provideSdk(): void {
  registerHooks({
    resolve: (specifier, context, next) =>
      specifier === "matchblade/sdk" ? { url: SDK.href, shortCircuit: true } : next(specifier, context),
  });
}

function whyNotLoaded(file: string, thrown: unknown): string {
  if ((thrown as NodeJS.ErrnoException | undefined)?.code === "ERR_MODULE_NOT_FOUND") return (thrown as Error).message;
  if (!(thrown instanceof SyntaxError)) return describeThrown(thrown, loadBrain.name);
  if (/Cannot use import statement outside|Unexpected token 'export'/.test(thrown.message)) {
    return `${thrown}\nNode took it for CommonJS. End its name in .mjs or .mts, or put "type": "module" in package.json.`;
  }
  // A failed `import()` of JavaScript does not say where the fault is.
  const place = /\.[cm]?js$/.test(file) && spawnSync(process.execPath, ["--check", "--", file]).stderr.toString();
  return place ? place.split("\n    at ")[0].trim() : describeThrown(thrown, loadBrain.name);
}

/** Runs a user's file, in this process. Whatever is wrong with it, now or in play, is a `BrainError`. */
export async function loadBrain(file: string): Promise<CreateBrain> {
  const name = `The brain ${file}`;
  let isFile: boolean;
  try {
    isFile = statSync(file).isFile();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new BrainError(`${name} ${code === "ENOENT" ? "does not exist" : `cannot be read: ${message}`}.`);
  }
  if (!isFile || !/\.[cm]?[jt]s$/.test(file)) throw new BrainError(`${name} must be a .js, .mjs or .ts file.`);

  provideSdk();
  const exported = await import(/* @vite-ignore */ pathToFileURL(file).href).catch((cause) => {
    throw new BrainError(`${name} cannot be loaded:\n${whyNotLoaded(file, cause)}`, { cause });
  });
  if (typeof exported.default !== "function") {
    const fault = "default" in exported ? `exports ${shown(exported.default)}` : "has no default export";
    throw new BrainError(`${name} ${fault}. It must export a function that makes a brain for one seat:\n  ${SHAPE}`);
  }
  return checkedBrains(exported.default as BrainFactory, name);
}

/**
 * Catches whatever would crash a process that runs these brains, which includes what they throw in timers and promises.
 * Returns a function that stops.
 */
export function onBrainFault(files: readonly string[], report: (error: BrainError) => void): () => void {
  const listener = (how: string) => (thrown: unknown) => {
    if (thrown instanceof BrainError) return report(thrown);
    const what = describeThrown(thrown);
    const suspects = [...new Set(files)];
    const named = suspects.filter((file) => what.includes(pathToFileURL(file).href));
    report(new BrainError(`The brain ${(named.length > 0 ? named : suspects).join(" or ")} ${how}: ${what}`));
  };
  const onThrow = listener("threw outside its methods");
  const onRejection = listener("left a promise's rejection unhandled");
  process.on("uncaughtException", onThrow).on("unhandledRejection", onRejection);
  return () => void process.off("uncaughtException", onThrow).off("unhandledRejection", onRejection);
}
