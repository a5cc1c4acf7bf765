import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@matchblade/testing";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** The recorded values, without the preferences and key bindings that the game no longer has. */
function stillKnown(recorded, today) {
  return Object.fromEntries(Object.entries(recorded).filter(([key]) => key in today));
}

test.each(globSync("fixtures/*/browser", { cwd: repositoryRoot }))("a browser keeps what %s stored", async (folder) => {
  const read = (name) => JSON.parse(readFileSync(join(repositoryRoot, folder, name), "utf8"));
  const [stored, facts] = [read("local-storage.json"), read("facts.json")];
  vi.stubGlobal("localStorage", { getItem: (key) => stored[key] ?? null });
  vi.stubGlobal("location", { href: "http://localhost/" });
  vi.stubGlobal("history", {});

  const today = (await import("../preferences/preferences.ts")).preferences.value;
  const bindings = stillKnown(facts.preferences.bindings, today.bindings);
  expect(today).toMatchObject({ ...stillKnown(facts.preferences, today), bindings });
  const { jump, lob, leap = jump, bomb = lob } = facts.preferences.bindings;
  expect(today.bindings).toMatchObject({ leap, bomb });
  expect((await import("../api/server.ts")).secrets()).toMatchObject(facts.secrets);
  if (facts.recovery) expect((await import("../api/following.ts")).knownCode()).toMatchObject(facts.recovery);
  if (facts.tips) expect((await import("../codex/tip-store.ts")).tips.value).toEqual(facts.tips);
  const { isMuted } = await import("../preferences/muted.ts");
  for (const guestId of facts.muted ?? []) expect(isMuted(guestId)).toBe(true);
});
