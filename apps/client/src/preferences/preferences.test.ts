import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { keyLabel, learnKey } from "../controls/key-labels.ts";
import { ACTION_NAMES, actionOfKey, DEFAULT_BINDINGS, rebind } from "./bindings.ts";
import { readPreferences } from "./preferences.ts";

test("one bad value costs no other", () => {
  const read = readPreferences({
    version: 1,
    name: "Ada",
    role: "bard",
    musicVolume: 7,
    bindings: { leap: "KeyZ", up: 3 },
  });
  expect(read).toMatchObject({
    name: "Ada",
    role: undefined,
    musicVolume: 0.5,
    bindings: { leap: "KeyZ", up: "KeyW" },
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

test.each([
  [
    { jump: "Space", dash: "KeyZ", lob: "KeyQ" },
    { leap: "Space", bomb: "KeyQ" },
  ],
  [
    { jump: "Space", dash: "ShiftLeft", lob: "KeyE" },
    { leap: "Space", bomb: "KeyE" },
  ],
  [
    { jump: "KeyK", dash: "KeyL", lob: "Space" },
    { leap: "KeyK", bomb: "Space" },
  ],
  [
    { jump: "Space", dash: "KeyL", lob: "KeyW", up: "KeyI" },
    { leap: "KeyL", bomb: "KeyW", up: "KeyI" },
  ],
])("stored keys for a jump, a dash and a lob become Leap's and Bomb's: %o", (stored, bindings) => {
  expect(readPreferences({ version: 1, bindings: stored }).bindings).toEqual({ ...DEFAULT_BINDINGS, ...bindings });
});

test("taking another action's key gives it the freed one", () => {
  expect(rebind(DEFAULT_BINDINGS, "leap", "KeyQ")).toMatchObject({ leap: "KeyQ", bomb: "Space" });
});

test("where the browser keeps the layout secret, one French key is enough to label the rest", () => {
  expect(keyLabel("KeyA")).toBe("A");
  learnKey({ code: "KeyW", key: "z" } as KeyboardEvent);
  learnKey({ code: "Digit1", key: "&" } as KeyboardEvent);
  expect(["KeyW", "KeyA", "KeyS", "KeyQ", "Digit1"].map(keyLabel)).toEqual(["Z", "Q", "S", "A", "1"]);
});

test("no default key is Shift, and a chosen one works on either side", () => {
  for (const code of ["ShiftLeft", "ShiftRight"]) expect(actionOfKey(DEFAULT_BINDINGS, code)).toBeUndefined();
  const bindings = rebind(DEFAULT_BINDINGS, "leap", "ShiftLeft");
  for (const code of ["ShiftLeft", "ShiftRight"]) expect(actionOfKey(bindings, code)).toBe("leap");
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
  newer.prefer(({ bindings }) => ({ name: "Ada", musicVolume: 0, bindings: rebind(bindings, "leap", "KeyB") }));
  newer.changeTips({ enabled: false, seen: ["guard"] });
  newer.keepSecret("token", "second.guest");

  older.prefer(({ bindings }) => ({ overlay: true, bindings: rebind(bindings, "bomb", "KeyT") }));
  older.markSeen("ward");
  keepToken("first.guest");

  const { preferences, tips, secrets } = await openTab();
  expect(preferences.value).toMatchObject({
    name: "Ada",
    musicVolume: 0,
    overlay: true,
    bindings: { leap: "KeyB", bomb: "KeyT" },
  });
  expect(tips.value).toEqual({ enabled: false, seen: ["guard", "ward"] });
  expect(secrets().token).toBe("second.guest");
});

test.each([
  [
    { version: 1, role: "bard", added: 3 },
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
  prefer({ role: "mender" });
  prefer({ overlay: true });
  expect(preferences.value).toMatchObject({ name: "Ada", role: "mender", overlay: true });
});
