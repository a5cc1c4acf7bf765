import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { useServer } from "../../../testing/test-server.ts";

const host = useServer();

test.each([
  ["standard", 0, undefined],
  ["custom", 5, undefined],
  ["bots", 0, "mixed"],
] as const)(
  "a raid is in the %s league with seed %i and a guest whose loadTest is %s",
  async (league, seed, loadTest) => {
    host.set({ server: { seed } });
    const [leader] = await host.lobby(1, { bossId: "gardener" });
    const guest = await host.join({ raidId: leader.link.raidId }, { loadTest });
    for (const { link } of [leader, guest]) link.send("ready", { ready: true });
    await waitFor("play", () => leader.link.state.tick > 2);
    const { fightId } = leader.link.state;
    for (const room of host.server.services.rooms.values()) room.close("expired");
    expect(await waitFor("the result", () => host.server.store.ask("raidSummary", fightId))).toMatchObject({ league });
  },
);
