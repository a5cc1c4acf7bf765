import type { Brain, CreateBrain, BrainSetup as StockSetup } from "@matchblade/bots";
import type { Rules } from "@matchblade/sim";
import { BadAnswer, choicesOf, type DraftChoice, type Intent, inputOf, refusePromise, shown } from "./answers.ts";
import type { RaidView, Seat } from "./seats.ts";
import { copyView } from "./view-copy.ts";

export interface BrainSetup extends StockSetup {
  seat: Seat;
}

/** Plays one seat of one raid. Each call gets a view of its own, which it may keep or change. */
export interface OwnBrain {
  /** Called once in each tick of a fight. */
  think(view: RaidView): Intent;
  /** Called once in each draft of a gauntlet. */
  draft?(view: RaidView): DraftChoice;
}

/** What a brain's file exports as its default. The stock `createBrain` is one. */
export type BrainFactory = (setup: BrainSetup, rules: Rules) => OwnBrain;

/** A fault in a user's brain. The commands print its message with no stack of their own. */
export class BrainError extends Error {
  override name = "BrainError";
}

/** Marks where the brain's own frames end in a stack. */
function enterBrain(method: (...args: never[]) => unknown, self: unknown, args: unknown[]): unknown {
  return Reflect.apply(method, self, args);
}

/** Prints an error with only the brain's stack frames: none of Node's, and none from the function `caller` outwards. */
export function describeThrown(thrown: unknown, caller: string = enterBrain.name): string {
  if (!(thrown instanceof Error)) return shown(thrown);
  const lines = (thrown.stack ?? String(thrown)).split("\n");
  const end = lines.findIndex((line) => line.includes(` ${caller} (`));
  return (end < 0 ? lines : lines.slice(0, end)).filter((line) => !/^\s+at (.*[( ])?node:/.test(line)).join("\n");
}

function brainOf(made: unknown): OwnBrain {
  refusePromise(made);
  const { think, draft } = (made ?? {}) as Partial<OwnBrain>;
  if (typeof think !== "function") throw new BadAnswer(`${shown(made)}. It must return an object with think(view).`);
  if (draft !== undefined && typeof draft !== "function") throw new BadAnswer("a draft that is not a function.");
  return made as OwnBrain;
}

/**
 * Wraps a user's brains so that they can replace the stock one. They get copies of the view and the rules, their answers
 * are checked, and any fault becomes a `BrainError` that begins with `name`.
 */
export function checkedBrains(factory: BrainFactory, name: string): CreateBrain {
  return (setup, rules): Brain => {
    const { seat, seed } = setup;
    function attempt<Result>(method: string, tick: number | undefined, work: () => Result): Result {
      try {
        return work();
      } catch (cause) {
        const when = tick === undefined ? "before its first tick" : `at tick ${tick}`;
        const what = cause instanceof BadAnswer ? `returned ${cause.message}` : `threw ${describeThrown(cause)}`;
        throw new BrainError(`${name} failed in seat ${seat} ${when}: ${method} ${what}`, { cause });
      }
    }

    const own = attempt("its function", undefined, () =>
      brainOf(enterBrain(factory, undefined, [{ ...setup }, structuredClone(rules)])),
    );
    const { draft } = own;
    return {
      think: (view) =>
        attempt("think()", view.tick, () => inputOf(enterBrain(own.think, own, [copyView(view)]), view, seat)),
      draft:
        draft &&
        ((view) =>
          attempt("draft()", view.tick, () => choicesOf(enterBrain(draft, own, [copyView(view)]), view, seat, seed))),
    };
  };
}
