import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FAILURES } from "@matchblade/protocol";
import { repositoryRoot, serve, start } from "@matchblade/testing";
import { expect, test } from "vitest";

const page = readFileSync(join(repositoryRoot, "docs/protocol.md"), "utf8");

test("the protocol page's bot joins a raid and swaps", async () => {
  const server = await serve({ settings: { server: { countdownSeconds: 0 } } });
  const source = /```ts\n(.*?)```/s.exec(page)![1];
  const bot = start(process.execPath, ["--input-type=module", "--eval", source, "my-bot.ts", server.url], {
    cwd: join(repositoryRoot, "apps/cli"),
  });
  expect(await bot.waitForOutput(/swapped/)).toBeTruthy();
  await bot.stop();
  await server.stop();
});

test("the protocol page lists every failure that a server sends", () => {
  const rows = page.replace(/ +/g, " ");
  for (const [reason, { status, closeCode, passing }] of Object.entries(FAILURES).slice(3)) {
    expect(rows).toContain(`| \`${reason}\` | ${status} | ${closeCode} |${passing ? " retry" : ""} |`);
  }
});
