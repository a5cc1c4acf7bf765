import { cpSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { afterEach, expect, test, vi } from "vitest";
import { defaultRules, loadRules, playRaid, stateHash } from "./sdk.ts";

const EXAMPLES = join(repositoryRoot, "docs/examples");
const idle = () => ({ think: () => ({}) });

afterEach(() => void vi.unstubAllEnvs());

test("playRaid finds a boss in the installed packs, or in one pack's rules", () => {
  const options = { bossId: "lantern-moth", party: 1, brain: idle };
  expect(() => playRaid(options)).toThrow(/No boss is called "lantern-moth"/);
  const fromOne = playRaid(options, loadRules(join(EXAMPLES, "lantern-moth")));
  expect(fromOne.rules.bosses[fromOne.bossId].name).toBe("The Lantern Moth");

  const packs = tempFolder();
  cpSync(join(EXAMPLES, "lantern-moth"), join(packs, "moth"), { recursive: true });
  vi.stubEnv("MATCHBLADE_PACKS_DIR", packs);
  expect(stateHash(playRaid(options))).toBe(stateHash(fromOne));
  expect(playRaid({ ...options, bossId: "brood" }).rules).toBe(defaultRules);
});
