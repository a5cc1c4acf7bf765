import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

function readAll(pattern: RegExp): string {
  const root = join(import.meta.dirname, "..");
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path) && !path.includes(".test."))
    .map((path) => readFileSync(join(root, path), "utf8"))
    .join("\n");
}

test("every class that a style names is one that the code can set", () => {
  const code = readAll(/\.tsx?$/);
  const classes = new Set(readAll(/\.css$/).match(/(?<=\.)[a-z][\w-]+(?=[^;{}]*\{)/g));
  // A class such as `seat-2` is built from a prefix and an id.
  const isSet = (name: string) =>
    code.includes(name) || (code.includes(`${name.replace(/[^-]+$/, "")}\${`) && name.includes("-"));
  expect(classes.size).toBeGreaterThan(50);
  expect([...classes].filter((name) => !isSet(name))).toEqual([]);
});
