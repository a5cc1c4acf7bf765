import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { stampOf } from "./stamp.ts";

test("a pack's stamp changes with its file, its pictures or its zip, and only then", () => {
  const root = tempFolder();
  mkdirSync(join(root, "imp/art/final"), { recursive: true });
  const saves = [
    ["imp", "imp/pack.yaml"],
    ["imp", "imp/art/final/boss.png"],
    ["imp.zip", "imp.zip"],
  ];
  for (const [, file] of saves) writeFileSync(join(root, file), "first");
  for (const [folder, file] of saves) {
    const pack: any = { folder: join(root, folder), copy: { pictures: { "art/final/boss.png": "" } } };
    const before = stampOf(pack);
    expect(stampOf(pack)).toBe(before);
    appendFileSync(join(root, file), " and second");
    expect(stampOf(pack), file).not.toBe(before);
  }
});
