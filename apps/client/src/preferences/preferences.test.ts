import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { keyLabel, learnKey } from "../controls/key-labels.ts";
import { ACTION_NAMES, actionOfKey, DEFAULT_BINDINGS, rebind } from "./bindings.ts";
import { readPreferences } from "./preferences.ts";

test("one bad value costs no other", () => {
  const read = readPreferences({
    version: 1,
    name: "Ada",
    weapon: "bow",
    musicVolume: 7,
    bindings: { jump: "KeyZ", up: 3 },
  });
  expect(read).toMatchObject({
    name: "Ada",
    weapon: "sword",
    musicVolume: 0.5,
    bindings: { jump: "KeyZ", up: "KeyW" },
  });
});

test("whatever is stored, every action has a key of its own", async () => {
  const key = fc.oneof(fc.constantFrom(...Object.values(DEFAULT_BINDINGS), "Escape"), fc.jsonValue());
  await fc.assert(
    fc.asyncProperty(fc.dictionary(fc.constantFrom(...ACTION_NAMES), key), async (stored) => {
      const keys = Object.values(readPreferences({ version: 1, bindings: stored }).bindings);
      expect(new Set(keys).size).toBe(ACTION_NAMES.length);
      expect(keys).not.toContain("Escape");
    }),
    { seed: 1 },
  );
});

test("keys that were saved before there was an ability all stay, and it gets a free one", async () => {
  const earlier = ACTION_NAMES.filter((action) => action !== "ability");
  const keys = fc.shuffledSubarray([...Object.values(DEFAULT_BINDINGS), "ShiftLeft", "KeyT"], {
    minLength: earlier.length,
  });
  await fc.assert(
    fc.asyncProperty(keys, async (codes) => {
      const bindings = Object.fromEntries(earlier.map((action, index) => [action, codes[index]]));
      const { ability, ...rest } = readPreferences({ version: 1, bindings }).bindings;
      expect(rest).toEqual(bindings);
      expect(Object.values(bindings)).not.toContain(ability);
      if (!Object.values(bindings).includes(DEFAULT_BINDINGS.ability)) expect(ability).toBe(DEFAULT_BINDINGS.ability);
    }),
    { seed: 1 },
  );
});

test("taking another action's key gives it the freed one", () => {
  expect(rebind(DEFAULT_BINDINGS, "jump", "KeyQ")).toMatchObject({ jump: "KeyQ", lob: "Space" });
});

test("where the browser keeps the layout secret, one French key is enough to label the rest", () => {
  expect(keyLabel("KeyA")).toBe("A");
  learnKey({ code: "KeyW", key: "z" } as KeyboardEvent);
  learnKey({ code: "Digit1", key: "&" } as KeyboardEvent);
  expect(["KeyW", "KeyA", "KeyS", "KeyQ", "Digit1"].map(keyLabel)).toEqual(["Z", "Q", "S", "A", "1"]);
});

test("no default key is Shift, and one that release 1 saved still dashes, on either side", () => {
  for (const code of ["ShiftLeft", "ShiftRight"]) expect(actionOfKey(DEFAULT_BINDINGS, code)).toBeUndefined();
  const { ability: _, ...earlier } = DEFAULT_BINDINGS;
  const saved = { ...earlier, dash: "ShiftLeft", pass: "KeyZ" };
  const { bindings } = readPreferences({ version: 1, bindings: saved });
  expect(bindings).toEqual({ ...saved, ability: "KeyV" });
  for (const code of ["ShiftLeft", "ShiftRight"]) expect(actionOfKey(bindings, code)).toBe("dash");
});

afterEach(() => void vi.unstubAllGlobals());

function shareStorage(items = {}) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  };
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("location", { href: "http://game.test/" });
  vi.stubGlobal("history", { state: null });
  return storage;
}

/** A tab that hears nothing of the others, as when the browser has frozen it. */
async function openTab() {
  vi.resetModules();
  return {
    ...(await import("./preferences.ts")),
    ...(await import("../codex/tip-store.ts")),
    ...(await import("../api/server.ts")),
  };
}

test("an older tab undoes none of a newer one's keys, settings, tips or guest", async () => {
  shareStorage();
  const [older, newer] = [await openTab(), await openTab()];
  const keepToken = older.tokenKeeper();
  keepToken("first.guest");
  newer.prefer(({ bindings }) => ({ name: "Ada", musicVolume: 0, bindings: rebind(bindings, "jump", "KeyB") }));
  newer.changeTips({ enabled: false, seen: ["seal"] });
  newer.keepSecret("token", "second.guest");

  older.prefer(({ bindings }) => ({ overlay: true, bindings: rebind(bindings, "lob", "KeyT") }));
  older.markSeen("ward");
  keepToken("first.guest");

  const { preferences, tips, secrets } = await openTab();
  expect(preferences.value).toMatchObject({
    name: "Ada",
    musicVolume: 0,
    overlay: true,
    bindings: { jump: "KeyB", lob: "KeyT" },
  });
  expect(tips.value).toEqual({ enabled: false, seen: ["seal", "ward"] });
  expect(secrets().token).toBe("second.guest");
});

test.each([
  [
    { version: 1, weapon: "bow", added: 3 },
    { overlay: true, showChat: false },
  ],
  [{ version: 2, added: 3 }, {}],
])("what a later release stored is kept: %o", async (stored, written) => {
  const storage = shareStorage({ "matchblade.preferences": JSON.stringify(stored) });
  const { prefer, preferences } = await openTab();
  prefer({ overlay: true });
  prefer({ showChat: false });
  expect(preferences.value).toMatchObject({ overlay: true, showChat: false });
  expect(JSON.parse(storage.getItem("matchblade.preferences"))).toEqual({ ...stored, ...written });
});

test("with storage full, changes add up for as long as the page lasts", async () => {
  shareStorage({ "matchblade.preferences": '{"version":1,"name":"Ada"}' }).setItem = () => {
    throw new Error("full");
  };
  const { prefer, preferences } = await openTab();
  prefer({ weapon: "axe" });
  prefer({ overlay: true });
  expect(preferences.value).toMatchObject({ name: "Ada", weapon: "axe", overlay: true });
});
