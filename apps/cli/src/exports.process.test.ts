import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { release1, repositoryRoot } from "@matchblade/testing";
import { expect, test } from "vitest";

/** The file behind each entry point of a checkout's packages, by the name that a program imports. */
function entryPoints(checkout) {
  const files = new Map();
  for (const manifest of globSync(join(checkout, "{apps,packages}/*/package.json"))) {
    const { name, exports = {} } = JSON.parse(readFileSync(manifest, "utf8"));
    for (const [subpath, target] of Object.entries<string>(exports)) {
      const [before, after] = join(dirname(manifest), target).split("*");
      for (const file of globSync(join(dirname(manifest), target))) {
        const star = after ? file.slice(before.length, -after.length) : "";
        files.set(name + subpath.slice(1).replace("*", star), file);
      }
    }
  }
  return files;
}

test("every value that a package of release 1 exported is still exported, from the same entry point", async () => {
  const [released, current] = [entryPoints(await release1()), entryPoints(repositoryRoot)];
  expect([...released.keys()]).toEqual(expect.arrayContaining(["@matchblade/sim", "@matchblade/server/settings"]));
  const lost = [];
  for (const [entry, file] of released) {
    const today = current.has(entry) ? await import(current.get(entry)) : {};
    for (const name of Object.keys(await import(file))) if (!(name in today)) lost.push(`${entry}: ${name}`);
  }
  expect(lost).toEqual([]);
});
