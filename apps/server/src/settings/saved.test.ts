import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { LiveSettings } from "./live.ts";
import { loadSettings } from "./load.ts";
import { writeRestoredSettings } from "./restored.ts";

const folder = tempFolder();

function liveFrom(name, content) {
  const file = join(folder, name);
  writeFileSync(file, content);
  return new LiveSettings(() => loadSettings({ file }));
}

test("a server for members starts open only if the host says so, or edits the file that closed it", () => {
  const { saved } = liveFrom("own.yaml", "server: {membersOnly: true}");
  expect(liveFrom("other.yaml", "server: {motd: Hi}").refusalAfter(saved)).toContain("server.membersOnly");
  expect(liveFrom("other.yaml", "server: {membersOnly: false}").refusalAfter(saved)).toBeUndefined();
  expect(liveFrom("own.yaml", "server: {motd: Hi}").refusalAfter(saved)).toBeUndefined();
});

test("a restored server stays for members under a settings file that only has the default", () => {
  const dataDir = tempFolder();
  writeRestoredSettings(dataDir, { values: { server: { membersOnly: true } }, packs: [], languages: {} });
  const printed = JSON.stringify({ server: { dataDir, membersOnly: false } });
  expect(liveFrom("printed.yaml", printed).server.membersOnly).toBe(true);
});
