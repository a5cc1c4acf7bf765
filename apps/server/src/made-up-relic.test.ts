import { guestIdOf } from "@matchblade/protocol";
import { readReplay } from "@matchblade/protocol/replay";
import { Control, defaultRules, fighterRules, resolveRules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { newRaid } from "../testing/recovery/fights.ts";
import { TestNode } from "../testing/recovery/node.ts";
import { TestServer } from "../testing/test-server.ts";
import { Guests, newGuest } from "./identity/guests.ts";
import { verifyReplay } from "./persistence/replays/verify.ts";

test("a relic that is defined once changes a rule for its holder alone, in a checkpoint, on the wire and in a replay", async () => {
  const health = defaultRules.fighter.health + 37;
  const rules = resolveRules({ relics: { "iron-lung": { name: "Iron Lung", changes: { fighter: { health } } } } });
  const plain = { control: Control.Human, role: "sapper" } as const;
  const raid = newRaid({ fighters: [plain, { ...plain, relics: ["iron-lung"] }] }, rules);
  const healths = raid.fighters.map((fighter) => fighter.health);
  expect(healths[1]).toBeGreaterThan(healths[0]);
  expect(healths[0]).toBe(newRaid({ fighters: [plain] }).fighters[0].health);

  // The server's own settings lack the relic, so all that it knows of it comes from the checkpoint.
  const host = new TestServer();
  const node = await TestNode.start({ dataDir: host.dataDir, postgresUrl: "" });
  const token = new Guests(node.store).tokenFor(newGuest());
  const { id } = node.begin({ raid, raidId: "AAAAAAAA", guests: [null, guestIdOf(token)] }).play(10);
  await node.close();
  await host.start();
  onTestFinished(() => host.server.close());
  await waitFor("the resumed raid", () => host.server.recovery.stats().recoveredTotal === 1);

  const { link } = await host.join({ raidId: "AAAAAAAA" }, { token });
  await waitFor("play", () => link.state.tick > 15);
  const held = [[], [Object.keys(link.rules.relics).indexOf("iron-lung")]];
  const { fighters } = link.reader.snapshot(link.state);
  expect(fighters.map(({ relics }) => relics)).toEqual(held);
  expect(fighters.map((fighter) => fighterRules(link.rules, fighter).fighter.health)).toEqual(healths);

  await link.leave();
  const file = await waitFor("the replay", async () => {
    const answer = await fetch(`${host.url}api/replays/${id}`);
    return answer.status === 200 && answer.bytes();
  });
  const replay = readReplay(file);
  expect(verifyReplay(replay).message).toMatch(/^Verified/);
  expect(replay.frameAt(0).view.fighters).toMatchObject(
    held.map((relics, seat) => ({ relics, health: healths[seat] })),
  );
  expect(replay.header.summary.fighters.map(({ role, relics }) => [role, relics])).toEqual([
    ["sapper", undefined],
    ["sapper", ["iron-lung"]],
  ]);
});
