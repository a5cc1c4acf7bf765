/** Storage cannot be used until the operator acts. The message is one line that says what to do. */
export class StorageError extends Error {
  override name = "StorageError";
}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
