import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCENARIOS } from "@matchblade/loadtest/choices";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { UsageError } from "../exit.ts";
import { printPlan } from "./file.ts";
import { readRequest } from "./request.ts";

const ask = (flags) => readRequest({ defaultThresholds: true, ...flags });

function read(text, flags = {}) {
  const plan = join(tempFolder(), "plan.yaml");
  writeFileSync(plan, text);
  return ask({ plan, ...flags });
}

const EXAMPLE = `version: 1
stages:
  - { clients: 100, duration: 2m }
  - { clients: 400, duration: 30s }
groups:
  near: { share: 50% }
  far: { share: 50%, delay: 100ms, mode: gauntlet }
`;

test("a plan gives its stages and groups, however it was saved", async () => {
  const { plan } = await read(EXAMPLE);
  expect(plan).toMatchObject({
    stages: [
      { name: "1", clients: 100, rampSeconds: 3, durationSeconds: 120 },
      { name: "2", clients: 400, rampSeconds: 8, durationSeconds: 30 },
    ],
    groups: [
      { name: "near", clients: 200, mode: "raid" },
      { name: "far", clients: 200, mode: "gauntlet", network: { delayMs: 100 } },
    ],
  });
  const windows = `\ufeff${EXAMPLE.replaceAll("\n", "\r\n").replace("mode: gauntlet", "Mode: Gauntlet")}`;
  for (const saved of [windows, Buffer.from(windows, "utf16le")]) expect((await read(saved)).plan).toEqual(plan);
});

test("the manual's plan is valid, also for a search", async () => {
  const [text] = readFileSync(join(repositoryRoot, "docs/load-testing.md"), "utf8").match(/(?<=```yaml\n).*?(?=```)/s);
  expect((await read(text)).draft.thresholds).toHaveLength(3);
  expect((await read(text, { findCapacity: true })).draft.thresholds).toEqual(["server.memoryMb<600"]);
});

test.each(SCENARIOS)("%s is the same run once it is printed and read, also at another size", async (scenario) => {
  const flags = { scenario, delay: 0.105, misbehave: 0.07, mischief: ["flood"], threshold: ["dropped<3"] };
  const printed = printPlan((await ask(flags)).draft);
  const [asked, again] = [await ask({ ...flags, clients: 90 }), await read(printed, { clients: 90 })];
  expect(again.plan).toEqual({ ...asked.plan, scenario: "plan" });
  expect(again.draft.thresholds).toEqual(["dropped<3"]);
});

test("a flag's threshold replaces only the plan's on the very same figure", async () => {
  const { draft } = await read(`${EXAMPLE}thresholds: [dropped==0, groups.far.dropped==0]`, {
    threshold: ["Dropped<5"],
  });
  expect(draft.thresholds).toEqual(["groups.far.dropped==0", "dropped<5"]);
});

test("a name may be in any script, and a share that is nearly one player gets one", async () => {
  const groups = "groups: { a: { share: 45% }, मोबाइल: { share: 9%, spectators: 10% }, constructor: { share: 46% } }";
  const { plan } = await read(groups, { clients: 10 });
  expect(plan.groups.map(({ clients, spectators }) => `${clients}+${spectators}`)).toEqual(["4+0", "1+1", "5+0"]);
});

test("a conflict between a flag and a key spells each as it was given", async () => {
  const reading = read("groups: { far: { stallEvery: 5, stallFor: 1, delay: 60ms, jitter: 30ms } }", { delay: 0 });
  await expect(reading).rejects.toThrow(/groups.far: jitter varies .* needs a --delay/);
});

test.each([
  ["far:", "__proto__:", /:7: groups.__proto__: .*letters, digits/],
  ["mode: gauntlet", "networkShare: 0.1%", /:7: groups.far: networkShare comes to no player out of 200/],
  ["mode: gauntlet", "misbehave: 0.1%", /:7: groups.far: misbehave comes to no player/],
  ["delay:", "dealy:", /:7: groups.far.dealy: There is no such setting. Did you mean delay\?/],
  ["100ms", "100", /:7: groups.far.delay: "100" is not allowed.*write 100ms\.$/],
  ["gauntlet", "gantlet", /:7: groups.far.mode: .*Did you mean gauntlet\?/],
  ["delay:", "jitter:", /:7: groups.far: jitter varies .* needs a delay/],
  ["far:", "near:", /:7: groups.near: This is set twice/],
  ["far:", "far away:", /:7: groups.far away: .*letters, digits/],
  ["50% }", "20% }", /:5: groups: The shares add up to 70%/],
  ["50% }", "50 }", /:6: groups.near.share: .*written as 10%/],
  [/50%( }.*)50%/s, "0.01%$1 100%", /:6: groups.near: .*no player/],
  ["clients: 400", "clients: 1.000", /:4: stages\[1\].clients: .*ambiguous/],
  ["clients: 400, ", "", /:4: stages\[1\].clients: The value is missing/],
  [", duration: 30s", "", /:4: stages\[1\]: This stage takes no time/],
  [/clients/g, "name: peak, clients", /:4: stages\[1\]: An earlier stage is called "peak"/],
  ["2m", "24h", /:2: stages: .*more than 24 hours/],
  ["version: 1", "version: 2\nwaves: 3", /:1: version: .*Upgrade Matchblade/],
  [/$/, "thresholds:\n  - dropped==0\n  - stages.3.dropped==0", /:10: thresholds\[1\]: .*no stage "3"/],
  [/.*/s, "", /plan.yaml: This plan has no stages or groups/],
])("%s as %j is refused with its line", async (right, wrong, message) => {
  const error = await read(EXAMPLE.replace(right, wrong)).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error).toBeInstanceOf(UsageError);
});
