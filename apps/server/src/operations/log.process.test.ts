import { execFileSync } from "node:child_process";
import { closeSync, constants, createReadStream, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { createLog, droppedLines, flushLog } from "./log.ts";

function logTo(path, flags) {
  const fd = openSync(path, flags);
  onTestFinished(() => closeSync(fd));
  return createLog({ level: "info", format: "json" }, { fd } as any);
}

test.for([
  ["blocks, as a slow disk does", 0],
  ["takes no more, as a paused terminal or a full pipe does", constants.O_NONBLOCK],
] as const)("when its output %s, the log goes on, keeps 16 MiB in order, and counts the rest", async ([, flag]) => {
  const fifo = join(tempFolder(), "output");
  execFileSync("mkfifo", [fifo]);
  const log = logTo(fifo, constants.O_RDWR | flag);
  const padding = "é".repeat(50_000);
  for (let serial = 0; serial < 200; serial++) log.info({ serial }, padding);
  const dropped = droppedLines(log);
  expect(200 - dropped).toBe(Math.floor(2 ** 24 / 100_100));

  const chunks = [];
  createReadStream(fifo).on("data", (chunk) => chunks.push(chunk));
  await waitFor("the last line", () => Buffer.concat(chunks.slice(-2)).includes("were dropped"));
  const lines = Buffer.concat(chunks)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.pop()).toMatchObject({ level: "warn", dropped });
  expect(lines.map(({ serial }) => serial)).toEqual([...new Array(200 - dropped).keys()]);
});

test("lines that cannot be written are counted, and nothing throws", async () => {
  const file = join(tempFolder(), "read-only");
  writeFileSync(file, "");
  const log = logTo(file, "r");
  for (const line of ["one", "two"]) log.info(line);
  await flushLog(log);
  await expect.poll(() => droppedLines(log)).toBe(2);
});
