import { mkdirSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { resolveServerSettings } from "../../settings/index.ts";
import { rotateBackups } from "./rotation.ts";

test.each([
  [100, 50_000, "2345678"],
  [2400, 50_000, "78"],
  [9000, 50_000, "8"],
  [100, 0, "5678"],
])(
  "of eight backups of %i MB on the database's disk, with %i MB free, the defaults keep days %s",
  (size, free, kept) => {
    const dataDir = tempFolder();
    const folder = join(dataDir, "backups");
    mkdirSync(folder);
    for (let day = 1; day <= 8; day++) {
      const file = join(folder, `scheduled-2027-01-0${day}T000000Z.db`);
      writeFileSync(file, "");
      // A file that is only lengthened takes no room.
      truncateSync(file, size * 2 ** 20);
    }
    expect(rotateBackups(dataDir, resolveServerSettings({}).backups, free * 2 ** 20)).toBe(7 - kept.length);
    expect(readdirSync(folder).sort()).toEqual([...kept].map((day) => `scheduled-2027-01-0${day}T000000Z.db`));
  },
);
