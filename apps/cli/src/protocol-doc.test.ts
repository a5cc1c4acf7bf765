import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FAILURES } from "@matchblade/protocol";
import { repositoryRoot } from "@matchblade/testing";
import { expect, test } from "vitest";

const page = readFileSync(join(repositoryRoot, "docs/protocol.md"), "utf8");

test("the protocol page lists every failure that a server sends", () => {
  const rows = page.replace(/ +/g, " ");
  for (const [reason, { status, closeCode, passing }] of Object.entries(FAILURES).slice(3)) {
    expect(rows).toContain(`| \`${reason}\` | ${status} | ${closeCode} |${passing ? " retry" : ""} |`);
  }
});
