import { serve, waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { joinRaid } from "./sdk.ts";

test("a raid played through the SDK is recorded in the league with bots", async () => {
  const { url } = await serve({ settings: { server: { countdownSeconds: 0 } }, env: { MATCHBLADE_SEED: "0" } });
  const link = await joinRaid({ create: "private" }, { url, bots: false, bossId: "gardener" });
  link.send("ready", { ready: true });
  await waitFor("play", () => link.state.tick > 2);
  const { fightId } = link.state;
  await link.leave();
  const result = await waitFor("the result", async () => {
    const response = await fetch(`${url}/api/raids/${fightId}`);
    return response.ok && response.json();
  });
  expect(result).toMatchObject({ league: "bots", fighters: [{ automated: true }] });
});
