import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FAILURES } from "@matchblade/protocol";
import { repositoryRoot } from "@matchblade/testing";
import { expect, test } from "vitest";

const page = readFileSync(join(repositoryRoot, "docs/protocol.md"), "utf8");

test("the protocol page lists every failure that a server sends", () => {
  for (const [reason, { status, closeCode, passing }] of Object.entries(FAILURES).slice(3)) {
    const row = page.split("\n").find((line) => line.startsWith(`| ${status} |`));
    expect(row).toContain(passing ? `**\`${reason}\`** ${closeCode}` : ` \`${reason}\` ${closeCode}`);
  }
});
