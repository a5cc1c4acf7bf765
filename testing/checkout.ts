import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { relative } from "node:path";
import { repositoryRoot, tempFolder } from "./scratch.ts";

const NOT_CLONED = /^(\.git|\.cache|data|package|matchblade\.yaml|.*\.tgz)$|(^|[\\/])(node_modules|dist|\.env)$/;

/**
 * Copies this checkout, with its uncommitted changes, into a new git repository that has nothing installed or built.
 */
export function freshCheckout(): string {
  const folder = tempFolder();
  cpSync(repositoryRoot, folder, {
    recursive: true,
    filter: (path) => !NOT_CLONED.test(relative(repositoryRoot, path)),
  });
  const git = (...args: string[]): unknown =>
    execFileSync(
      "git",
      ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", ...args],
      { cwd: folder, stdio: "pipe" },
    );
  git("init");
  git("add", "--all");
  git("commit", "--no-verify", "--message", "Everything");
  return folder;
}
