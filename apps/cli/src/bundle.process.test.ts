import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@matchblade/testing";
import { expect, test } from "vitest";

const dist = join(repositoryRoot, "apps/cli/dist");
const files = readdirSync(dist).filter((file) => file.endsWith(".js"));
const textOf = (file: string) => readFileSync(join(dist, file), "utf8");

/** The libraries that importing these files of the bundle loads. The bundler names each module's source in a comment. */
function librariesOf(...names: string[]) {
  const loaded = new Set(files.filter((file) => names.some((name) => file.startsWith(name))));
  for (const file of loaded)
    for (const [, imported] of textOf(file).matchAll(/^import .*"\.\/(.+)";$/gm)) loaded.add(imported);
  const modules = [...loaded].flatMap((file) => [
    ...textOf(file).matchAll(/^\/\/ .*node_modules\/((?:@.+?\/)?.+?)\//gm),
  ]);
  return [...new Set(modules.map(([, library]) => library))].sort();
}

test("each of a server's threads loads only the libraries that it uses, since they stay in its memory", () => {
  expect(librariesOf("store-worker")).toEqual(["birpc", "kysely"]);
  expect(librariesOf("store-worker", "stored-replays")).toEqual([
    "birpc",
    "fflate",
    "image-dimensions",
    "kysely",
    "zod",
  ]);
  const main = librariesOf("serving");
  expect(main).toContain("express");
  expect(main.filter((library) => ["pg", "ioredis", "hdr-histogram-js"].includes(library))).toEqual([]);
});

test("the bundle is ASCII, which V8 keeps at one byte a character", () => {
  expect(files.filter((file) => /\P{ASCII}/u.test(textOf(file)))).toEqual([]);
});
