import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultRules } from "../index.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const rows = read("../../../../docs/rules-map.md")
  .split("\n")
  .filter((line) => /^\|.*`: /.test(line))
  .map((line) => line.split("|").map((cell) => cell.trim()));
const settings = rows.flatMap(([, , cell]) => cell.match(/[\w.]+/g) ?? []);

test("every setting on the map of rules exists", () => {
  expect(
    settings.filter((path) => path.split(".").reduce((group, key) => group?.[key], defaultRules) === undefined),
  ).toEqual([]);
});

test("every bomb, tumor and combat setting is on the map", () => {
  const groups = ["bombs", "tumors", "melee", "armour", "throws", "impalement", "toss"];
  const all = groups.flatMap((group) => Object.keys(defaultRules[group]).map((key) => `${group}.${key}`));
  expect(all.filter((path) => !settings.includes(path))).toEqual([]);
});

test("every test on the map exists", () => {
  const missing = rows.filter(([, , , cell]) => {
    const [, file, words] = cell.match(/^`(.+)`: (.+)$/);
    return !read(`../${file}.test.ts`).includes(words);
  });
  expect([rows.length > 60, missing]).toEqual([true, []]);
});
