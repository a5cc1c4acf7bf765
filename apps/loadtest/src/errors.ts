/** The operator asked for something that cannot be done: a bad address, threshold or results file. */
export class BadRequest extends Error {}

/** A run cannot start or go on. The message names the cause and the remedy. */
export class CannotRun extends Error {}
