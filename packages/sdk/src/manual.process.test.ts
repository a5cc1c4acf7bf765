import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import * as sdk from "./sdk.ts";

const read = (page) => readFileSync(join(repositoryRoot, "docs", page), "utf8");
const examplesOf = (page) => read(page).match(/(?<=```ts\n).*?(?=```)/gs);

async function run(tool, args, cwd) {
  const { code, stdout, stderr } = await start(join(repositoryRoot, "node_modules/.bin", tool), args, { cwd }).finished;
  expect(code, stdout + stderr).toBe(0);
}

test("the SDK exports the values that its manual lists, and no others", () => {
  const table = read("sdk.md").split("|For|Exports|")[1].split("\n\n")[0];
  const listed = [...table.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(Object.keys(sdk).sort()).toEqual(listed.sort());
});

test("a join with no address says so", async () => {
  await expect(sdk.joinRaid("quick", { url: undefined })).rejects.toMatchObject({ reason: "badRequest" });
});

test("the manual's programs type-check in a project fresh from `tsc --init`", async () => {
  const cwd = tempFolder();
  const installed = join(cwd, "node_modules/matchblade");
  await run("vite", ["build", "--outDir", join(installed, "packages/sdk/dist")], join(repositoryRoot, "packages/sdk"));
  copyFileSync(join(repositoryRoot, "package.json"), join(installed, "package.json"));
  const [[brain, play], [myBot]] = [examplesOf("sdk.md"), examplesOf("protocol.md")];
  const files = { "package.json": "{}", "brain.mts": brain, "play.mts": play, "my-bot.mts": myBot };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  await run("tsc", ["--init"], cwd);
  await run("tsc", ["--noEmit"], cwd);
});
