import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ACTION_NAMES, DEFAULT_BINDINGS, rebind } from "../controls/bindings.ts";
import { keyLabel, learnKey } from "../controls/key-labels.ts";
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
  const keys = fc.shuffledSubarray([...Object.values(DEFAULT_BINDINGS), "KeyZ", "KeyT"], { minLength: earlier.length });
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
