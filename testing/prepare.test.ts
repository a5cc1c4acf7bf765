import { expect, test } from "vitest";
import { repositoryRoot, start, tempFolder } from "./index.ts";

test.each([
  ["browser", /redis-server/, /caddy/],
  ["release", /redis-server.* caddy/, /^$/],
])("on a bare machine, the check before the %s tests names what they lack, in one line", async (group, named, left) => {
  const env = { PATH: tempFolder(), MATCHBLADE_CACHE: tempFolder() };
  const check = start(process.execPath, ["testing/prepare.ts", group], { cwd: repositoryRoot, env });
  const { code, stderr } = await check.finished;
  const missing = stderr.match(/^\S+(?= is missing)/gm).join(" ");
  expect([code, stderr.match(/^ +(sudo apt-get|brew) install .*/gm).length]).toEqual([1, 1]);
  expect(missing).toMatch(named);
  expect(missing).not.toMatch(left);
});
