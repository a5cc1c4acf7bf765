import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { withLock } from "./lock.js";
import { whenChanged } from "./steps.js";

test("a lock that a dead process left is taken over, by one waiter at a time", async () => {
  const file = join(tempFolder(), "lock");
  writeFileSync(file, String(spawnSync(process.execPath, ["--version"]).pid));
  const order = [];
  const work = async () => {
    order.push("in");
    await sleep(20);
    order.push("out");
  };
  await Promise.all([withLock(file, work), withLock(file, work)]);
  expect(order).toEqual(["in", "out", "in", "out"]);
});

test("a step runs again after a failure, a changed input or a lost product, and not otherwise", async () => {
  const [stamp, product, input] = ["stamp", "product", "input"].map((name) => join(tempFolder(), name));
  let runs = 0;
  const step = (work = () => writeFileSync(product, String(++runs))) =>
    whenChanged({ stamp, product, inputs: () => [input] }, work);
  writeFileSync(input, "a");
  writeFileSync(product, "half made");
  await expect(step(() => Promise.reject(new Error("cut off")))).rejects.toThrow("cut off");
  await step();
  await step();
  expect(runs).toBe(1);
  writeFileSync(input, "b");
  await step();
  rmSync(product);
  await step();
  expect(runs).toBe(3);
});
