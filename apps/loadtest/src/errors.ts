/** The operator asked for something that cannot be done: a bad address, plan, threshold or results file. */
export class BadRequest extends Error {
  /** The part of the plan that is at fault, such as `["groups", "far"]`. */
  readonly path: readonly (string | number)[] | undefined;

  constructor(message: string, path?: readonly (string | number)[]) {
    super(message);
    this.path = path;
  }
}

/** A run cannot start or go on. The message names the cause and the remedy. */
export class CannotRun extends Error {}
