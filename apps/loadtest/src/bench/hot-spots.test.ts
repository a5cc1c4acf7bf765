import { expect, test } from "vitest";
import { hotSpotsOf } from "./hot-spots.ts";

const node = (hitCount, url, functionName = "step") => ({ hitCount, callFrame: { url, functionName, lineNumber: 6 } });

test("a profile's busy samples are shared out by package and by function", () => {
  const { packages, functions } = hotSpotsOf({
    nodes: [
      node(4, "file:///game/packages/sim/src/raid/step.ts"),
      node(3, "file:///game/node_modules/.pnpm/x/node_modules/@colyseus/core/build/Room.mjs"),
      node(2, "node:events"),
      node(1, "", "(garbage collector)"),
      node(90, "", "(idle)"),
    ],
  });
  expect(packages).toEqual([
    { name: "packages/sim", share: 0.4 },
    { name: "@colyseus/core", share: 0.3 },
    { name: "Node's JavaScript", share: 0.2 },
    { name: "garbage collector", share: 0.1 },
  ]);
  expect(functions[0]).toEqual({ name: "step  raid/step.ts:7", share: 0.4 });
});
