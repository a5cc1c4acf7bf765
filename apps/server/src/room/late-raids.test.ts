import { fetchOpenRaids } from "@matchblade/protocol/link";
import { isDrafting, type Raid, step } from "@matchblade/sim";
import { afterEach, expect, test, vi } from "vitest";
import { newRaid } from "../../testing/recovery/fights.ts";
import { begin, useServer } from "../../testing/test-server.ts";
import { isTooLateToJoin } from "../party/late-raids.ts";

const site = useServer();
afterEach(() => void vi.restoreAllMocks());

const realNow = Date.now;
function setClock(time: string) {
  const offset = Date.parse(time) - realNow();
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
}

function halveHeart({ boss }: Raid) {
  boss.heart = Math.floor(boss.maxHeart / 2);
}

test.each([
  ["a raid that is half won", {}, halveHeart],
  ["a daily that is half won", { mode: "daily" }, halveHeart],
  ["yesterday's daily", { mode: "daily" }, () => setClock("2031-03-05T00:00:01Z")],
] as const)("quick play passes over %s, which can still be joined by its code", async (_, wish, makeLate) => {
  setClock("2031-03-04T23:00:00Z");
  const first = await site.join("quick", wish);
  const { raidId } = first.link;
  await begin([first]);
  expect((await site.join("quick", wish)).link.raidId).toBe(raidId);
  makeLate(site.raidOf(first));
  await expect.poll(() => fetchOpenRaids(site)).toMatchObject([{ raidId, late: true }]);
  expect((await site.join("quick", wish)).link.raidId).not.toBe(raidId);
  expect((await site.join({ raidId })).link.seat).toBe(2);
});

test("a gauntlet can be joined until early in its second fight", () => {
  const raid = newRaid({ gauntlet: true });
  const stepOnce = () => step(raid, { commands: [], fighters: [[], []] });
  const choices = { event: "", daily: "" };
  const verdicts: boolean[] = [];
  for (let fight = 0; fight < 3; fight++) {
    verdicts.push(isTooLateToJoin(raid, choices, site.server.services));
    while (isDrafting(raid)) stepOnce();
    halveHeart(raid);
    verdicts.push(isTooLateToJoin(raid, choices, site.server.services));
    raid.boss.heart = 0;
    stepOnce();
  }
  expect(verdicts).toEqual([false, false, false, true, true, true]);
});
