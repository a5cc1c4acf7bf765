import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { findProgram, freshCheckout, start, tempFolder } from "./index.ts";

test("in a shallow clone on a bare machine, the check before the tests names all that is missing, in one line", async () => {
  const git = await findProgram("git");
  const [cwd, bin] = [tempFolder(), tempFolder()];
  execFileSync(git, ["clone", "--quiet", "--depth=1", pathToFileURL(freshCheckout()).href, cwd]);
  symlinkSync(git, join(bin, "git"));
  const env = { PATH: bin, MATCHBLADE_CACHE: tempFolder() };

  const { code, stderr } = await start(process.execPath, ["testing/prepare.ts"], { cwd, env }).finished;
  expect(code).toBe(1);
  expect(stderr).toMatch(/redis-server is missing.*caddy is missing.*need release 1.*test:quick/s);
  expect(stderr.match(/^ +(sudo|brew) .*/gm)).toEqual([
    expect.stringMatching(/ install .*(redis-server.* caddy|micromamba).* && git fetch --unshallow$/),
  ]);
});
