import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export { root as repositoryRoot } from "../apps/cli/launcher/places.js";

const leftovers = new Set<() => void>();

/** Runs `undo` when the test file or script ends. Call the returned function to cancel that. */
export function atEnd(undo: () => void): () => void {
  leftovers.add(undo);
  return () => void leftovers.delete(undo);
}

/** Runs the clean-ups, newest first, so that a process ends before its folder is removed. */
export function clearLeftovers(): void {
  for (const undo of [...leftovers].reverse()) undo();
  leftovers.clear();
}

process.once("exit", clearLeftovers);

/** A new empty folder, removed when the test file or script ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "matchblade-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * An unused port, for a program that cannot listen on port 0 or that must restart on the same port. It is below the range
 * that the system hands out, where another test's outgoing connection could take it first.
 */
export function freePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  return new Promise((resolve, reject) => {
    const probe = createServer().once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(freePort()) : reject(error),
    );
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(port)));
  });
}
