import { expect, onTestFinished, test, vi } from "vitest";
import { outfitOf } from "./figures.ts";

test.each(["front", "back", "cape", "shoulder"])("a dyed %s leaves no clip to hide the rest of a portrait", (part) => {
  vi.stubGlobal("Path2D", class {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const clips = [0];
  const calls = { save: () => clips.push(0), restore: () => clips.pop(), clip: () => clips[clips.length - 1]++ };
  const pen = new Proxy({}, { get: (_, name) => calls[name] ?? (() => ({ addColorStop() {} })) });
  outfitOf({ seat: 0 }, "moss")[part].paint(pen);
  expect(clips).toEqual([0]);
});
